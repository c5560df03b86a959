/** The answers for each kind of input. */
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { visible } from "#view";
import { Isolated } from "../packages/view/browser/index.js";
import { Answer, type Examined, examine, Summary } from "./answer.js";
import { useWork, type Work } from "./work.js";

const Busy = (): JSX.Element => (
  <span class="busy note" role="status">
    Working…
  </span>
);

const Failure = ({ error }: { error: string }): JSX.Element => (
  <span class="warning" role="alert">
    {visible(error)}
  </span>
);

/** While the next answer is on its way, the last one is dimmed and cannot be used. That spares a flicker at each key. */
export function TypedResult({
  title,
  work: { busy, result, error },
}: {
  title: ComponentChildren;
  work: Work<Examined>;
}): JSX.Element {
  return (
    <section class="result panel stack" aria-busy={busy}>
      <div class="controls" aria-live="polite">
        <h2>{title}</h2>
        {busy ? <Busy /> : result ? <Summary record={result.file.record} /> : <Failure error={error ?? ""} />}
      </div>
      {result && result.content.size > 0 && (
        <div inert={busy}>
          <Answer {...result} />
        </div>
      )}
    </section>
  );
}

export function FileResult({ file, unfolded }: { file: File; unfolded: boolean }): JSX.Element {
  const { busy, result, error } = useWork(file, () => examine(file, file.name));
  const [open, setOpen] = useState(unfolded);
  return (
    <details
      class="result panel"
      aria-busy={busy}
      open={open}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>
        <h2>
          <Isolated text={file.name} />
        </h2>{" "}
        {busy ? <Busy /> : result ? <Summary record={result.file.record} /> : <Failure error={error ?? ""} />}
      </summary>
      {open && result && !busy && <Answer {...result} />}
    </details>
  );
}
