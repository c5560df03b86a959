/** The records of a tree, in its order. */

import { setImmediate as breathe } from "node:timers/promises";
import { ModelError, type Options } from "#core";
import { MIN_CONFIDENCE, nothing, UTF8 } from "#core/internal";
import { Content } from "../files/content.js";
import { hasRawBytes } from "../files/names.js";
import { basename, dirname } from "../files/path.js";
import type { Entry } from "../files/walk.js";
import { Neighbours } from "../neighbours.js";
import { likelyNames } from "../rename/readings.js";
import { findGarble } from "../repair/garbling.js";
import { progress, reasonOf } from "../terminal.js";
import { Backlog } from "./backlog.js";
import { examine } from "./examine.js";
import { contentProblemOf, type FileRecord, isDoubtful, type Name, REPORT_VERSION } from "./record.js";

/** After so many files the event loop gets a turn, to notice a closed pipe. */
const BREATH = 256;

/**
 * A doubtful file, or a name that is not UTF-8, can only be described once the whole tree has been seen.
 * From the first of them on, records wait for that.
 */
export class Survey {
  private readonly oddPaths = new Set<string>();
  private readonly neighbours: Neighbours;
  private readonly backlog = new Backlog<FileRecord>();
  private steps = 0;

  constructor(
    private readonly options: Options,
    private readonly minConfidence: number,
    private readonly take: (record: FileRecord) => Promise<void>,
  ) {
    this.neighbours = new Neighbours(options);
  }

  /** Of what is no file, only the name counts. */
  async add(entry: Entry): Promise<void> {
    if (hasRawBytes(entry.path)) for (const path of oddStepsOf(entry)) this.oddPaths.add(path);
    if (entry.kind) return;
    const record = await this.recordOf(entry);
    if (!contentProblemOf(record)) this.neighbours.add(record.path, record);
    if (this.backlog.length > 0 || this.oddPaths.size > 0 || isDoubtful(record)) this.backlog.push(record);
    else await this.take(record);
    progress.show(`${this.steps} scanned  ${entry.path}`);
    await this.step();
  }

  /** Gives out the records that waited. Returns, by path, the names that are not UTF-8. */
  async finish(): Promise<Map<string, Name>> {
    const names = likelyNames([...this.oddPaths], this.options);
    for (const waiting of this.backlog.drain()) {
      const record = isDoubtful(waiting) && !this.neighbours.silent ? await this.settled(waiting) : waiting;
      const name = hasRawBytes(record.relative) ? nameOf(record, names) : undefined;
      await this.take(name ? { ...record, name } : record);
      await this.step();
    }
    return names;
  }

  private async step(): Promise<void> {
    if (++this.steps % BREATH === 0) await breathe();
  }

  private async settled(alone: FileRecord): Promise<FileRecord> {
    const record = await this.recordOf({ path: alone.path, relative: alone.relative }, this.neighbours);
    if (record.encoding === null || isDoubtful(record)) return alone;
    const { confidence, candidates } = alone.mixed ?? alone;
    return { ...record, neighbours: { encoding: candidates[0]?.encoding ?? null, confidence } };
  }

  private async recordOf({ path, relative, error }: Entry, neighbours?: Neighbours): Promise<FileRecord> {
    const identity = { version: REPORT_VERSION, path, relative, minConfidence: this.minConfidence } as const;
    let content: Content | undefined;
    try {
      if (error) throw error;
      content = Content.open(path);
      const options = (await neighbours?.optionsFor(path, content)) ?? this.options;
      const findings = await examine(content, options, path);
      const sound =
        findings.encoding === UTF8.name && findings.method !== "ascii" && !findings.malformed && !findings.mixed;
      // --include and its like speak of the files' encodings, not of those that their text went through.
      const garbled =
        sound && (await content.run(findGarble({ models: options.models, minConfidence: MIN_CONFIDENCE })));
      return { ...identity, ...findings, ...(garbled && { garbled }) };
    } catch (error) {
      if (error instanceof ModelError) throw error;
      return { ...identity, ...nothing("none"), size: 0, sha256: null, error: reasonOf(error) };
    } finally {
      content?.close();
    }
  }
}

/** The paths that end in a name that is not UTF-8, among an entry's own and its folders' below the one that was given. */
function oddStepsOf({ path, relative }: Entry): string[] {
  const paths: string[] = [];
  for (let step = path, left = relative.split("/").length; left > 0; step = dirname(step), left--) {
    if (hasRawBytes(basename(step))) paths.push(step);
  }
  return paths;
}

/** The deepest name gives the encoding, and the most doubtful the confidence. */
function nameOf(record: FileRecord, names: Map<string, Name>): Name | undefined {
  const steps = oddStepsOf(record).map((path) => ({ raw: basename(path), ...(names.get(path) as Name) }));
  const text = record.relative.split("/").map((step) => steps.find(({ raw }) => raw === step)?.text ?? step);
  const confidence = Math.min(...steps.map((step) => step.confidence));
  return steps[0] && { encoding: steps[0].encoding, confidence, text: text.join("/") };
}
