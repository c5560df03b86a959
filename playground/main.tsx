/** The playground. It has one input at a time, and the boxes and the answers are all drawn from that. */
import { type JSX, render } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { count, ENCODING_NAMES } from "../packages/view/browser/index.js";
import { type Examined, examine } from "./answer.js";
import { Repair } from "./repair.js";
import { FileResult, TypedResult } from "./results.js";
import { ask, stopWork, useWork } from "./work.js";

/** At most one of `text`, `hex` and `files` is filled. */
interface Input {
  text: string;
  encoding: string;
  hex: string;
  files: File[];
  /** Counts the times that files were given, since the same file may have changed. */
  turn: number;
}

const EXAMPLE: Input = { text: "Привет, мир", encoding: "KOI8-R", hex: "", files: [], turn: 0 };
const HEX_SHOWN = 4096;
const FILES_UNFOLDED = 5;
const KEY = "encsense-playground";

/** What was typed survives a reload and Back, where the browser allows it. Files cannot. */
function recall(): Input {
  try {
    return { ...EXAMPLE, ...JSON.parse(sessionStorage.getItem(KEY) ?? "") };
  } catch {
    return EXAMPLE;
  }
}

function remember({ text, encoding, hex }: Input): void {
  try {
    sessionStorage.removeItem(KEY);
    sessionStorage.setItem(KEY, JSON.stringify({ text, encoding, hex }));
  } catch {
    // The page then starts from its example.
  }
}

async function examineTyped({ text, encoding, hex }: Input): Promise<Examined & { hex: string }> {
  const content = await (text ? ask("encode", text, encoding) : ask("parse", hex)).catch(({ message }: Error) => {
    throw new Error(text ? `${message}. Choose another encoding under “saved as”.` : message);
  });
  const head = new Uint8Array(await content.slice(0, HEX_SHOWN).arrayBuffer());
  return { ...(await examine(content)), hex: Array.from(head, (byte) => byte.toString(16).padStart(2, "0")).join(" ") };
}

function Playground(): JSX.Element {
  const [input, setInput] = useState(recall);
  const { text, encoding, hex, files, turn } = input;
  const typed = useWork(input, examineTyped);
  const garble = useWork(text, () => ask("findGarble", text));
  const put = (next: Input): void => {
    remember(next);
    setInput(next);
  };
  const change = (filled: Partial<Input>): void => {
    if (files.length > 0) stopWork();
    put({ ...input, text: "", hex: "", files: [], ...filled });
  };
  const take = (list: FileList | null | undefined): void => {
    if (list?.length) change({ files: [...list], turn: turn + 1 });
  };
  useLayoutEffect(() => {
    document.ondragover = (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault();
    document.ondrop = (event) => {
      if (event.dataTransfer?.files.length) event.preventDefault();
      take(event.dataTransfer?.files);
    };
  });
  const picker = useRef<HTMLInputElement>(null);
  const pick = (element: HTMLInputElement): void => {
    take(element.files);
    // Otherwise choosing the same file again would be no change.
    element.value = "";
  };
  const encoded = text && !typed.busy ? typed.result : undefined;

  return (
    <main class="stack">
      <header>
        <h1>encsense playground</h1>
        <p>Which encoding are these bytes in? Everything runs in this page, and nothing is sent anywhere.</p>
      </header>
      <div class="inputs">
        <div id="drop" class="stack">
          <b>Drop files anywhere</b>
          <button type="button" onClick={() => picker.current?.click()}>
            Choose files
          </button>
          <input
            type="file"
            id="file"
            multiple
            hidden
            ref={picker}
            onChange={({ currentTarget }) => pick(currentTarget)}
          />
          {files.length > 0 && <span class="note">{count(files.length, "file")}, answered below</span>}
        </div>
        <div class="stack">
          <label for="text">
            <b>Type text</b> <span class="note">or paste garbled text</span>
          </label>
          <textarea
            id="text"
            rows={3}
            dir="auto"
            autocomplete="off"
            spellcheck={false}
            value={text}
            onInput={({ currentTarget }) => change({ text: currentTarget.value })}
          />
          <label>
            saved as{" "}
            <select
              id="encoding"
              autocomplete="off"
              value={encoding}
              onChange={({ currentTarget }) => put({ ...input, encoding: currentTarget.value })}
            >
              {ENCODING_NAMES.map((name) => (
                <option key={name} value={name}>
                  {name}
                </option>
              ))}
            </select>
          </label>
        </div>
        <div class="stack">
          <label for="hex">
            <b>Paste hex</b> <span class="note">or escapes, or a dump</span>
          </label>
          <textarea
            id="hex"
            placeholder={String.raw`c4 e3   \xc4\xe3   %C4%E3`}
            rows={3}
            autocomplete="off"
            spellcheck={false}
            value={encoded?.hex ?? hex}
            onInput={({ currentTarget }) => change({ hex: currentTarget.value })}
          />
          {encoded && encoded.content.size > HEX_SHOWN && (
            <span class="note">
              The first {HEX_SHOWN.toLocaleString("en")} of {count(encoded.content.size, "byte")}. The answer is for all
              of them.
            </span>
          )}
        </div>
      </div>
      {garble.result && !garble.busy && !typed.result?.file.record.garbled && (
        <section class="result panel" aria-busy={false}>
          <Repair garbled={garble.result} content={new Blob([text])} name="" />
        </section>
      )}
      {(text || hex) && <TypedResult title={text ? `Your text in ${encoding}` : "Your bytes"} work={typed} />}
      {files.map((file, place) => (
        <FileResult key={`${turn} ${place}`} file={file} unfolded={files.length <= FILES_UNFOLDED} />
      ))}
    </main>
  );
}

render(<Playground />, document.getElementById("page") as HTMLElement);
