import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { visible } from "#view";
import { CopyButton, download } from "../packages/view/browser/index.js";

/** "orders.csv" is saved as "orders.utf8.csv". */
export const savedName = (name: string, mark: string): string =>
  (name || "text.txt").replace(/(?<=.)(\.[^.]*)?$/s, `.${mark}$1`);

interface Props {
  make(): Promise<Blob>;
  name: string;
  /** The buttons' labels. */
  save: string;
  copy: string;
}

/** Buttons to save or copy a whole text, which is made only when one is pressed. */
export function TakeAway({ make, name, save, copy }: Props): JSX.Element {
  const [{ saving, error }, setState] = useState<{ saving?: boolean; error?: string }>({});
  const start = async (): Promise<void> => {
    setState({ saving: true });
    try {
      download(await make(), name);
      setState({});
    } catch (error) {
      setState({ error: (error as Error).message });
    }
  };
  return (
    <div class="controls">
      <button type="button" class="primary" disabled={saving} onClick={start}>
        {saving ? "Saving…" : save}
      </button>
      <CopyButton label={copy} text={async () => (await make()).text()} />
      {error && (
        <span class="warning" role="alert">
          {visible(error)}
        </span>
      )}
    </div>
  );
}
