/** Arabic letters as IBM864 has them: in presentation forms, of which it has only some for each letter. */
import iconv from "iconv-lite";

/** Unicode lists a letter's forms in this order. One that never joins the next letter has only the first two. */
const Form = { isolated: 0, final: 1, initial: 2, medial: 3 } as const;

const FORMS_OF = new Map<string, string[]>();
for (let code = 0xfe80; code <= 0xfefc; code++) {
  const form = String.fromCharCode(code);
  FORMS_OF.set(form.normalize("NFKC"), [...(FORMS_OF.get(form.normalize("NFKC")) ?? []), form]);
}

const AVAILABLE = new Set(
  iconv.decode(
    Uint8Array.from({ length: 0x80 }, (_, low) => 0x80 | low),
    "IBM864",
  ),
);

/** Lam and alef are written as one. */
const LETTER = /ل[آأا]|[ء-غف-ي]/g;

export function shapeArabic(text: string): string {
  const joinsNext = (letter: string): boolean => FORMS_OF.get(letter)?.length === 4;
  return text.replace(LETTER, (letter, at: number) => {
    const forms = FORMS_OF.get(letter) ?? [];
    const before = joinsNext(text[at - 1]) ? Form.final : Form.isolated;
    const after = joinsNext(letter) && FORMS_OF.has(text[at + 1]) ? Form.initial : Form.isolated;
    // A missing medial form is written as the initial one, and a missing final as the isolated.
    return [forms[before + after], forms[after], ...forms].find((form) => AVAILABLE.has(form)) ?? letter;
  });
}
