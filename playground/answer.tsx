/** What some bytes are, and their whole text to take away. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { describeRanges, formatConfidence } from "#core/internal";
import {
  type Choice,
  isBinary,
  isDoubtful,
  type ShownFile,
  type ShownRecord,
  sourceOf,
  verdictOf,
  visible,
} from "#view";
import { Chooser, count } from "../packages/view/browser/index.js";
import { Repair } from "./repair.js";
import { savedName, TakeAway } from "./take-away.js";
import { ask } from "./work.js";

export interface Examined {
  content: Blob;
  file: ShownFile;
}

export async function examine(content: Blob, name = ""): Promise<Examined> {
  return { content, file: await ask("examine", content, name) };
}

export function Summary({ record }: { record: ShownRecord }): JSX.Element {
  const { encoding, confidence, language, size, bom, malformed, mixed } = record;
  const answer = mixed
    ? `Mixed: ${describeRanges(mixed)}`
    : isBinary(record)
      ? "Binary, not text"
      : encoding
        ? `${encoding} ${formatConfidence(confidence)}`
        : "No encoding fits";
  const remarks = [
    !mixed && language,
    count(size, "byte"),
    bom && "with a byte order mark",
    malformed && !mixed && `malformed at byte ${malformed.firstOffset}`,
    record.garbled && "garbled",
    isDoubtful(record) && "in doubt",
  ];
  return (
    <span class="answer">
      <b>{answer}</b> <span class="note">{remarks.filter(Boolean).join(" · ")}</span>
    </span>
  );
}

export function Answer({ content, file }: Examined): JSX.Element {
  const { record } = file;
  const [made, setMade] = useState<{ file: ShownFile; choice: Choice }>();

  const choice = made?.file === file ? made.choice : {};
  const source = sourceOf(record, choice);
  const { outcome } = verdictOf(file, choice);

  const utf8 = (): Promise<Blob> => ask("toUtf8", content, record.path, source ?? "UTF-8", outcome === "invalid");
  const unclear = typeof source === "object" && source.unclear;
  return (
    <div class="stack">
      {record.garbled && <Repair garbled={record.garbled} content={content} name={record.path} />}
      <Chooser
        file={file}
        choice={choice}
        selected={choice.choice ?? record.mixed?.legacy[0] ?? record.encoding ?? undefined}
        lenient
        onChoose={(choice) => setMade({ file, choice })}
      />
      {unclear && (
        <p class="warning">
          Line {unclear.line} must be mended by hand, since it is not clear which encoding it is in.
        </p>
      )}
      {source && !unclear && outcome === "invalid" && (
        <p class="warning">Some bytes are not valid in this reading. The saved text has U+FFFD (�) in their place.</p>
      )}
      {typeof outcome === "object" && (
        <p class="warning">
          The command would hold this back, as it may not work in UTF-8. Line {outcome.line}: {visible(outcome.reason)}.
        </p>
      )}
      {source && !unclear && (
        <TakeAway make={utf8} name={savedName(record.path, "utf8")} save="Save as UTF-8" copy="Copy the text" />
      )}
      {source && file.excerpt[0]?.bytes.length < record.size && (
        <p class="note">Only part of the text is shown. Saving and copying give all of it.</p>
      )}
    </div>
  );
}
