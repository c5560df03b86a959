/**
 * Compiles the scoring kernel to WebAssembly, into kernel/compiled.ts. That file is committed, so that installing from
 * git needs no compiler run, and `pnpm build` makes it again when the sources have changed. With KERNEL_NAMES=1 in the
 * environment, the functions keep their names for a profiler. Run by itself, this checks the file against the sources.
 *
 * The kernel is ordinary TypeScript. AssemblyScript is given a translation of it, in which numbers are integers and
 * arrays are addresses. A file in kernel/webassembly/ stands in for the kernel's file of the same name.
 */
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { posix } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync, gzipSync } from "node:zlib";
import { build } from "rolldown";

const SOURCE = new URL("../packages/core/src/", import.meta.url);
const ENTRY = "score/kernel/index.ts";
const HEAP = "score/kernel/webassembly/heap.ts";
const OUTPUT = new URL("score/kernel/compiled.ts", SOURCE);
const BUILTINS = "score/kernel/webassembly/builtins";
/** The kernel's own arrays lie in so many pages of 64 KiB, and the host puts the tables after them. */
const STATIC_PAGES = 24;
const OPTIONS = [
  ...["-O3", "--noAssert", "--use", "abort=", "--runtime", "stub", "--enable", "simd"],
  ...["--importMemory", "--noExportMemory", "--zeroFilledMemory", "--initialMemory", String(STATIC_PAGES)],
  ...(process.env.KERNEL_NAMES ? ["--debug"] : []),
];

/** Files of which the kernel uses only the constants. */
const CONSTANTS_ONLY = ["model/format.ts", "model/cost.ts"];
const CONSTANT = /^export const \w+(?:: number)? = (?:[\dx< a-f]+|\{[^}]*\} as const);$/gm;

const ELEMENTS = { Uint8Array: "u8", Uint16Array: "u16", Int16Array: "i16", Int32Array: "i32" };
const ARRAY = Object.keys(ELEMENTS).join("|");

const names = (list) => list.split(",").flatMap((name) => name.trim() || []);

const TRANSLATION = [
  [/\bimport type\b/g, "import"],
  [/\btype (?=\w+(?:,| \}))/g, ""],
  [/\.js";/g, '";'],
  [/^( {2}\w+) = 0;$(?<=class [^{]+\{[^{}]*)/gm, "$1: i32;"],
  // A field that may be unset would be checked at every read.
  [
    /^( {2}\w+)!: (.+);/gm,
    (_, name, type) => `${name}: ${type}${/^[A-Z]/.test(type) ? ` = changetype<${type}>(0)` : ""};`,
  ],
  // V8 inlines no WebAssembly.
  [/^(export )?(function .+\{(?:\n {2}.+){1,3}\n\})/gm, "@inline $1$2"],
  [/\bnumber\b/g, "i32"],
  [/\b(\w+)\[\]/g, "List<$1>"],
  [
    new RegExp(`(?<=^\\S.*)new (${ARRAY})\\((.+)\\);`, "gm"),
    (_, type, length) => `changetype<${type}>(memory.data((${length}) * sizeof<${ELEMENTS[type]}>(), 16));`,
  ],
  [
    new RegExp(`new (${ARRAY})\\((.+)\\);`, "g"),
    (_, type, length) => `changetype<${type}>(heap.alloc((${length}) * sizeof<${ELEMENTS[type]}>()));`,
  ],
  [/^((?:export )?let \w+): ([A-Z]\w+);/gm, "$1 = changetype<$2>(0);"],
  [
    /const \{([\w, ]+)\} = ([\w.()]+);/g,
    (_, fields, object) => `const ${names(fields).map((field) => `${field} = ${object}.${field}`)};`,
  ],
  [
    /const (\w+) = \{([^}]*)\} as const;/g,
    (_, name, members) =>
      `namespace ${name} { ${names(members)
        .map((member) => `export const ${member.replace(":", " =")};`)
        .join(" ")} }`,
  ],
];

const read = (path) => readFileSync(new URL(path, SOURCE), "utf8");

/** Keeps the lines where they are, for the compiler's messages. */
function translate(path) {
  const standIn = path.replace(/^(score\/kernel\/)(?:webassembly\/)?(.+)\.ts$/, "$1webassembly/$2.as");
  const own = standIn !== path && existsSync(new URL(standIn, SOURCE));
  let text = read(own ? standIn : path).replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, (comment) => comment.replace(/.+/g, ""));
  if (CONSTANTS_ONLY.includes(path)) text = text.match(CONSTANT).join("\n");
  if (!own) for (const [pattern, replacement] of TRANSLATION) text = text.replace(pattern, replacement);
  if (path === `${BUILTINS}.ts`) return text;
  const types = Object.entries(ELEMENTS).map(([type, element]) => `type ${type} = Numbers<${element}>;`);
  const builtins = posix.relative(posix.dirname(path), BUILTINS);
  return `import { List, Math, Numbers } from "./${builtins}"; ${types.join(" ")} ${text}`;
}

/** Every file that the entry reaches, translated. */
function gather(path, files = new Map()) {
  if (files.has(path)) return files;
  files.set(path, translate(path));
  for (const [, target] of files.get(path).matchAll(/from "(.+?)"/g))
    gather(posix.join(posix.dirname(path), `${target}.ts`), files);
  return files;
}

const sources = () => gather(HEAP, gather(ENTRY));

async function compile(files) {
  const { default: asc } = await import("assemblyscript/asc");
  let binary;
  const { error } = await asc.main([ENTRY, HEAP, "--outFile", "kernel.wasm", ...OPTIONS], {
    stderr: process.stderr,
    readFile: (path) => files.get(posix.normalize(path.replaceAll("\\", "/"))) ?? null,
    writeFile(_, content) {
      binary = content;
    },
    listFiles: () => [],
  });
  if (error) throw new Error(`the kernel does not compile; its rules are in ${ENTRY}`, { cause: error });
  return binary;
}

/** WebAssembly exports only an array's address. */
async function exportedArrays() {
  const { output } = await build({ input: fileURLToPath(new URL(ENTRY, SOURCE)), write: false });
  const kernel = await import(`data:text/javascript,${encodeURIComponent(output[0].code)}`);
  return Object.entries(kernel).filter(([, member]) => ArrayBuffer.isView(member));
}

export async function buildKernel() {
  const files = sources();
  const code = [...OPTIONS, ...files.values()].join(" ").replace(/\s+/g, " ");
  const stamp = createHash("sha256").update(code).digest("hex").slice(0, 16);
  if (existsSync(OUTPUT) && readFileSync(OUTPUT, "utf8").includes(stamp)) return;
  const base64 = gzipSync(await compile(files), { level: 9 }).toString("base64");
  const lines = [
    `// Generated by scripts/kernel.js, from sources with the hash ${stamp}.`,
    `export const STATIC_BYTES = ${STATIC_PAGES * 0x10000};`,
    "type View = new (buffer: ArrayBuffer, at: number, length: number) => ArrayBufferView;",
    "export const ARRAYS: [name: string, View: View, length: number][] = [",
    ...(await exportedArrays()).map(([name, array]) => `  ["${name}", ${array.constructor.name}, ${array.length}],`),
    "];",
    `export const BINARY: string =\n  "${base64}";`,
  ];
  writeFileSync(OUTPUT, `${lines.join("\n")}\n`);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [, base64] = /BINARY.+\s+"(.+)"/.exec(readFileSync(OUTPUT, "utf8"));
  if (!gunzipSync(Buffer.from(base64, "base64")).equals(await compile(sources())))
    throw new Error("kernel/compiled.ts is not what its sources compile to; delete it and run `pnpm build`");
  console.log("The committed kernel matches its sources.");
}
