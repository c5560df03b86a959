import { readFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { z } from "zod";
import { ENCODINGS, type Encoding, isLegacy } from "#core/internal";
import { TrainError } from "./errors.js";
import { FORMAT_NAMES } from "./sources/formats.js";
import { FORM_NAMES } from "./text/spelling.js";

export const BUILT_IN_MANIFEST: string = fileURLToPath(new URL("../../../corpora-manifest.json", import.meta.url));

/** Version 2 added `packages`. A manifest of version 1 has none. */
const VERSIONS = [1, 2];

/** The language of a source with a part for each language; of text in any and all of them; of symbols. */
export const EVERY_LANGUAGE = "mul";
export const ANY_LANGUAGE = "und";
export const NO_LANGUAGE = "zxx";

const MODELLED = ENCODINGS.filter((encoding) => isLegacy(encoding) && !encoding.scoredAs);

const languageSchema = z.strictObject({
  id: z.string().regex(/^[a-zA-Z][\w-]*$/),
  tag: z.string().nullable().optional(),
  share: z.number().positive().default(1),
  encodings: z.partialRecord(z.enum(MODELLED.map(({ name }) => name)), z.number().nonnegative()).default({}),
  ngrams: z.int().positive().max(1_000_000).default(3000),
  spaced: z.boolean().optional(),
  locale: z.string().optional(),
  countries: z.array(z.string().length(2)).optional(),
  spelling: z.record(z.string().min(1), z.string()).optional(),
  form: z.enum(FORM_NAMES).optional(),
  blend: z
    .array(z.strictObject({ from: z.string(), weight: z.number().positive(), form: z.enum(FORM_NAMES).optional() }))
    .optional(),
});

const sha256Schema = z.string().regex(/^[0-9a-f]{64}$/, "expected 64 lower-case hexadecimal digits");
const npmSchema = z
  .string()
  .regex(/^(@[a-z0-9][\w.-]*\/)?[a-z0-9][\w.-]*@\d+\.\d+\.\d+[\w.+-]*$/, "expected name@version");

const sourceSchema = z
  .strictObject({
    language: z.string(),
    role: z.enum(["train", "repair", "eval"]),
    format: z.enum(FORMAT_NAMES),
    weight: z.number().positive(),
    license: z.string().min(1),
    credit: z.string().optional(),
    size: z.int().nonnegative().optional(),
    sha256: sha256Schema.optional(),
    url: z.url({ protocol: /^https?$/ }).optional(),
    npm: npmSchema.optional(),
    files: z.array(z.string()).min(1).optional(),
    notice: z.string().optional(),
    path: z.string().min(1).optional(),
  })
  .superRefine((source, context) => {
    const fault = (field: string, message: string): void =>
      context.addIssue({ code: "custom", path: [field], message });
    if ([source.url, source.npm, source.path].filter(Boolean).length !== 1) {
      fault("url", "a source needs exactly one of url, npm and path");
    }
    if (!source.path && source.sha256 === undefined) fault("sha256", "a download must be pinned by its hash");
    if (!source.path && source.size === undefined) fault("size", "a download must state its size");
    if (source.npm && !source.files) fault("files", "an npm source must name the files to read");
  });

/** An npm package that real files are cut from. */
const packageSchema = z.strictObject({
  npm: npmSchema,
  part: z.enum(["fit", "sealed"]),
  /** The language of its comments and manuals. */
  language: z.string(),
  license: z.string().min(1),
  size: z.int().nonnegative(),
  sha256: sha256Schema,
});

const manifestSchema = z
  .strictObject({
    version: z.literal(VERSIONS, `this release reads versions ${VERSIONS.join(" and ")}`),
    credits: z.record(z.string(), z.string()).default({}),
    languages: z.array(languageSchema).min(1),
    sources: z.array(sourceSchema).min(1),
    packages: z.array(packageSchema).default([]),
  })
  .superRefine(({ languages, sources, packages, credits }, context) => {
    const fault = (message: string, ...path: (string | number)[]): void =>
      context.addIssue({ code: "custom", path, message });
    const ids = languages.map(({ id }) => id);
    languages.forEach(({ id, blend = [], encodings }, index) => {
      if (ids.indexOf(id) !== index) fault(`${id} is listed twice`, "languages", index, "id");
      const families = new Set(MODELLED.filter(({ name }) => name in encodings).map(({ family }) => family));
      if (families.size > 1)
        fault("expected single-byte or multi-byte encodings, not both", "languages", index, "encodings");
      blend.forEach(({ from }, part) => {
        if (!ids.includes(from)) fault(`no language has the id ${from}`, "languages", index, "blend", part, "from");
      });
    });
    sources.forEach(({ language, credit }, index) => {
      if (![...ids, EVERY_LANGUAGE, ANY_LANGUAGE, NO_LANGUAGE].includes(language)) {
        fault(`no language has the id ${language}`, "sources", index, "language");
      }
      if (credit && !(credit in credits)) fault(`${credit} is not in credits`, "sources", index, "credit");
    });
    const owners = packages.map(({ npm }) => npm.split(/\/|(?<=.)@/)[0]);
    packages.forEach(({ language, part }, index) => {
      if (!ids.includes(language)) fault(`no language has the id ${language}`, "packages", index, "language");
      if (packages[owners.indexOf(owners[index])].part !== part) {
        fault(`${owners[index]} is in both parts`, "packages", index, "part");
      }
    });
  });

export type LanguageEntry = z.infer<typeof languageSchema>;
export type Source = z.infer<typeof sourceSchema>;
export type RealPackage = z.infer<typeof packageSchema>;
/** The fields that say where some bytes are, and pin them. */
export type Location = Pick<Source, "url" | "npm" | "path" | "files" | "notice" | "size" | "sha256">;
export interface Manifest extends z.infer<typeof manifestSchema> {
  /** Local sources are relative to this. */
  directory: string;
}

export function nameOf(source: Location): string {
  return source.url ?? source.path ?? `npm:${source.npm}`;
}

export function tagOf(language: LanguageEntry): string | null {
  return language.tag === undefined ? language.id : language.tag;
}

/** The encodings that a language is usually written in, as against those in which it merely occurs. */
export function usualEncodings({ encodings }: LanguageEntry): Encoding[] {
  return MODELLED.filter(({ name }) => (encodings[name] ?? 0) >= 0.5);
}

export async function readManifest(file: string): Promise<Manifest> {
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(await readFile(file)));
  } catch (cause) {
    throw new TrainError(`cannot read the manifest ${file}: ${(cause as Error).message}`, { cause });
  }
  const result = manifestSchema.safeParse(json);
  if (result.success) return { ...result.data, directory: dirname(resolve(file)) };
  const [{ path, message }] = result.error.issues;
  throw new TrainError(`bad manifest ${file}: ${z.core.toDotPath(path) || "top level"}: ${message}`);
}
