import { existsSync } from "node:fs";
import { mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { Packr } from "msgpackr";
import writeFileAtomic from "write-file-atomic";
import { loadModels, type Models } from "#core";
import {
  builtInModelData,
  type Envelope,
  FORMAT_NAME,
  FORMAT_VERSION,
  MODEL_FILE,
  type ModelData,
  Tables,
} from "#core/internal";
import { type Added, type Addition, addTexts, readAdditions } from "./adapt/additions.js";
import type { AddedText } from "./adapt/text.js";
import { compileModels } from "./compile/models.js";
import { cut } from "./cut/cut.js";
import { resolveOnly } from "./cut/only.js";
import { TrainError } from "./errors.js";
import { fit } from "./fit/fit.js";
import { mixtureOf, voicesOf } from "./fit/mixture.js";
import { BUILT_IN_MANIFEST, type LanguageEntry, type Manifest, nameOf, readManifest, type Source } from "./manifest.js";
import { noticeOf, noticeOfAdded } from "./notice.js";
import { obtainRealFiles, realSamples, realTexts } from "./real/real.js";
import { REPAIR_FILE, trainRepair } from "./repair/repair.js";
import { cleanTexts } from "./repair/texts.js";
import { obtainAll, type Stock, type StoreOptions } from "./sources/store.js";
import { blended, type Corpus, corporaOf, fileMatcher, localeOf } from "./text/corpus.js";
import { splitByPackage } from "./text/real.js";
import { mix, textOf } from "./text/text.js";

export interface BuildOptions extends StoreOptions {
  manifest?: string;
  out: string;
  /** The user's own text. */
  add?: Addition[];
  /** Keep only these encodings, for a small file. */
  only?: string[];
  /** With `add` or `only`, build from the corpora first, as `manifest` and `mirror` also ask, and not on the shipped models. */
  full?: boolean;
}

export interface BuildResult {
  file: string;
  size: number;
  models: Models;
  languages: number;
  encodings: number;
  skipped: string[];
  added: Added[];
}

/** The models that the user's text is added to. */
interface Base {
  data: ModelData;
  notice: string;
  /** The entries that have a model. */
  modelled: LanguageEntry[];
  /** The user's texts that are not in it yet. */
  rest: AddedText[];
  /** In a build from the corpora: the content of the file for `repair`, if they have what that needs. */
  repair?: (models: Models) => string | undefined;
}

const BUILT_IN_NOTICE = new URL("../../../models/NOTICE", import.meta.url);

/** Builds the models. Nothing in `out` changes unless the whole build succeeds. */
export async function build(options: BuildOptions): Promise<BuildResult> {
  const manifest = await readManifest(options.manifest ?? BUILT_IN_MANIFEST);
  const file = join(options.out, MODEL_FILE);
  const notice = join(options.out, "NOTICE");
  if (existsSync(notice) && !existsSync(file))
    throw new TrainError(`${notice} is not from a build, and would be overwritten: choose another --out`);
  // The user's own text is read first, so that a mistake in it shows at once, and is never skipped.
  const texts = await readAdditions(options.add ?? [], manifest.languages);
  const only = options.only && resolveOnly(options.only);
  const full =
    (texts.length === 0 && !only) || options.full || options.manifest !== undefined || options.mirror !== undefined;
  const base = full ? await fromCorpora(manifest, texts, options) : await shipped(manifest, texts);
  const { data: whole, added } = addTexts(base.data, base.modelled, base.rest);
  const tags = texts.map(({ language }) => language.tag);
  const data = only ? cut(whole, only, tags) : whole;

  const own = texts.flatMap(({ language, sources }) =>
    sources.map(({ path, sha256 }) => ({ source: path, language: language.id, license: "the user's own", sha256 })),
  );
  const { sources, skipped } = data.provenance;
  const bytes = packModels({ ...data, provenance: { sources: [...sources, ...own], skipped } });
  const models = loadModels(bytes);
  const repair = base.repair?.(models);

  await mkdir(options.out, { recursive: true });
  await writeFileAtomic(file, bytes);
  if (repair) await writeFileAtomic(join(options.out, REPAIR_FILE), repair);
  await writeFileAtomic(notice, base.notice + noticeOfAdded(own));
  const named = data.charsets.filter(({ name }) => !only || only.includes(name));
  const languages = new Set(
    named.flatMap((charset) => [...charset.languages].flatMap((at) => data.languages[at].tag ?? [])),
  ).size;
  return { file, size: bytes.length, models, languages, encodings: (only ?? named).length, skipped, added };
}

const hasEncodings = ({ encodings }: LanguageEntry): boolean => Object.keys(encodings).length > 0;

async function shipped({ languages }: Manifest, rest: AddedText[]): Promise<Base> {
  const notice = await readFile(BUILT_IN_NOTICE, "utf8");
  return { data: builtInModelData(), notice, modelled: languages.filter(hasEncodings), rest };
}

async function fromCorpora(manifest: Manifest, texts: AddedText[], options: BuildOptions): Promise<Base> {
  const obtain = (wanted: Source["role"]): Promise<Stock> =>
    obtainAll(
      manifest.sources.filter(({ role }) => role === wanted),
      manifest.directory,
      (source) => fileMatcher(source, manifest.languages.map(localeOf)),
      options,
    );
  const stock = await obtain("train");
  // The file for `repair` takes long, and only the shipped one is ever used, so a user's own models go without.
  const clean = texts.length > 0 || options.only ? { contents: [], skipped: [] } : await obtain("repair");
  const real = await obtainRealFiles(manifest, "fit", options);
  const allReal = realTexts(manifest, real);
  const files = splitByPackage(allReal);
  const corpora = corporaOf(manifest.languages, stock.contents, files.counted);
  const hasModel = (entry: LanguageEntry): boolean =>
    hasEncodings(entry) && blended(entry, (id) => corpora.languages.get(id)?.text ?? []).length > 0;
  // A language of the manifest that would have no model to add to is counted with the corpora.
  const counted = texts.filter(({ language }) => language.entry && !hasModel(language.entry));
  for (const { language, passages } of counted) {
    const corpus = corpora.languages.get(language.id) as Corpus;
    const parts = [corpus.text, textOf(passages)].map((text) => ({ text, weight: 1 }));
    corpora.languages.set(language.id, { ...corpus, text: mix(parts), prose: mix(parts) });
  }

  const tables = compileModels(manifest.languages, corpora, options.onProgress);
  const sources = [...stock.contents, ...real.packages].map(({ source, sha256 }) => ({
    source: nameOf(source),
    language: source.language,
    license: source.license,
    sha256,
  }));
  options.onProgress?.({ step: "fit" });
  const fitted = fit(
    new Tables(tables),
    mixtureOf(manifest.languages, corpora, realSamples(manifest, files.heldOut, files.counted)),
  );
  const all = { contents: [...stock.contents, ...clean.contents], skipped: [...stock.skipped, ...clean.skipped] };
  return {
    data: { provenance: { sources, skipped: [...stock.skipped, ...real.skipped] }, ...fitted, ...tables },
    notice: noticeOf(manifest, all, real),
    modelled: manifest.languages.filter(hasModel),
    rest: texts.filter((text) => !counted.includes(text)),
    repair: (models) => trainRepair(cleanTexts(allReal, clean.contents), voicesOf(manifest.languages, corpora), models),
  };
}

function packModels(data: ModelData): Buffer {
  const packr = new Packr({ useRecords: false });
  const body = Buffer.from(packr.pack(data));
  const envelope: Envelope = { format: FORMAT_NAME, version: FORMAT_VERSION, checksum: crc32(body), body };
  return packr.pack(envelope);
}
