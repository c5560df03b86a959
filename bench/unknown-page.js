/** Leaves each single-byte page out in turn, and sees what becomes of its text. Usage: pnpm bench:unknown-page [--each] */
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { detect } from "encsense";
import { decodeAs, ENCODINGS, encodeAs, MIN_CONFIDENCE } from "#core/internal";
import { respell } from "#train";
import { declaration } from "./inputs.js";
import { markdownTable } from "./markdown.js";

const { values: flags } = parseArgs({ options: { each: { type: "boolean" } } });
const { languages } = JSON.parse(readFileSync(new URL("../corpora-manifest.json", import.meta.url), "utf8"));

/** The Declaration's name for each language that stands for its pages here. */
const TRANSLATIONS = Object.fromEntries(
  `de:deu_1996 fr:fra es:spa pt:por_PT da:dan is:isl cy:cym pl:pol cs:ces hu:hun hr:hrv lt:lit lv:lav tr:tur mt:mlt
   vi:vie vi-composed:vie ru:rus uk:ukr bg:bul kk:kaz tg:tgk hy:hye ka:kat el:ell_monotonic he:heb ar:arb ar-shaped:arb th:tha`
    .split(/\s+/)
    .map((pair) => pair.split(":")),
);

/** Paragraphs in a sample, and samples of each size for each language in each page. */
const SIZES = { "A paragraph": 1, "Ten paragraphs": 10 };
const SAMPLES = 5;

function* samplesOf(page, paragraphs) {
  for (const language of languages.filter(({ id, encodings }) => TRANSLATIONS[id] && encodings[page] >= 0.2)) {
    const form = language.form ?? (language.tag && language.blend[0].form);
    const lines = respell(declaration(TRANSLATIONS[language.id]), { ...language, form })
      .split("\n")
      .filter((line) => /\P{ASCII}/u.test(line) && decodeAs(encodeAs(line, page), page) === line);
    for (let at = 0; at < SAMPLES * paragraphs && at < lines.length; at += paragraphs)
      yield lines.slice(at, at + paragraphs).join("\n");
  }
}

/** A page that gives the same text is a right answer, and says nothing here. */
function outcomeOf(text, page) {
  const bytes = encodeAs(text, page);
  const { encoding, confidence, malformed } = detect(bytes, { exclude: [page] });
  if (encoding && decodeAs(bytes, encoding) === text) return [];
  return [{ page, sure: confidence >= MIN_CONFIDENCE && !malformed }];
}

const pages = ENCODINGS.filter(({ family, scoredAs }) => family === "single" && !scoredAs).map(({ name }) => name);
const columns = Object.values(SIZES).map((paragraphs) =>
  pages.flatMap((page) => [...samplesOf(page, paragraphs)].flatMap((text) => outcomeOf(text, page))),
);

function unsure(outcomes) {
  const count = outcomes.filter(({ sure }) => !sure).length;
  return outcomes.length > 0 ? `${((100 * count) / outcomes.length).toFixed(1)}% of ${outcomes.length}` : "-";
}

const rowOf = (page) => [page, ...columns.map((column) => unsure(column.filter((outcome) => outcome.page === page)))];
console.log(
  markdownTable(
    ["Unsure", ...Object.keys(SIZES)],
    [...(flags.each ? pages.map(rowOf) : []), ["All pages", ...columns.map(unsure)]],
  ),
);
