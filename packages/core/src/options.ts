/** The caller's options, checked and resolved. */

import { findEncoding, nearestLabels, resolveEncoding } from "./encoding/labels.js";
import { ENCODINGS, type Encoding, scoredName, UTF8 } from "./encoding/table.js";
import { UnknownLabelError } from "./errors.js";
import { builtInModels } from "./model/load.js";
import { Models } from "./model/models.js";
import type { Options } from "./types.js";

export class Rules {
  /** Null: all of them. */
  private readonly allowed: ReadonlySet<Encoding> | null;
  private readonly preferredEncodings = new Set<string>();
  private readonly preferredLanguages: Intl.Locale[] = [];
  private readonly given: Models | undefined;

  constructor({ include, exclude, prefer, models }: Options) {
    this.given = models;
    this.allowed = include || exclude ? allowedBy(list("include", include), list("exclude", exclude)) : null;
    for (const label of list("prefer", prefer)) {
      const encoding = findEncoding(label);
      if (encoding) this.preferredEncodings.add(scoredName(encoding));
      else this.preferredLanguages.push(resolveLocale(label));
    }
  }

  /** Whether the priors of the models apply as they are. */
  get neutral(): boolean {
    return this.allowed === null && this.preferredEncodings.size === 0 && this.preferredLanguages.length === 0;
  }

  /** Whether the caller expects some legacy encoding, so that ordinary-looking UTF-8 is worth a second look. */
  get expectsLegacy(): boolean {
    return this.preferredEncodings.size > (this.prefersEncoding(UTF8) ? 1 : 0);
  }

  models(): Models {
    return this.given ?? builtInModels();
  }

  allows(encoding: Encoding): boolean {
    return this.allowed === null || this.allowed.has(encoding);
  }

  prefersEncoding(encoding: Encoding): boolean {
    return this.preferredEncodings.has(encoding.name);
  }

  prefersLanguage(tag: string | null): boolean {
    if (tag === null || this.preferredLanguages.length === 0) return false;
    const [language, script] = tag.split("-");
    return this.preferredLanguages.some(
      (locale) => locale.language === language && (script === undefined || locale.script === script),
    );
  }
}

function list(option: string, labels: string[] = []): string[] {
  if (!Array.isArray(labels) || labels.some((label) => typeof label !== "string")) {
    throw new TypeError(`${option} must be an array of strings`);
  }
  return labels;
}

/**
 * An encoding and those scored as it go together, as `latin1` means windows-1252 on the web. Only the larger
 * GB 18030 can be excluded by itself, since GBK is still there without it.
 */
function allowedBy(include: string[], exclude: string[]): Set<Encoding> {
  const included = include.map(resolveEncoding).map(scoredName);
  const excluded = exclude.map(resolveEncoding);
  const excludedNames = excluded
    .filter((encoding) => !encoding.scoredAs || encoding.family === "single")
    .map(scoredName);
  return new Set(
    ENCODINGS.filter(
      (encoding) =>
        (included.length === 0 || included.includes(scoredName(encoding))) &&
        !excludedNames.includes(scoredName(encoding)) &&
        !excluded.includes(encoding),
    ),
  );
}

/** Takes BCP 47 and POSIX forms. A real language that has no model is accepted, and moves nothing. */
function resolveLocale(label: string): Intl.Locale {
  try {
    const locale = new Intl.Locale(label.replace(/[.@].*/, "").replaceAll("_", "-")).maximize();
    if (locale.language === "no") return new Intl.Locale("nb");
    if (locale.script) return locale;
  } catch {
    // Not a locale either: the error below says so.
  }
  throw new UnknownLabelError(
    label,
    nearestLabels(label, ["ja", "ko", "ru", "zh-CN", "zh-TW"]),
    "encoding or language",
  );
}

const DEFAULT = new Rules({});

const MOST_REMEMBERED = 64;
const remembered = new WeakMap<object, Map<string, Rules>>();

/** A caller mostly repeats its options, and resolving them takes longer than a short detection. */
export function rulesFor(options: Options | undefined): Rules {
  if (options === undefined || options === null) return DEFAULT;
  const { include, exclude, prefer, models } = options;
  if (models !== undefined && !(models instanceof Models)) throw new TypeError("models must come from loadModels()");
  if (!(include || exclude || prefer || models)) return DEFAULT;
  const known = remembered.get(models ?? DEFAULT) ?? new Map<string, Rules>();
  const key = include || exclude || prefer ? JSON.stringify([include, exclude, prefer]) : "";
  let rules = known.get(key);
  if (!rules) {
    if (known.size === MOST_REMEMBERED) known.clear();
    rules = new Rules(options);
    remembered.set(models ?? DEFAULT, known.set(key, rules));
  }
  return rules;
}
