/** Readings side by side, each with its confidence. Shared by the scan report and the playground. */

import type { Reading } from "#core/internal";
import { formatConfidence } from "#core/internal";
import { type Html, html } from "./html.js";

export const STYLE: string = `
:root { color-scheme: light dark; --accent: #2563eb; --line: #8884; --faint: #8881; --warn: #c2410c; }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 68rem; margin: 2rem auto; padding: 0 1rem; }
h1 { font-size: 1.5rem; margin-bottom: 0; } h2 { font-size: 1.15rem; margin-top: 2rem; }
button, input, select, textarea { font: inherit; padding: .3rem .6rem; }
button:enabled { background: var(--accent); color: white; border: 0; border-radius: 4px; cursor: pointer; }
.note { opacity: .7; font-size: .9em; }
.bar { display: block; height: .6rem; background: var(--faint); border-radius: 3px; overflow: hidden; }
.bar > span { display: block; height: 100%; min-width: 2px; background: var(--accent); }
.readings { display: grid; grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr)); gap: .7rem; }
.reading { display: grid; gap: .3rem; align-content: start; border: 1px solid var(--line); border-radius: 6px; padding: .6rem .8rem; }
.reading:has(input) { cursor: pointer; }
.reading:has(:checked) { outline: 2px solid var(--accent); }
.reading .figure { float: right; font-variant-numeric: tabular-nums; }
.reading .text { font-size: 1.2rem; overflow-wrap: anywhere; white-space: pre-wrap; }
`;

export function barOf(share: number): Html {
  return html`<span class="bar"><span style="width: ${(share * 100).toFixed(1)}%"></span></span>`;
}

const SAME_SHOWN = 4;

/** With a `group`, the readings are radio buttons of that name. */
export function readingCards(readings: Reading[], group?: string): Html {
  const cards = readings.map(({ encoding, confidence, language, sameAs, text }) => {
    const more = sameAs.length > SAME_SHOWN ? ` and ${sameAs.length - SAME_SHOWN} more` : "";
    return html`<label class="reading">
      <span>${group !== undefined && html`<input type="radio" name="${group}" value="${encoding}"> `}<b>${encoding}</b>
        <span class="note">${language ?? ""}</span><span class="figure">${formatConfidence(confidence)}</span></span>
      ${barOf(confidence)}
      <bdi class="text" lang="${language ?? ""}">${text}</bdi>
      ${sameAs.length > 0 && html`<span class="note">Same as ${sameAs.slice(0, SAME_SHOWN).join(", ")}${more}</span>`}
    </label>`;
  });
  return html`<div class="readings">${cards}</div>`;
}
