/** `train build --add`: from the user's files to models that have them, and figures on what that gains. */
import { type ModelData, Models, Tables } from "#core/internal";
import { type Comparison, compare } from "../eval/compare.js";
import type { LanguageEntry } from "../manifest.js";
import { adapt } from "./adapt.js";
import { holdOut, SHORT, stringsOf } from "./held-out.js";
import { findLanguage } from "./language.js";
import { planFor } from "./plan.js";
import { type AddedText, readAddedText } from "./text.js";

export interface Addition {
  /** An id of the manifest, or any language tag. */
  language: string;
  /** A file or a folder. */
  path: string;
}

export interface Added {
  language: string;
  /** For a language that the models lacked: the encodings that can write it. */
  encodings?: string[];
  /** On text that a trial build did not see. None where there is too little. */
  comparisons: Comparison[];
}

/** One text for each language. */
export async function readAdditions(additions: Addition[], entries: LanguageEntry[]): Promise<AddedText[]> {
  const named = additions.map(({ language, path }) => ({ language: findLanguage(language, entries), path }));
  const texts: AddedText[] = [];
  for (const language of new Map(named.map(({ language }) => [language.id, language])).values()) {
    const paths = named.filter((one) => one.language.id === language.id).map(({ path }) => path);
    texts.push(await readAddedText(language, [...new Set(paths)]));
  }
  return texts;
}

/** The models that are returned have all of the text. `modelled` has the entries that `base` was built from. */
export function addTexts(
  base: ModelData,
  modelled: LanguageEntry[],
  texts: AddedText[],
): { data: ModelData; added: Added[] } {
  if (texts.length === 0) return { data: base, added: [] };
  const parts = texts.map((text) => ({ ...text, ...holdOut(text.passages), plan: planFor(base, modelled, text) }));
  const withAll = (which: "passages" | "counted"): ModelData =>
    parts.reduce((data, part) => adapt(data, part.plan, part.language.tag, part[which]), base);
  const trial = new Models(new Tables(withAll("counted")), base, base.provenance);
  const added = parts.map(({ language: { id }, plan, heldOut }): Added => {
    const { short, longer } = stringsOf(heldOut, plan.usual);
    return {
      language: id,
      ...(plan.index === undefined && { encodings: plan.encodings.map(({ name }) => name) }),
      comparisons: [
        ...(short.length > 0 ? [compare(`held-out ${id}, up to ${SHORT} bytes`, short, trial)] : []),
        ...(longer.length > 0 ? [compare(`held-out ${id}, longer`, longer, trial)] : []),
      ],
    };
  });
  return { data: withAll("passages"), added };
}
