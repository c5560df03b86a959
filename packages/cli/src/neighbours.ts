/** Lets the sure files of a tree settle its doubtful ones. */

import type { Detection, Options } from "#core";
import { detectAll, Pool } from "#core/internal";
import type { Content } from "./files/content.js";
import { dirname, resolve } from "./files/path.js";

/** The nearest folder with this many sure files under it speaks: a tree often has a folder to each language. */
const ENOUGH = 3;
/** Where no encoding has this share of a folder, the next file may be in any, and settling it takes more confidence. */
const MAJORITY = 0.8;
const AMONG_SEVERAL = 0.99;
/** A pool is large beside the counts that it is made from, so only so many are kept. */
const MOST_POOLS = 32;

/**
 * It keeps only how often each answer was given under each folder, so the order of the files does not matter.
 * All are added before any is settled, and a settled one is never added.
 */
export class Neighbours {
  /** One file's Detection for each different answer. */
  private readonly answers = new Map<string, Detection>();
  private readonly counts = new Map<string, Map<Detection, number>>();
  private readonly pools = new Map<string, Pool>();

  constructor(private readonly options: Options) {}

  /** Whether no file has a say, so that reading one again is of no use. */
  get silent(): boolean {
    return this.answers.size === 0;
  }

  /**
   * For a file that needs no person. One that is left behind by `convert --in-place` must have no say,
   * or a second run would find it in the majority.
   */
  add(path: string, { encoding, confidence, language, method, bom, candidates }: Detection): void {
    const detection = { encoding, confidence, language, method, bom, candidates };
    if (!Pool.takes(detection)) return;
    const key = `${encoding} ${candidates[0].sameAs} ${language}`;
    const answer = this.answers.get(key) ?? detection;
    this.answers.set(key, answer);
    for (const folder of foldersAbove(path)) {
      const counts = this.counts.get(folder) ?? new Map<Detection, number>();
      this.counts.set(folder, counts.set(answer, (counts.get(answer) ?? 0) + 1));
    }
  }

  /** The options under which to read a doubtful file again, if its neighbours have anything to say. */
  async optionsFor(path: string, content: Content): Promise<Options | undefined> {
    const folder = foldersAbove(path).find((one) => this.sizeOf(one) >= ENOUGH);
    const neighbours = folder === undefined ? undefined : this.poolOf(folder).setting();
    if (folder === undefined || !neighbours) return undefined;
    const options = { ...this.options, neighbours };
    return this.agree(folder) || (await content.run(detectAll(options))).confidence >= AMONG_SEVERAL
      ? options
      : undefined;
  }

  private sizeOf(folder: string): number {
    return [...(this.counts.get(folder)?.values() ?? [])].reduce((sum, count) => sum + count, 0);
  }

  /** Whether one encoding reads nearly all the sure files under a folder. */
  private agree(folder: string): boolean {
    const readers = new Map<string, number>();
    for (const [{ candidates }, count] of this.counts.get(folder) ?? []) {
      const [{ encoding, sameAs }] = candidates;
      for (const name of [encoding, ...sameAs]) readers.set(name, (readers.get(name) ?? 0) + count);
    }
    return Math.max(...readers.values()) >= MAJORITY * this.sizeOf(folder);
  }

  private poolOf(folder: string): Pool {
    let pool = this.pools.get(folder);
    if (!pool) {
      pool = new Pool(this.options);
      for (const [answer, count] of this.counts.get(folder) ?? []) pool.add(answer, count);
      if (this.pools.size === MOST_POOLS) this.pools.clear();
      this.pools.set(folder, pool);
    }
    return pool;
  }
}

/** The nearest first. */
function foldersAbove(path: string): string[] {
  const folders: string[] = [];
  for (let below = resolve(path); dirname(below) !== below; below = dirname(below)) folders.push(dirname(below));
  return folders;
}
