import { convert, detect, EncsenseError } from "#core";
import { ENCODINGS, findReadings, parseHex, runPasses } from "#core/internal";
import { type Html, html, readingCards, STYLE } from "#view";

/** The page holds a file in memory. */
const MAX_FILE_BYTES = 64 * 1024 * 1024;
const HEX_SHOWN = 256;

const byId = <Kind extends HTMLElement>(id: string): Kind => document.getElementById(id) as Kind;
const text = byId<HTMLTextAreaElement>("text");
const hex = byId<HTMLTextAreaElement>("hex");
const encoding = byId<HTMLSelectElement>("encoding");
const picker = byId<HTMLInputElement>("file");

function ranking(name: string, bytes: Uint8Array): Html {
  const { candidates, method, bom, malformed } = detect(bytes);
  const remarks = [
    `${bytes.length} ${bytes.length === 1 ? "byte" : "bytes"}`,
    ...(bom ? ["with a byte order mark"] : []),
    ...(malformed ? [`malformed from byte ${malformed.firstOffset}`] : []),
    ...(candidates.length > 0 ? [] : [method === "binary" ? "binary" : "no encoding fits"]),
  ];
  return html`<p>${name}: ${remarks.join(", ")}.</p>${readingCards(runPasses(findReadings(candidates), bytes))}`;
}

async function show(name: string, read: () => Uint8Array | Promise<Uint8Array>): Promise<void> {
  try {
    byId("result").innerHTML = ranking(name, await read()).source;
  } catch (error) {
    byId("result").innerHTML = html`<p role="alert">${(error as Error).message}</p>`.source;
  }
}

function showText(): Promise<void> {
  return show(`Your text in ${encoding.value}`, () => {
    const options = { from: "UTF-8", to: encoding.value, bom: false, keepDeclaration: true };
    const { bytes } = convert(new TextEncoder().encode(text.value), options);
    hex.value = Array.from(bytes.subarray(0, HEX_SHOWN), (byte) => byte.toString(16).padStart(2, "0")).join(" ");
    return bytes;
  });
}

function showFile(file: File | undefined): void {
  if (!file) return;
  show(file.name, async () => {
    if (file.size > MAX_FILE_BYTES)
      throw new EncsenseError("This page takes files up to 64 MiB; the command line has no limit.");
    return new Uint8Array(await file.arrayBuffer());
  });
}

document.head.append(Object.assign(document.createElement("style"), { textContent: STYLE }));
encoding.append(...ENCODINGS.map(({ name }) => new Option(name, name, false, name === "EUC-JP")));
text.addEventListener("input", showText);
encoding.addEventListener("change", showText);
hex.addEventListener("input", () => show("Your hex", () => parseHex(hex.value)));
picker.addEventListener("change", () => showFile(picker.files?.[0]));
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  showFile(event.dataTransfer.files[0]);
});
showText();
