/** Which language `--add` names, and the script that its text must be in. */
import type { LanguageData, ModelData } from "#core/internal";
import { TrainError } from "../errors.js";
import { type LanguageEntry, tagOf } from "../manifest.js";

export interface Language {
  /** The manifest's id, or a new language's tag. */
  id: string;
  tag: string | null;
  /** None for a language that the manifest lacks. */
  entry?: LanguageEntry;
  /** An ISO 15924 code. None where the tag does not tell. */
  script?: string;
}

const NAMES = new Intl.DisplayNames("en", { type: "language", fallback: "none" });

function localeOf(tag: string): Intl.Locale | undefined {
  try {
    return new Intl.Locale(
      tag
        .replace(/[.@].*/, "")
        .replaceAll("_", "-")
        .replace(/^no(?![a-z])/i, "nb"),
    );
  } catch {
    return undefined;
  }
}

const scriptOfTag = (tag: string | null): string | undefined => localeOf(tag ?? "")?.maximize().script;

/** Takes an id of the manifest, or a language tag in BCP 47 or POSIX form: zh-TW is zh-Hant, and sr-Latn is not sr. */
export function findLanguage(label: string, entries: LanguageEntry[]): Language {
  // These tags name no one language.
  const locale = /^(und|mul|zxx)\b/i.test(label) ? undefined : localeOf(label);
  const script = locale?.maximize().script;
  const entry =
    entries.find(({ id }) => id.toLowerCase() === label.toLowerCase()) ??
    entries.find(
      (one) =>
        tagOf(one) === one.id &&
        localeOf(one.id)?.language === locale?.language &&
        script !== undefined &&
        scriptOfTag(one.id) === script,
    );
  if (entry) return { id: entry.id, tag: tagOf(entry), entry, script: scriptOfTag(tagOf(entry)) };
  if (!locale?.language || !(script || NAMES.of(locale.language))) {
    const ids = entries.map(({ id }) => id).join(", ");
    throw new TrainError(`unknown language "${label}": give a BCP 47 tag, such as mi or sr-Latn, or one of ${ids}`);
  }
  const tag = script === scriptOfTag(locale.language) ? locale.language : `${locale.language}-${script}`;
  return { id: tag, tag, script };
}

/** The index of an entry's model. `modelled` has the entries that `data` was built from; their order is the same. */
export function indexOfModel(entry: LanguageEntry, modelled: LanguageEntry[], data: ModelData): number | undefined {
  const place = modelled.filter((other) => tagOf(other) === tagOf(entry)).indexOf(entry);
  const isLike = ({ tag }: LanguageData): boolean => tag === tagOf(entry);
  return [...data.languages.keys()].filter((index) => isLike(data.languages[index]))[place];
}
