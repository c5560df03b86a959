import type { JSX } from "preact";
import type { ShownRecord } from "#view";
import { Garbled } from "../packages/view/browser/index.js";
import { savedName, TakeAway } from "./take-away.js";
import { ask } from "./work.js";

interface Props {
  garbled: NonNullable<ShownRecord["garbled"]>;
  /** In UTF-8. */
  content: Blob;
  name: string;
}

export function Repair({ garbled, content, name }: Props): JSX.Element {
  return (
    <div class="stack">
      <p>
        <b>This text is garbled.</b> It was decoded wrongly at some time, and that can be undone.
      </p>
      <Garbled {...garbled} />
      <TakeAway
        make={() => ask("repair", content)}
        name={savedName(name, "repaired")}
        save="Save the repaired text"
        copy="Copy the repaired text"
      />
    </div>
  );
}
