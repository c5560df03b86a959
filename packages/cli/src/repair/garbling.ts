/** The mojibake in a UTF-8 file: where it is, and the file without it. */
import { type RepairChange, type Repaired, type RepairOptions, type RepairStep, repair } from "#core";
import { type Filter, GarbleScreen, type Passes, readThrough } from "#core/internal";
import type { Garble } from "../report/record.js";
import { LineCounter, RunReader } from "./runs.js";

/** So many places of each kind are kept to be shown. */
const MOST_SHOWN = 10;
/** In characters: what is shown before a line's first change, and in all. */
const CONTEXT = 20;
const EXCERPT = 100;
/** Mending one part can make another plain, which a second run of the command must not be the first to see. */
const MOST_ROUNDS = 4;
/** A repair below the threshold is worth a person's look if it is likelier than not. */
const PLAUSIBLE = 0.5;
/** Text can have a few different controls, as separators or for colour. */
const MOST_CONTROLS = 5;

/** How many lines have something, and the first few of them. */
export class Places<Place extends { line: number }> {
  count = 0;
  readonly first: Place[] = [];
  private lastLine = 0;

  add(line: number, describe: () => Place): void {
    if (line === this.lastLine) return;
    this.lastLine = line;
    if (this.count++ < MOST_SHOWN) this.first.push(describe());
  }
}

export interface Garbling {
  mended: Places<Garble>;
  doubtful: Places<Garble>;
  lost: Places<{ line: number }>;
  /** Where a repair takes one of two backslashes, which may be an escaped one, for the second byte of a character. */
  escapes: Places<{ line: number }>;
  /** Each different chain of wrong decodings. */
  ways: Map<string, RepairStep[]>;
  open(): Filter;
}

/** Stops at the first place, and can miss one that the screen passes. */
export function* findGarble(options: RepairOptions): Passes<Garble | undefined> {
  const places = new Places<Garble>();
  const screen = new GarbleScreen(options);
  yield* eachRun((run, line) => {
    if (holdsBinary(run) || !screen.suspects(run)) return false;
    const { changes, text } = repair(run, options);
    addChanges(places, run, text, changes.slice(0, 1), line);
    return places.count > 0;
  });
  return places.first[0];
}

export function* findGarbling(options: RepairOptions): Passes<Garbling> {
  const found = {
    mended: new Places<Garble>(),
    doubtful: new Places<Garble>(),
    lost: new Places(),
    escapes: new Places(),
    ways: new Map(),
  };
  const changed = new Set<number>();
  let number = -1;
  yield* eachRun((run, line) => {
    number++;
    if (holdsBinary(run)) return;
    const rounds = repairFully(run, options);
    const { text, confidence } = rounds[rounds.length - 1];
    if (text !== run) changed.add(number);
    const changes = rounds.flatMap((round) => round.changes);
    for (const { steps } of changes) found.ways.set(JSON.stringify(steps), steps);
    const inputs = [run, ...rounds.map((round) => round.text)];
    const byLine = rounds.flatMap((round, at) => withLines(inputs[at], round.changes, line));
    for (const [at, change] of byLine.sort(([a], [b]) => a - b))
      found.mended.add(at, () => garbleAt(run, text, at - line, at, change));

    for (const [at, round] of rounds.entries()) {
      const splitting = round.changes.filter((change) => splitsEscape(inputs[at], change));
      for (const [place] of withLines(inputs[at], splitting, line)) found.escapes.add(place, () => ({ line: place }));
    }

    const lost = rounds.flatMap((round) => {
      const counter = new LineCounter(round.text, line);
      return round.lost.map((index) => counter.at(index));
    });
    for (const at of lost.sort((a, b) => a - b)) found.lost.add(at, () => ({ line: at }));
    if (confidence >= PLAUSIBLE) return;
    const bolder = repair(text, { ...options, minConfidence: PLAUSIBLE });
    addChanges(found.doubtful, text, bolder.text, bolder.changes, line);
  });
  return { ...found, open: () => mender(changed, options) };
}

/** Programs keep binary data in strings, a character to a byte. That looks garbled, and a repair would destroy it. */
function holdsBinary(run: string): boolean {
  const controls = new Set<string>();
  for (const [control] of run.matchAll(/[\0-\cF\cP-\cY]/g)) if (controls.add(control).size > MOST_CONTROLS) return true;
  return false;
}

function splitsEscape(input: string, { start, end, text }: RepairChange): boolean {
  const backslashesIn = (part: string): number => part.split("\\").length;
  // The second backslash may be just past the change.
  return (
    /[^\0-\x7f]\\\\/.test(input.slice(start, end + 1)) && backslashesIn(text) < backslashesIn(input.slice(start, end))
  );
}

/** The last round changes nothing. */
function repairFully(run: string, options: RepairOptions): Repaired[] {
  const rounds = [repair(run, options)];
  while (rounds[rounds.length - 1].changes.length > 0 && rounds.length < MOST_ROUNDS)
    rounds.push(repair(rounds[rounds.length - 1].text, options));
  return rounds;
}

/** The runs that change are worked out again, since keeping them would take as much memory as the file. */
function mender(changed: Set<number>, options: RepairOptions): Filter {
  const reader = new RunReader();
  let number = 0;
  const mend = (run: string): string =>
    changed.has(number++) ? (repairFully(run, options).pop() as Repaired).text : run;
  return { write: (chunk, last) => Buffer.from(reader.write(chunk, last).map(mend).join("")) };
}

/** `take` gets the number of the run's first line too, and returns true to stop. */
function* eachRun(take: (run: string, line: number) => boolean | undefined): Passes<void> {
  const reader = new RunReader();
  let line = 1;
  yield* readThrough((chunk, last) =>
    reader.write(chunk, last).some((run) => {
      const first = line;
      line = new LineCounter(run, first).at(run.length);
      return take(run, first);
    }),
  );
}

function withLines(text: string, changes: RepairChange[], firstLine: number): [number, RepairChange][] {
  const counter = new LineCounter(text, firstLine);
  return changes.map((change) => [counter.at(change.start), change]);
}

function addChanges(places: Places<Garble>, old: string, mended: string, changes: RepairChange[], first: number): void {
  for (const [line, change] of withLines(old, changes, first))
    places.add(line, () => garbleAt(old, mended, line - first, line, change));
}

/** A repair keeps the line ends, so a line has the same `row` in both texts. */
function garbleAt(old: string, mended: string, row: number, line: number, { confidence, steps }: RepairChange): Garble {
  const lines = [old, mended].map((text) => [...text.split(/\r\n?|\n/, row + 1)[row]]);
  const start = Math.max(0, lines[0].findIndex((character, at) => character !== lines[1][at]) - CONTEXT);
  const [before, after] = lines.map((characters) =>
    [start > 0 ? "…" : "", ...characters.slice(start, start + EXCERPT), characters.length > start + EXCERPT ? "…" : ""]
      .join("")
      .trim(),
  );
  return { confidence, steps, line, before, after };
}
