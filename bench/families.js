/**
 * The rare families on labelled samples, and on files that are in none of them.
 * Usage: node bench/families.js [--samples DIR] [--files DIR]
 *   --samples  a folder of .jsonl.gz files whose lines have `hex` and `encoding`
 *   --files    a tree of ordinary files, node_modules by default. ASCII ones are also tried line by line.
 */
import { isAscii } from "node:buffer";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { gunzipSync } from "node:zlib";
import { detect } from "encsense";
import { decodeAs, findEncoding, MIN_CONFIDENCE } from "#core/internal";
import { markdownTable } from "./markdown.js";

const { values: flags } = parseArgs({ options: { samples: { type: "string" }, files: { type: "string" } } });

const isRare = (name) => ["escape", "multi", "ebcdic"].includes(findEncoding(name ?? "")?.family);
const isSure = ({ confidence, malformed }) => confidence >= MIN_CONFIDENCE && !malformed;

function scoreSamples(folder) {
  const rows = new Map();
  for (const file of readdirSync(folder).filter((name) => name.endsWith(".jsonl.gz"))) {
    for (const line of String(gunzipSync(readFileSync(join(folder, file))))
      .trim()
      .split("\n")) {
      const { hex, encoding } = JSON.parse(line);
      if (hex === undefined) continue;
      const bytes = Buffer.from(hex, "hex");
      const detection = detect(bytes);
      const name = isRare(encoding) ? encoding : "Any other";
      const taken = isRare(detection.encoding);
      const right = isRare(encoding)
        ? taken && decodeAs(bytes, detection.encoding) === decodeAs(bytes, encoding)
        : !taken;
      const row = rows.get(name) ?? [0, 0, 0, 0];
      const sure = isSure(detection);
      rows.set(name, [row[0] + 1, row[1] + right, row[2] + (right && sure), row[3] + (!right && sure)]);
      if (!right)
        console.error(`${file}: ${encoding} as ${detection.encoding} ${detection.confidence}, ${hex.slice(0, 80)}`);
    }
  }
  const header = ["", "Samples", "Right", "Sure and right", "Sure and wrong"];
  console.log(
    markdownTable(
      header,
      [...rows].sort().map(([name, row]) => [name, ...row]),
    ),
  );
  console.log('\nFor "Any other", right means not taken for one of these families.\n');
}

function scoreFiles(folder) {
  const rows = { "ASCII files": [0, 0, 0], "Their lines with +, ~ or SO": [0, 0, 0], "Other files": [0, 0, 0] };
  const count = (name, bytes, where) => {
    const { encoding, confidence } = detect(bytes);
    const doubted = encoding === "US-ASCII" && confidence < MIN_CONFIDENCE;
    [1, isRare(encoding), doubted].forEach((step, column) => {
      rows[name][column] += step;
    });
    if (isRare(encoding) || doubted) console.error(`${where}: ${encoding} ${confidence}`);
  };
  const lines = new Set();
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const path = join(entry.parentPath, entry.name);
    const bytes = readFileSync(path);
    count(isAscii(bytes) ? "ASCII files" : "Other files", bytes, path);
    if (!isAscii(bytes)) continue;
    for (const line of String(bytes).split("\n")) if (/[+~\cN]/.test(line)) lines.add(line);
  }
  for (const line of lines) count("Their lines with +, ~ or SO", Buffer.from(line), JSON.stringify(line.slice(0, 100)));
  const header = ["", "Inputs", "Taken for a rare family", "ASCII, but unsure"];
  console.log(
    markdownTable(
      header,
      Object.entries(rows).map(([name, row]) => [name, ...row]),
    ),
  );
}

if (flags.samples) scoreSamples(flags.samples);
if (flags.files || !flags.samples) scoreFiles(flags.files ?? "node_modules");
