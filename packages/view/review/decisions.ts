/** The choices that have been made, and their place in the browser's storage. */
import { type Choice, type Fate, type ShownFile, verdictOf } from "#view";
import type { Row } from "./scan.js";

/** A choice with its result, so that the list can be drawn without unpacking any file. */
export interface Decision extends Choice {
  fate: Fate;
}

/** By the files' numbers. */
export type Decisions = ReadonlyMap<number, Decision>;

export function decide(file: ShownFile, { choice, whole, skip, ignoreFormat }: Choice): Decision | undefined {
  const made = { choice, whole, skip, ignoreFormat };
  return choice || skip || ignoreFormat ? { ...made, fate: verdictOf(file, made).fate } : undefined;
}

export function changed(decisions: Decisions, changes: Iterable<[number, Decision | undefined]>): Decisions {
  const result = new Map(decisions);
  for (const [number, decision] of changes) {
    if (decision) result.set(number, decision);
    else result.delete(number);
  }
  return result;
}

export const fateOf = (row: Row, decisions: Decisions): Fate => decisions.get(row.number)?.fate ?? row.fate;

export function categoryOf({ number, category }: Row, decisions: Decisions): string {
  const { choice, whole } = decisions.get(number) ?? {};
  return choice && (category !== "mixed" || whole) ? choice : category;
}

/** Storage is small, so each distinct decision stands once, with the gaps between the numbers of its files. */
export function serialise(decisions: Decisions): string {
  const groups = new Map<string, { last: number; gaps: number[] }>();
  for (const [number, decision] of decisions) {
    const key = JSON.stringify(decision);
    const group = groups.get(key) ?? { last: 0, gaps: [] };
    group.gaps.push(number - group.last);
    group.last = number;
    groups.set(key, group);
  }
  return `[${Array.from(groups, ([key, { gaps }]) => `[${key},[${gaps}]]`)}]`;
}

export function deserialise(stored: string | null): Decisions {
  const decisions = new Map<number, Decision>();
  for (const [decision, gaps] of JSON.parse(stored ?? "[]") as [Decision, number[]][]) {
    let number = 0;
    for (const gap of gaps) {
      number += gap;
      decisions.set(number, decision);
    }
  }
  return decisions;
}
