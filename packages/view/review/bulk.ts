/** One choice for many files. */
import { type Choice, outcomeOf, type ShownFile, verdictOf } from "#view";
import { count } from "../browser/index.js";
import { type Decisions, decide } from "./decisions.js";
import type { Result } from "./report.js";
import type { Row, Scan } from "./scan.js";

export const ACTIONS = {
  guess: "Accept the best guess",
  skip: "Skip",
  ignoreFormat: "Convert although held back",
  clear: "Take back the choices",
};

/** Why an action was not applied to a file. */
type Obstacle = string;

/** `action` is one of ACTIONS or an encoding. */
function choiceFor(action: string, file: ShownFile, row: Row, old: Choice): Choice | Obstacle {
  const { mixed, encoding: guess } = file.record;
  const { outcome, doubtful } = verdictOf(file, old);
  if (action === "ignoreFormat") return typeof outcome === "object" ? { ...old, ignoreFormat: true } : "not held back";
  if (action === "guess" && !doubtful) return "not in doubt";
  // Nobody who names an encoding for a folder means its images, or the files that are converted already.
  if (row.fate === "unchanged") return "UTF-8, ASCII or binary, which only a choice for the single file overrules";
  const choice = action !== "guess" ? action : mixed ? mixed.legacy[0] : guess;
  if (action !== "guess" && file.record.bom && !mixed && choice !== guess) return "with a byte order mark";
  if (!choice || outcomeOf(file, choice) === "invalid")
    return `not valid in ${action === "guess" ? "that guess" : action}`;
  return { choice, ignoreFormat: old.ignoreFormat };
}

function overrules({ choice }: Choice, { record }: ShownFile, { findings }: Row): boolean {
  const [best] = (record.mixed ?? record).candidates;
  return !!choice && !!best && !findings.includes("doubtful") && ![best.encoding, ...best.sameAs].includes(choice);
}

export async function applyToAll(scan: Scan, rows: Row[], decisions: Decisions, action: string): Promise<Result> {
  const changes: Result["changes"] = [];
  const obstacles = new Map<Obstacle, number>();
  let overruled = 0;
  for (const row of rows.toSorted((a, b) => a.number - b.number)) {
    const { number } = row;
    const old = decisions.get(number);
    if (action === "skip") changes.push([number, { ...old, skip: true, fate: "skipped" }]);
    else if (action === "clear") changes.push([number, undefined]);
    else {
      const file = await scan.file(number);
      const choice = choiceFor(action, file, row, old ?? {});
      if (typeof choice === "string") obstacles.set(choice, (obstacles.get(choice) ?? 0) + 1);
      else {
        changes.push([number, decide(file, choice)]);
        if (overrules(choice, file, row)) overruled++;
      }
    }
  }
  const name = ACTIONS[action as keyof typeof ACTIONS] ?? `Read as ${action}`;
  const left = Array.from(obstacles, ([obstacle, files]) => `${count(files, "file")} ${obstacle}`).join("; ");
  const warning =
    overruled > 0 ? ` In ${overruled.toLocaleString("en")} of them that overrules a confident answer.` : "";
  return {
    changes,
    message: `${name}: applied to ${count(changes.length, "file")}.${warning}${left && ` Left out: ${left}.`}`,
  };
}
