/**
 * What decoded text costs. It comes as UTF-8, and its words go through the beam as a page's do: in each language of the
 * scripts that it has letters of. A word that such a language cannot write is an outlier, priced as Unicode text.
 */
import { OUT } from "../../model/cost.js";
import { Place, Script } from "../../model/format.js";
import { owns } from "../../model/letter-table.js";
import { WORD_END_COST } from "../../model/parameters.js";
import { baseline, priceAscii } from "./baseline.js";
import { beam, listNear, prepareBeam } from "./beam.js";
import { prepareContext } from "./context.js";
import type { Language } from "./layout.js";
import { decoded, open } from "./multi-byte.js";
import { scoreWords } from "./reading.js";
import { Field, report } from "./report.js";
import { sample } from "./sample.js";
import { sampleEveryByte } from "./sampler.js";
import * as single from "./single-byte.js";
import { firstScript, lettersOf, prices, tables, textPriors } from "./tables.js";
import { costInAnyLanguage, scriptOf } from "./utf8.js";

/** Chinese, Japanese and Korean have their characters and signs from here on. */
const EAST_ASIAN = 0x2e80;

/** The cost of the first `length` bytes of `input`, with the prior of their language. That is in the report, or -1. */
export function scoreText(length: number): number {
  const ascii = sampleEveryByte(length, true);
  prepareContext();
  prepareBeam(prices.foreignWord, OUT, false);
  open(null);
  // In none of the languages: a script without a model, or a mixture.
  let least = prices.foreignWord + prices.pooledWord;
  for (let word = 0, script: number = Script.latin; word < sample.words; word++) {
    priceAscii(word);
    baseline.unknown[word] = costInAnyLanguage(word, script, OUT, WORD_END_COST);
    script = scriptOf(word, script);
    least += baseline.unknown[word];
  }
  report[Field.language] = -1;
  const scripts = scriptsInUse();
  least = scoreLanguages(scripts & ~tables.alphabets, least);
  return ascii + scoreLanguages(scripts & tables.alphabets, least);
}

/** The set of the scripts that the words have letters of. Signs alone count as Latin text. */
function scriptsInUse(): number {
  let scripts = 0;
  for (let at = 0, last: number = Script.neutral, end = decoded.starts[sample.words]; at < end; at++) {
    const unit = decoded.units[at];
    const script = tables.unicode.scripts[unit];
    if (unit >= EAST_ASIAN || (unit >= 0x2500 && unit < 0x2700)) scripts |= ~tables.alphabets;
    if (unit < 0x80 || script < Script.latin || script === last || tables.places[unit] === Place.none) continue;
    const owners = script === Script.latin ? tables.latinScripts : alphabetsWith(tables.places[unit]);
    if (owners !== 0) last = script;
    scripts |= owners;
  }
  const hasLetters = (scripts & tables.alphabets) !== 0;
  return (hasLetters ? scripts : scripts | tables.latinScripts) & tables.allScripts;
}

function alphabetsWith(place: number): number {
  let scripts = 0;
  for (let bits = tables.alphabets & ~tables.latinScripts; bits !== 0; bits &= bits - 1) {
    const { pool } = firstScript(bits);
    if (!pool || owns(lettersOf(pool as Language), place)) scripts |= bits & -bits;
  }
  return scripts;
}

/** The least cost in a set of scripts of one kind, or `limit` if that is less. */
function scoreLanguages(scripts: number, limit: number): number {
  if (scripts === 0) return limit;
  if ((scripts & tables.alphabets) !== 0) single.open(null, decoded.starts, scripts & -scripts, scripts);
  for (let lane = 0; lane < tables.laneCount; lane++) beam.priors[lane] = textPriors[lane];
  if (!scoreWords(scripts, 0, limit)) return limit;
  const lane = listNear(0, limit - 1);
  if (lane < 0) return limit;
  report[Field.language] = tables.byLane[lane].index;
  return beam.inContext[lane];
}
