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
import { Chooser, CopyButton, count, download } from "../packages/view/browser/index.js";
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
    isDoubtful(record) && "in doubt",
  ];
  return (
    <span class="answer">
      <b>{answer}</b> <span class="note">{remarks.filter(Boolean).join(" · ")}</span>
    </span>
  );
}

/** "orders.csv" is saved as "orders.utf8.csv". */
export const savedName = (name: string, mark: string): string =>
  (name || "text.txt").replace(/(?<=.)(\.[^.]*)?$/s, `.${mark}$1`);

export function Answer({ content, file }: Examined): JSX.Element {
  const { record } = file;
  const [made, setMade] = useState<{ file: ShownFile; choice: Choice }>();
  const [state, setState] = useState<{ saving?: boolean; error?: string }>({});
  const choice = made?.file === file ? made.choice : {};
  const source = sourceOf(record, choice);
  const { outcome } = verdictOf(file, choice);

  const utf8 = (): Promise<Blob> => ask("toUtf8", content, record.path, source ?? "UTF-8", outcome === "invalid");
  const save = async (): Promise<void> => {
    setState({ saving: true });
    try {
      download(await utf8(), savedName(record.path, "utf8"));
      setState({});
    } catch (error) {
      setState({ error: (error as Error).message });
    }
  };
  const unclear = typeof source === "object" && source.unclear;
  return (
    <div class="stack">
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
        <div class="controls">
          <button type="button" class="primary" disabled={state.saving} onClick={save}>
            {state.saving ? "Saving…" : "Save as UTF-8"}
          </button>
          <CopyButton label="Copy the text" text={async () => (await utf8()).text()} />
          {file.excerpt[0]?.bytes.length < record.size && (
            <span class="note">Only part is shown. These give all of it.</span>
          )}
        </div>
      )}
      {state.error && (
        <p class="warning" role="alert">
          {visible(state.error)}
        </p>
      )}
    </div>
  );
}
