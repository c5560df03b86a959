/** The page that `scan --html` writes: one file that loads nothing and runs only its own script. */
import { createHash } from "node:crypto";
import type { Reading } from "#core/internal";
import { formatConfidence } from "#core/internal";
import { barOf, Html, html, readingCards, STYLE, toJson } from "#view";
import { categoryOf, type FileRecord, type Problem, type Tally } from "../report/record.js";
import { count } from "../terminal.js";
import { review } from "./review.js";

export interface ReviewedFile {
  record: FileRecord;
  problem: Problem | undefined;
  /** For a file whose encoding a person must choose. */
  readings: Reading[];
}

const REPORT_STYLE = `
#chart { display: grid; grid-template-columns: max-content 1fr max-content; gap: .2rem 1rem; align-items: center; }
fieldset { border: 0; padding: 0; margin: 1rem 0; } legend { font-family: ui-monospace, monospace; padding: 0 0 .3rem; }
table { border-collapse: collapse; width: 100%; margin-top: .6rem; }
th, td { text-align: left; padding: .25rem .6rem; border-bottom: 1px solid var(--line); vertical-align: top; }
td:first-child, legend { overflow-wrap: anywhere; } td:nth-child(2) { white-space: nowrap; }
:is(th, td):is(:nth-child(4), :nth-child(5)) { text-align: right; font-variant-numeric: tabular-nums; }
td:last-child { color: var(--warn); }
`;

/** Whether a file that opens with these bytes is such a page. */
export function isReportPage(opening: Uint8Array): boolean {
  const text = Buffer.from(opening.subarray(0, 512)).toString();
  return text.startsWith("<!doctype html>\n") && text.includes("\n<title>encsense scan</title>\n");
}

export function reportPage(files: ReviewedFile[], tally: Tally): string {
  const script = `(${review})();`;
  const hash = createHash("sha256").update(script).digest("base64");
  const records = toJson(files.map(({ record }) => record)).replaceAll("<", "\\u003c");
  const needy = files.filter(({ problem }) => problem).length;
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${hash}'">
<title>encsense scan</title>
<style>${new Html(STYLE + REPORT_STYLE)}</style>
<h1>encsense scan</h1>
<p>${count(files.length, "file")}, of which ${needy} ${needy === 1 ? "needs" : "need"} a person.</p>
<h2>Encodings</h2>
${chart(tally)}
<h2>Doubtful files</h2>
${doubtful(files)}
<p><button id="save">Save corrected report</button>
<span class="note">Then, in the folder where you scanned: <code>encsense convert --report encsense-report.jsonl --in-place</code></span></p>
<h2>All files</h2>
<div id="filters">
  <input id="search" type="search" placeholder="Filter" aria-label="Filter">
  <select id="category" aria-label="Encoding"><option value="">All encodings</option>${tally.rows().map(({ category }) => html`<option>${category}</option>`)}</select>
  <label><input id="needy" type="checkbox"> only those that need a person</label>
  <span id="shown" class="note"></span>
</div>
<table id="files">
<thead><tr><th>Path<th>Encoding<th>Language<th>Confidence<th>Bytes<th>Needs a person</thead>
<tbody>${files.map(row)}</tbody>
</table>
<script id="records" type="application/json">${new Html(records)}</script>
<script>${new Html(script)}</script>
</html>
`.source;
}

function chart(tally: Tally): Html {
  const rows = tally.rows();
  const bars = rows.map(({ category, plain, marked }) => {
    const share = (plain + marked) / (rows[0].plain + rows[0].marked);
    return html`<span>${category}</span>${barOf(share)}<span>${plain + marked}${marked > 0 && ` (${marked} with BOM)`}</span>`;
  });
  return html`<div id="chart">${bars}</div>`;
}

function doubtful(files: ReviewedFile[]): Html {
  const sections = files.flatMap(({ record, readings }, index) => {
    const which = record.mixed && html` <span class="note">(its lines that are not UTF-8)</span>`;
    return readings.length > 0
      ? html`<fieldset><legend>${record.path}${which}</legend>${readingCards(readings, String(index))}</fieldset>`
      : [];
  });
  if (sections.length === 0) return html`<p>None.</p>`;
  return html`<p>Choose the reading that makes sense. Chosen: <span id="chosen">0</span> of ${sections.length}.</p>${sections}`;
}

function row({ record, problem }: ReviewedFile): Html {
  const { path, language, encoding, confidence, size, mixed } = record;
  const cells = [
    path,
    categoryOf(record),
    mixed ? "" : (language ?? ""),
    encoding === null ? "" : formatConfidence(mixed?.confidence ?? confidence),
    size,
    problem ? `${problem.kind}: ${problem.detail}` : "",
  ];
  return html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
}
