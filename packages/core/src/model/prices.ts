/** The costs that are not counted from text. `train build` fits them, and the model file holds them. */
export const PRICE_NAMES = [
  /** A word is of another language than the text, as a name often is. */
  "foreignWord",
  /** Such a word is in none of the modelled languages. */
  "pooledWord",
  /** A word is no text at all, where such words are rare; the text has many of them; and one of those. */
  "rareOutlier",
  "manyOutliers",
  "commonOutlier",
  /** "Some other language" uses a letter outside its script's skeleton: for the first time, and again. */
  "newLetter",
  "knownLetter",
  /** A symbol, or a Chinese, Japanese or Korean character, is one that the text has used before. */
  "repeatedSymbol",
  "repeatedCharacter",
  /** A word was upper-cased by a program that knows only ASCII, as in GOIâNIA. */
  "asciiCapitals",
  /** A sequence does not decode: inside the input, or at either end. Each further byte of it is `skippedByte`. */
  "invalid",
  "cut",
  "skippedByte",
  /** Not one non-ASCII character decodes. */
  "noCharacter",
  /** A four-byte GB 18030 character, which no language model has. */
  "fourByte",
  /** A space parts two words of a language that has no spaces, or a word in another script from a Latin one. */
  "space",
  "besideLatin",
  /** The ASCII words nearby are not in the text's language: all of them, or one. */
  "foreignContext",
  "foreignContextWord",
  /** What each of those words pays for being in the background. */
  "backgroundWord",
  /** What English is given back for each non-ASCII word among ASCII ones: with a letter, and with only symbols. */
  "englishWord",
  "englishSymbol",
  /** The most that those words can speak for a language. */
  "mostContext",
  /** In bytes of no known encoding, an ASCII letter and another byte stand in one word. */
  "unknownSwitch",
  /** In Unicode text, the script changes inside a word; a word in a modelled script is unlike its languages. */
  "scriptChange",
  "unmodelledWord",
  /** In text, a run of NULs; a kind of control character. */
  "nul",
  "control",
  /** A given byte of a text is a stray one. */
  "strayByte",
  /** In a page that we lack, a byte is not what it is in the nearest known page. */
  "changedByte",
  /** The priors of "none of these": an unknown encoding, a known page with some letters changed, and two encodings. */
  "unknown",
  "variant",
  "mixed",
] as const;

export type Prices = Record<(typeof PRICE_NAMES)[number], number>;

export function mapPrices(prices: Prices, change: (price: number) => number): Prices {
  return Object.fromEntries(PRICE_NAMES.map((name) => [name, change(prices[name])])) as Prices;
}
