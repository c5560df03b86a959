/**
 * The hypothesis of a page that we lack, which differs from the leader's in some letters. Text in such a page reads well
 * except for some bytes, whose words are all strange. The other letters tell the language, and each of those bytes is
 * tried as that language's letters.
 */
import { OUT } from "../../model/cost.js";
import { Place, Shape } from "../../model/format.js";
import { FEW_WORDS, POOLED_WORDS_PER_OUTLIER } from "../../model/parameters.js";
import { isLetterShape } from "../../model/shape.js";
import { context, gainOf } from "./context.js";
import type { Language, Page } from "./layout.js";
import { places } from "./letter-costs.js";
import { leader, Strange } from "./reading.js";
import { excesses, Field, report } from "./report.js";
import { sample, size } from "./sample.js";
import { spellKnown } from "./script-table.js";
import { MOST_LANES } from "./sizes.js";
import { gainBySubstitution } from "./substitution.js";
import { choiceCosts, placesOf, tables } from "./tables.js";

const APOSTROPHE = 0x2019;

/** By byte: the sum of its words' strangeness, how many of them are not strange, and whether it may be a wrong letter. */
const strangeness = new Int32Array(0x100);
const ordinary = new Int32Array(0x100);
const suspect = new Uint8Array(0x100);
/** By language of the leader's script. */
const spelled = new Int16Array(MOST_LANES);

/**
 * Call after a search of several words. Returns how much less than the leader the best such page costs. Its language is in the report,
 * or -1 where it is the leader's page with most words unknown.
 */
export function scoreAlteredPage(): number {
  const { page } = leader;
  if (!page) return 0;
  const leading = leader.language as Language;
  // A language without a name finds nothing strange, and may be standing in for the true one.
  if (!findSuspects(page) && leading.named) return 0;
  const nearest = nearestLanguage(leading, page);
  const asUnknown = gainAsMostlyUnknown(leading);
  const inLeading = gainBySubstitution(leading, placesOf(page), suspect);
  const inNearest = nearest === leading ? 0 : gainBySubstitution(nearest, placesOf(page), suspect);
  const most = Math.max(asUnknown, Math.max(inLeading, inNearest));
  report[Field.language] = most === asUnknown ? -1 : most === inLeading ? leading.index : nearest.index;
  return most;
}

/** Where most words are outliers, the page is right for the others alone. Saying which they are costs a bit a word. */
function gainAsMostlyUnknown(leading: Language): number {
  const { words } = sample;
  let gain = -words * choiceCosts[2];
  let outliers = 0;
  for (let word = 0; word < words; word++) {
    gain += Math.max(0, excesses[word]);
    if (excesses[word] > 0) outliers++;
  }
  return words > FEW_WORDS && (leading.named ? 2 : POOLED_WORDS_PER_OUTLIER) * outliers > words ? Math.max(0, gain) : 0;
}

/**
 * Marks the bytes whose words are more than one foreign name, and are seldom ordinary. Says whether there are any. A text
 * pays little for a symbol that it repeats, so one inside a word is suspect though its words are not strange.
 */
function findSuspects(page: Page): boolean {
  const { bytes, starts, words, seen, seenCount } = sample;
  const { shapes } = tables.shape;
  const placeOf = placesOf(page);
  let total = 0;
  let found = false;
  for (let index = 0; index < seenCount; index++) {
    strangeness[seen[index]] = 0;
    ordinary[seen[index]] = 0;
    suspect[seen[index]] = 0;
  }
  for (let word = 0; word < words; word++) {
    const strange = leader.strange[word];
    total += strange;
    for (let at = starts[word] + 1, end = starts[word + 1] - 1; at < end; at++) {
      const byte = bytes[at];
      if (byte < 0x80) continue;
      if (strange) strangeness[byte] += strange;
      else ordinary[byte] += 1;
      if (shapes[placeOf[byte]] < Shape.firstSymbol || page.singles[byte] === APOSTROPHE) continue;
      if (isLetterShape(shapes[placeOf[bytes[at - 1]]]) && shapes[placeOf[bytes[at + 1]]] === Shape.lower)
        suspect[byte] = 1;
    }
  }
  for (let index = 0; index < seenCount; index++) {
    const byte = seen[index];
    if (Math.min(total, strangeness[byte]) >= Strange.very && strangeness[byte] >= Strange.very * ordinary[byte])
      suspect[byte] = 1;
    if (suspect[byte]) found = true;
  }
  return found;
}

/** The language of the leader's script that best spells the letters that are not in doubt. */
function nearestLanguage(leading: Language, page: Page): Language {
  if (sample.words <= FEW_WORDS && leading.named) return leading;
  const placeOf = placesOf(page);
  for (let at = 0, end = size(); at < end; at++) {
    const byte = sample.bytes[at];
    const isSound = !leading.latin && suspect[byte] === 0 && isLetterShape(tables.shape.shapes[placeOf[byte]]);
    places[at] = byte < 0x80 || isSound ? placeOf[byte] : Place.none;
  }
  const script = tables.scripts[leading.script];
  spellKnown(script, places, size(), spelled);
  let nearest = leading;
  let least = leading.named ? spelled[leading.lane - script.first] - gainOf(leading) : OUT;
  for (let member = 0; member < script.count; member++) {
    const language = tables.byLane[script.first + member];
    if (!language.named || spelled[member] - context.mostGain >= least || spelled[member] - gainOf(language) >= least)
      continue;
    nearest = language;
    least = spelled[member] - gainOf(language);
  }
  return nearest;
}
