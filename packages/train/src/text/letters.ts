/** Not letters here, whatever their category. */
const SIGNS = /[0-9ªºƒˆˇ]/;

/** A script's own digits count as its letters: only its language can say how likely they are. */
export function isLetter(character: string): boolean {
  return /[\p{L}\p{M}\p{Nd}]/u.test(character) && !SIGNS.test(character);
}

export function foldCase(character: string, tag: string | null): string {
  if (character === "İ") return "i";
  return character === "I" && (tag === "tr" || tag === "az") ? "ı" : character.toLowerCase();
}

/** The Latin letters that Unicode does not take apart, each with the ASCII letter that stands in for it. */
const BASES: Record<string, string> = {
  ß: "s",
  æ: "a",
  ø: "o",
  œ: "o",
  þ: "t",
  ŧ: "t",
  ð: "d",
  đ: "d",
  ł: "l",
  ı: "i",
  ŋ: "n",
  ħ: "h",
  ĸ: "k",
};

/** A small letter without its accent, and not in a presentation form. */
export function baseOf(letter: string): string {
  return BASES[letter] ?? letter.normalize("NFKD")[0];
}

const SCRIPTS = ["Latin", "Cyrillic", "Greek", "Arabic", "Hebrew", "Thai", "Armenian", "Georgian"].map((name) => ({
  name,
  members: new RegExp(`\\p{sc=${name}}`, "u"),
}));

export function scriptOf(letter: string): string | undefined {
  return SCRIPTS.find(({ members }) => members.test(letter))?.name;
}
