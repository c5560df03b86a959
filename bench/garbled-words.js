/**
 * Tells lines that were garbled before they were published, by the words of the corpora alone. People saved "Veličina" in windows-1250
 * and opened it as windows-1252, and the characters of "Velièina" do not show that.
 */
import iconv from "iconv-lite";
import { usualEncodings } from "../dist/train/src/manifest.js";
import { obtainAll } from "../dist/train/src/sources/store.js";
import { passagesOf } from "../dist/train/src/text/corpus.js";

const WESTERN = "windows-1252";
const PAGES = [WESTERN, "windows-1250", "ISO-8859-2", "windows-1254", "windows-1257"];

/** A shorter word is too often one of another language by chance. */
const wordsOf = (text) => text.match(/[\p{L}\p{M}¡-¿]{5,}/gu)?.filter((word) => /[^\p{ASCII}]/u.test(word)) ?? [];

const readAs = (word, was, page) => iconv.decode(iconv.encode(word, was), page);

/** The test is for a word that none of those pages' languages has, but whose bytes are a word in one of the pages. */
export async function garbledWordTest({ languages, sources, directory }, mirror) {
  const known = new Map(PAGES.map((page) => [page, new Set()]));
  for (const language of languages) {
    const pages = usualEncodings(language).flatMap(({ name }) => (known.has(name) ? name : []));
    const own = sources.filter(
      (source) => pages.length > 0 && source.language === language.id && source.role === "train",
    );
    const { contents } = await obtainAll(own, directory, () => () => true, { mirror });
    const words = contents.flatMap((content) => passagesOf(content, language)).flatMap(([text]) => wordsOf(text));
    // Word lists have garbled words too.
    for (const page of pages)
      for (const word of new Set(words)) if (readAs(word, page, page) === word) known.get(page).add(word.toLowerCase());
  }
  const isGarbled = (word) =>
    readAs(word, WESTERN, WESTERN) === word &&
    !PAGES.some((page) => known.get(page).has(word.toLowerCase())) &&
    PAGES.some((page) => known.get(page).has(readAs(word, WESTERN, page).toLowerCase()));
  return (line) => wordsOf(line).some(isGarbled);
}
