/**
 * Joins what tsc made of packages/core into the library that both packages publish:
 *
 *   index.cjs, index.mjs   the API for Node, Bun and Jest. `require` and `import` share one instance.
 *   detection.cjs          the code that detects, in one file, which starts faster than a hundred
 *   rest.cjs               all other code, which loads when it is first called
 *   module.js              all the code again as an ES module, from which a bundler can shake what is not used
 *   embedded-models.js     the one copy of the models
 *   html-tokenizer.js, gunzip.js   the parts that are used of htmlparser2 and fflate
 *   index.d.mts, types/    the declarations
 */
import { cpSync, existsSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { unpack } from "msgpackr";
import { build } from "rolldown";

const COMPILED = "dist/core/src";
const MODELS = "models/encsense.msgpack";
const DEPENDENCIES = ["iconv-lite", /^msgpackr\//];

/** The modules that the code imports, and the files that stand for them. */
const PARTS = {
  "#embedded-models": "./embedded-models.js",
  htmlparser2: "./html-tokenizer.js",
  "fflate/browser": "./gunzip.js",
};

/** The functions that are loaded at once, by their modules. So are the errors. */
const DETECTION = { createDetector: "detect/detector", detect: "detect/detector", loadModels: "model/load" };

/** Jest's jsdom environment hides these globals. */
const WEB_CLASSES = { TextDecoder: "node:util", TextEncoder: "node:util", TransformStream: "node:stream/web" };

/** The package has the code twice, and a limit on its size. Lines and functions' names stay, for stack traces. */
const SHORTER = { compress: false, mangle: { toplevel: false, keepNames: true }, codegen: { removeWhitespace: false } };

const read = (path) => readFileSync(path, "utf8");

/** Bundlers and minifiers keep a comment that opens so. */
const legalComment = (text) => `/*! @license\n${text.trim().replaceAll("*/", "* /")}\n*/\n`;

/** The licence of a package whose code is copied in. `user` is the package that depends on it. */
function licenseOf(name, user = ".") {
  const parents = createRequire(join(realpathSync(user), "package.json")).resolve.paths(name);
  const folder = parents.map((parent) => join(parent, name)).find(existsSync);
  const { version, license } = JSON.parse(read(join(folder, "package.json")));
  return `${name} ${version} (${license})\n\n${read(join(folder, "LICENSE")).trim()}\n\n`;
}

/** `entries` has the source of each file that is written, by its name. */
function bundle(dir, entries, { output, ...options }) {
  const sources = new Map(
    Object.entries(entries).map(([name, source]) => [resolve(COMPILED, `${name}.entry.js`), source]),
  );
  return build({
    input: Object.fromEntries(Object.keys(entries).map((name) => [name, resolve(COMPILED, `${name}.entry.js`)])),
    plugins: [{ name: "entries", resolveId: (id) => (sources.has(id) ? id : null), load: (id) => sources.get(id) }],
    platform: "neutral",
    tsconfig: false,
    experimental: { attachDebugInfo: "none" },
    onwarn({ message }) {
      throw new Error(message);
    },
    ...options,
    output: {
      dir,
      entryFileNames: "[name]",
      minify: SHORTER,
      comments: { legal: true, annotation: true, jsdoc: false },
      ...output,
    },
  });
}

const onPlatform = (name) => ({ alias: { "#platform": resolve(COMPILED, "platform", name) } });

const ownLicense = () => legalComment(`encsense: ${read("LICENSE")}`);

/** Returns the names of the API. */
async function writeModule(folder) {
  const { output } = await bundle(
    folder,
    { "module.js": 'export * from "./index.js";' },
    {
      resolve: onPlatform("imported.js"),
      external: [...DEPENDENCIES, ...Object.keys(PARTS)],
      output: { paths: PARTS, postBanner: ownLicense() },
    },
  );
  return output[0].exports;
}

function writeCommonJs(folder, names) {
  const index = names.map((name) => {
    const home = /^[A-Z]/.test(name) ? "errors" : DETECTION[name];
    if (home) return `export { ${name} } from "./${home}.js";`;
    return `export const ${name} = (...args) => (rest ??= require("./rest.cjs").api).${name}(...args);`;
  });
  const define = Object.entries(WEB_CLASSES).map(([name, home]) => [
    name,
    `globalThis.${name} ?? process.getBuiltinModule("${home}").${name}`,
  ]);
  const entries = {
    "index.cjs": ["let rest;", ...index].join("\n"),
    "rest.cjs":
      'export * as api from "./index.js"; export * as internal from "./internal.js"; export * as kernel from "./score/kernel/index.js";',
  };
  writeFileSync(join(folder, "index.mjs"), reexport("./index.cjs", names));
  return bundle(folder, entries, {
    resolve: onPlatform("required.js"),
    external: [...DEPENDENCIES, ...Object.values(PARTS), "./rest.cjs"],
    makeAbsoluteExternalsRelative: false,
    transform: { define: Object.fromEntries(define) },
    output: {
      format: "cjs",
      strict: true,
      // V8 reads and holds such a source in one byte a character.
      charset: "ascii",
      chunkFileNames: ({ moduleIds }) =>
        moduleIds.includes(resolve(COMPILED, "errors.js")) ? "detection.cjs" : "[name].cjs",
      postBanner: ({ isEntry }) => (isEntry ? "" : ownLicense()),
    },
  });
}

const reexport = (path, names) => `import all from "${path}";\nexport const { ${names.join(", ")} } = all;\n`;

/** `#core/internal`, for the command line and the trainer. Node parses all of a CommonJS file that is imported. */
export function writeInternal(folder) {
  writeFileSync(
    join(folder, "internal.cjs"),
    'const { internal } = require("./rest.cjs");\nmodule.exports = internal;\n',
  );
  const names = Object.keys(createRequire(import.meta.url)(resolve(folder, "internal.cjs")));
  writeFileSync(join(folder, "internal.mjs"), reexport("./internal.cjs", names));
}

function writePart(folder, from, name, licenses) {
  const output = { minify: true, postBanner: legalComment(licenses.join("")) };
  return bundle(folder, { [basename(PARTS[from])]: `export { ${name} } from "${from}";` }, { output });
}

/** The trainer must build even where the model file is missing, or older than its format. */
async function embeddedModels() {
  const compiled = (path) => import(pathToFileURL(resolve(COMPILED, path)));
  const [{ isSound }, { embed }] = await Promise.all([compiled("model/check.js"), compiled("model/embedded.js")]);
  try {
    const data = unpack(unpack(readFileSync(MODELS)).body);
    if (!isSound(data)) throw new Error("its tables do not fit together");
    return embed(data);
  } catch ({ message }) {
    console.warn(`The library has no models, since ${MODELS} cannot be used (${message}). Run "pnpm train build".`);
    return [];
  }
}

/**
 * NOTICE has the licence and the credits before its first heading. Vite strips even legal comments by default, so they
 * also open the string, which no bundler can leave out.
 */
async function writeModels(folder) {
  const [credits] = existsSync("models/NOTICE") ? read("models/NOTICE").split(/^== /m) : [""];
  const notice = `${credits}The sources and the texts of their licences are in the NOTICE of the encsense package.`;
  const base64 = (await embeddedModels()).map((part) => gzipSync(part, { level: 9 }).toString("base64")).join(" ");
  const string = JSON.stringify(`@license ${notice.replace(/[\s|]+/g, " ")} |${base64}`);
  writeFileSync(join(folder, "embedded-models.js"), `${legalComment(notice)}export default ${string};\n`);
}

/** Those that the API needs. They are marked as CommonJS, which TypeScript lets both kinds of module import. */
function writeTypes(folder) {
  const needed = new Set(["index.d.ts"]);
  for (const file of needed) {
    cpSync(join(COMPILED, file), join(folder, "types", file));
    for (const [, path] of read(join(COMPILED, file)).matchAll(/(?:from |import\()"(\.[^"]*)\.js"/g))
      needed.add(join(dirname(file), `${path}.d.ts`));
  }
  writeFileSync(join(folder, "types/package.json"), '{ "type": "commonjs" }\n');
  writeFileSync(join(folder, "index.d.mts"), 'export * from "./types/index.js";\n');
}

export async function writeLibrary(folder) {
  await writeCommonJs(folder, await writeModule(folder));
  const entities = licenseOf("entities", "node_modules/htmlparser2");
  await writePart(folder, "htmlparser2", "Tokenizer", [licenseOf("htmlparser2"), entities]);
  await writePart(folder, "fflate/browser", "gunzipSync", [licenseOf("fflate")]);
  await writeModels(folder);
  writeTypes(folder);
}
