/** The ways that legacy text is written differently from today's corpora. */
import { shapeArabic } from "./arabic.js";

const HALF_WIDTH = new Map(
  Array.from({ length: 0xff9f - 0xff60 }, (_, index) => String.fromCharCode(0xff61 + index)).map((half) => [
    half.normalize("NFKD"),
    half,
  ]),
);

const TONE = /[\u0300\u0301\u0303\u0309\u0323]/;

/** Splits the tone mark from each Vietnamese vowel that is not in `whole`. */
function splitTones(text: string, whole: string): string {
  return text.replace(/[À-ỹ]/g, (vowel) => {
    const parts = vowel.normalize("NFD");
    const tone = TONE.exec(parts)?.[0];
    return !tone || whole.includes(vowel) ? vowel : parts.replace(tone, "").normalize() + tone;
  });
}

/** Puts one of some marks after most letters, chosen by the letters around it. The corpora have no pointed text. */
function pointed(text: string, letters: RegExp, marks: string): string {
  return text.replace(letters, (letter, at: number) => {
    const choice = (letter.charCodeAt(0) * 7 + (text.charCodeAt(at + 1) || 0) * 3 + at) % (marks.length + 3);
    return letter + (marks[choice] ?? "");
  });
}

const reversed = (text: string): string => [...text].reverse().join("");

const FORMS = {
  /** Hebrew and Arabic with their vowels written, as in scripture, verse and Yiddish. */
  pointed: (text) =>
    pointed(
      pointed(text, /[א-ת]/g, "\u05b0\u05b4\u05b5\u05b6\u05b7\u05b7\u05b8\u05b8\u05b9\u05bc\u05bf"),
      /[ب-ي]/g,
      "\u064e\u064e\u064e\u064f\u0650\u0650\u0651\u0652\u0652\u064b\u064d",
    ),
  /** Hebrew in visual order. */
  reversed,
  /** Arabic in IBM864's presentation forms, in logical and in visual order. */
  shaped: shapeArabic,
  "shaped-visual": (text) => reversed(shapeArabic(text)),
  /** Romanian as ISO-8859-16 writes it. */
  "comma-below": (text) => text.replace(/[şţŞŢ]/g, (letter) => "șțȘȚ"["şţŞŢ".indexOf(letter)]),
  /** Vietnamese as VISCII and TCVN write it. */
  composed: (text) => text.normalize(),
  /** The katakana of a text, at half width, and nothing else of it. */
  "half-width": (text) =>
    (text.match(/[ァ-ヴー・]{2,}/g) ?? [])
      .join("\n")
      .normalize("NFD")
      .replace(/./g, (kana) => HALF_WIDTH.get(kana) ?? ""),
  /** The numbers of a text in Thai digits, and nothing else of it. */
  "thai-digits": (text) =>
    (text.match(/\d+/g) ?? []).join("\n").replace(/\d/g, (digit) => String.fromCharCode(0xe50 + Number(digit))),
  /** German before 1996, and nothing that was spelt the same. */
  "sharp-s": (text) => (text.match(/\p{L}*[aeiouäöü]sst?(?!\p{L})/gu) ?? []).join("\n").replace(/ss(?=t?$)/gm, "ß"),
  /** Japanese bank records have no small half-width kana. */
  "large-kana": (text) => text.replace(/[ｧ-ｯ]/g, (small) => "ｱｲｳｴｵﾔﾕﾖﾂ"["ｧｨｩｪｫｬｭｮｯ".indexOf(small)]),
  /** Greek capitals take no accents and have no final sigma. */
  unaccented: (text) => text.normalize("NFD").replaceAll("\u0301", "").replaceAll("ς", "σ").normalize(),
  /** windows-1258 as converters write it, and as keyboards do. */
  "tone-marks": (text) => splitTones(text, "àáèéíóùúÀÁÈÉÍÓÙÚ"),
  "all-tone-marks": (text) => splitTones(text, ""),
} satisfies Record<string, (text: string) => string>;

export type FormName = keyof typeof FORMS;
export const FORM_NAMES = Object.keys(FORMS) as FormName[];

export function respell(
  text: string,
  { spelling = {}, form }: { spelling?: Record<string, string>; form?: FormName },
): string {
  let result = text;
  for (const from in spelling) result = result.replaceAll(from, spelling[from]);
  return form ? FORMS[form](result) : result;
}
