/** An open file: what will become of it and why, and the ways to change that. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { describeRanges, formatConfidence } from "#core/internal";
import {
  type Choice,
  isBinary,
  type ShownFile,
  type ShownRecord,
  sourceOf,
  type Verdict,
  verdictOf,
  visible,
} from "#view";
import { Chooser, count, Garbled, Isolated } from "../browser/index.js";
import { Command, pathWord } from "./command.js";
import { type Decision, decide } from "./decisions.js";
import type { Scan } from "./scan.js";

interface Props {
  scan: Scan;
  number: number;
  decision: Decision | undefined;
  onDecide(decision: Decision | undefined): void;
  onNext: (() => void) | undefined;
}

export function Detail({ scan, number, decision, onDecide, onNext }: Props): JSX.Element {
  const [file, setFile] = useState<ShownFile | Error>();
  useEffect(() => void scan.file(number).then(setFile, setFile), [number]);
  if (!file) return <p class="detail note">Loading…</p>;
  if (file instanceof Error) return <p class="detail warning">{file.message}</p>;

  const { record } = file;
  const choice: Choice = decision ?? {};
  const verdict = verdictOf(file, choice);
  const { fate, outcome } = verdict;
  const change = (more: Choice): void => onDecide(decide(file, { ...choice, ...more }));
  const answer = fate === "unsettled" ? undefined : (record.mixed?.legacy[0] ?? record.encoding ?? undefined);
  return (
    <div class="detail stack">
      <p class={`verdict ${fate}`} role="status">
        {explain(record, choice, verdict)}
      </p>
      {record.neighbours && (
        <p class="note">
          The files around it decided. Alone it would be {record.neighbours.encoding ?? "unknown"} at{" "}
          {formatConfidence(record.neighbours.confidence)}.
        </p>
      )}
      {record.error === undefined && (
        <Chooser
          file={file}
          choice={choice}
          selected={choice.skip ? undefined : (choice.choice ?? answer)}
          onChoose={(made) => change({ ...made, skip: undefined })}
        />
      )}
      <LeftOut file={file} choice={choice} windows={scan.header.windows} />
      <div class="controls">
        {typeof outcome === "object" && (
          <label>
            <input
              type="checkbox"
              checked={choice.ignoreFormat === true}
              onChange={({ currentTarget }) =>
                change({ ignoreFormat: currentTarget.checked || undefined, skip: undefined })
              }
            />{" "}
            Convert it anyway
          </label>
        )}
        <button
          type="button"
          aria-keyshortcuts="s"
          aria-pressed={choice.skip === true}
          onClick={() => change({ skip: !choice.skip || undefined })}
        >
          Skip this file
        </button>
        <button type="button" aria-keyshortcuts="u" disabled={!decision} onClick={() => onDecide(undefined)}>
          Undo my choice
        </button>
        <button type="button" class="next" disabled={!onNext} onClick={onNext}>
          Next unsettled
        </button>
      </div>
      <OtherCommands record={record} windows={scan.header.windows} />
    </div>
  );
}

function explain(record: ShownRecord, choice: Choice, { fate, outcome, doubtful }: Verdict): string {
  const { error, malformed, encoding, mixed, minConfidence, size } = record;
  const source = sourceOf(record, choice);
  const from = typeof source === "object" ? describeRanges(source) : source;
  const hold = typeof outcome === "object" ? `at line ${outcome.line}: ${visible(outcome.reason)}` : undefined;
  if (fate === "skipped") return "Skipped: it stays as it is.";
  if (fate === "converted")
    return `Will be converted to UTF-8${typeof source === "object" ? ":" : " from"} ${from}.${hold ? ` You have overruled the hold ${hold}.` : ""}`;
  if (fate === "unchanged")
    return `Stays as it is: ${size === 0 ? "it is empty" : source ? "it reads the same in UTF-8" : "it is binary, not text"}.`;
  if (error !== undefined) return `It could not be read: ${visible(error)}.`;
  if (outcome === "invalid") {
    const fault = mixed
      ? `Mixed, and not repairable as found: ${from}`
      : malformed
        ? `Not valid ${encoding} at line ${malformed.line}, byte ${malformed.firstOffset}`
        : "No encoding fits";
    return `${fault}. Choose another reading, or skip it and mend it by hand.`;
  }
  const sentences = [
    mixed && `Mixed: ${from}.`,
    doubtful && `In doubt: the confidence is below ${minConfidence}. Choose the reading that makes sense.`,
    hold && `Held back ${hold}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

function LeftOut({
  file: { record, excerpt },
  choice,
  windows,
}: {
  file: ShownFile;
  choice: Choice;
  windows: boolean;
}): JSX.Element | null {
  const shown = excerpt.reduce((sum, { bytes }) => sum + bytes.length, 0);
  const source = sourceOf(record, choice);
  if (shown >= record.size || (isBinary(record) && !source)) return null;
  const encoding = typeof source === "object" ? source.legacy[0] : source;
  // Unlike --from, --include is obeyed whatever the file looks like.
  const flags =
    typeof source === "object"
      ? `--mixed${encoding ? ` --from ${encoding}` : ""}`
      : encoding
        ? `--from ${encoding} --include ${encoding}`
        : "--from ENCODING";
  return (
    <>
      <p class="note">
        This page holds {shown.toLocaleString("en")} of the file's {count(record.size, "byte")}. This prints all of it,
        and changes nothing:
      </p>
      <Command text={`encsense convert ${flags} --ignore-format ${pathWord(record.path, windows)}`} />
    </>
  );
}

/** What `convert` does not mend. */
function OtherCommands({
  record: { path, garbled, name },
  windows,
}: {
  record: ShownRecord;
  windows: boolean;
}): JSX.Element {
  // Renaming goes down from the first step of the path that needs it.
  const top = /^.*?[\udc80-\udcff][^/]*/su.exec(path)?.[0] ?? path;
  return (
    <>
      {garbled && (
        <div class="aside stack">
          <p>
            <b>Garbled text</b>, first at line {garbled.line}. It was decoded wrongly before it was saved.
          </p>
          <Garbled {...garbled} />
          <p class="note">Converting does not mend that. Afterwards, this does:</p>
          <Command text={`encsense repair --in-place ${pathWord(path, windows)}`} />
        </div>
      )}
      {name && (
        <div class="aside stack">
          <p>
            <b>Its name is not UTF-8.</b>{" "}
            {name.encoding && (
              <>
                In {name.encoding} ({formatConfidence(name.confidence)}) it reads <Isolated text={name.text} />
              </>
            )}
          </p>
          <p class="note">
            Converting keeps names. Afterwards, this mends it, or shows the readings if it is in doubt:
          </p>
          <Command text={`encsense rename ${pathWord(top, windows)}`} />
        </div>
      )}
    </>
  );
}
