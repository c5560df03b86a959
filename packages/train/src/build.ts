import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { Packr } from "msgpackr";
import writeFileAtomic from "write-file-atomic";
import { loadModels } from "#core";
import { type Envelope, FORMAT_NAME, FORMAT_VERSION, MODEL_FILE, type ModelData, Tables } from "#core/internal";
import { compileModels } from "./compile/models.js";
import { TrainError } from "./errors.js";
import { fit } from "./fit/fit.js";
import { mixtureOf } from "./fit/mixture.js";
import { BUILT_IN_MANIFEST, type Manifest, nameOf, readManifest, type Source } from "./manifest.js";
import { noticeOf } from "./notice.js";
import { readPassages } from "./sources/formats.js";
import { obtainAll, type StoreOptions } from "./sources/store.js";
import { corporaOf, fileMatcher, localeOf } from "./text/corpus.js";

export interface BuildOptions extends StoreOptions {
  manifest?: string;
  out: string;
  /** The user's own UTF-8 text: files or folders. */
  add?: { language: string; path: string }[];
}

export interface BuildResult {
  file: string;
  size: number;
  languages: number;
  encodings: number;
  skipped: string[];
}

/** As much as one of the large corpora. */
const ADDED_WEIGHT = 1;

/** Builds the models. Nothing in `out` changes unless the whole build succeeds. */
export async function build(options: BuildOptions): Promise<BuildResult> {
  const manifest = await readManifest(options.manifest ?? BUILT_IN_MANIFEST);
  const file = join(options.out, MODEL_FILE);
  const notice = join(options.out, "NOTICE");
  if (existsSync(notice) && !existsSync(file))
    throw new TrainError(`${notice} is not from a build, and would be overwritten: choose another --out`);
  const wants = (source: Source): ((path: string) => boolean) => fileMatcher(source, manifest.languages.map(localeOf));
  // The user's own text is read first, so that a mistake in it shows at once, and is never skipped.
  const added = await obtainAll(addedSources(manifest, options.add ?? []), ".", wants, {});
  for (const { source, files } of added.contents)
    for (const [path, bytes] of files) readPassages(source.format, path, bytes);
  const stock = await obtainAll(
    manifest.sources.filter(({ role }) => role === "train"),
    manifest.directory,
    wants,
    options,
  );
  stock.contents.push(...added.contents);

  const corpora = corporaOf(manifest.languages, stock.contents);
  const data = compileModels(manifest.languages, corpora, options.onProgress);
  const sources = stock.contents.map(({ source, sha256 }) => ({
    source: nameOf(source),
    language: source.language,
    license: source.license,
    sha256,
  }));
  options.onProgress?.({ step: "fit" });
  const fitted = fit(new Tables(data), mixtureOf(manifest.languages, corpora));
  const bytes = packModels({ provenance: { sources, skipped: stock.skipped }, ...fitted, ...data });
  loadModels(bytes);

  await mkdir(options.out, { recursive: true });
  await writeFileAtomic(file, bytes);
  await writeFileAtomic(notice, noticeOf(manifest, stock));
  const languages = new Set(data.languages.flatMap(({ tag }) => tag ?? [])).size;
  return { file, size: bytes.length, languages, encodings: data.charsets.length, skipped: stock.skipped };
}

function addedSources({ languages }: Manifest, additions: NonNullable<BuildOptions["add"]>): Source[] {
  return additions.map(({ language, path }) => {
    const id = languages.find((entry) => entry.id.toLowerCase() === language.toLowerCase())?.id;
    if (!id)
      throw new TrainError(
        `unknown language "${language}"; the manifest has ${languages.map((entry) => entry.id).join(", ")}`,
      );
    return { language: id, role: "train", format: "lines", weight: ADDED_WEIGHT, license: "the user's own", path };
  });
}

function packModels(data: ModelData): Buffer {
  const packr = new Packr({ useRecords: false });
  const body = Buffer.from(packr.pack(data));
  const envelope: Envelope = { format: FORMAT_NAME, version: FORMAT_VERSION, checksum: crc32(body), body };
  return packr.pack(envelope);
}
