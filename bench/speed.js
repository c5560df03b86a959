/**
 * encsense beside its peers, in one run on the same inputs.
 * Usage: pnpm bench:speed [--samples DIR] [--only short,five,unseen,files,kernel,start,bulk,size,scan,log,growth] [--peers ced,chardet]
 */
import { isUtf8 } from "node:buffer";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { detect, loadModels } from "encsense";
import iconv from "iconv-lite";
import { build } from "#train";
import { declaration, GROUPS, isLegacy, loadSamples } from "./inputs.js";
import { markdownTable } from "./markdown.js";
import { PEERS } from "./peers.js";

const { values: flags } = parseArgs({
  options: { samples: { type: "string" }, only: { type: "string" }, peers: { type: "string" } },
});
const MB = 1024 * 1024;
const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
const figure = (number) =>
  number >= 100 ? Math.round(number).toLocaleString("en") : number.toPrecision(2 + (number >= 10));

/** In a round, a job is repeated until it has run this long. The first rounds let the compiler finish its work. */
const ROUND_MS = 80;
const WARM_UP_MS = 1000;

function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function timeOf(job, leastMs) {
  const start = cpuMs();
  let runs = 0;
  for (; runs === 0 || cpuMs() - start < leastMs; runs++) job();
  return (cpuMs() - start) / runs;
}

/** The median CPU time of each job in milliseconds. They take turns, so that a busy moment falls on all alike. */
function race(jobs, rounds, warmUpMs = ROUND_MS) {
  // If the inputs' garbage is collected during a job's first calls, V8 takes its objects for long-lived ones from then on.
  globalThis.gc?.();
  for (const job of jobs) timeOf(job, warmUpMs);
  const times = Array.from({ length: rounds }, () => jobs.map((job) => timeOf(job, ROUND_MS)));
  return jobs.map((_, index) => median(times.map((round) => round[index])));
}

/** The steadiest first. jschardet's time depends on the garbage collector, and swings threefold between runs. */
const RIVALS = (flags.peers ?? "ced,chardet,jschardet")
  .split(",")
  .flatMap((wanted) => PEERS.filter(({ name }) => name === wanted));

function perInput(work, inputs, options) {
  const jobs = [(input) => detect(input, options), ...RIVALS.map(({ run }) => run)].map(
    (run) => () => inputs.forEach((input) => void run(input)),
  );
  const [ours, ...theirs] = race(jobs, 7, WARM_UP_MS).map((ms) => (ms * 1000) / inputs.length);
  const mean = inputs.reduce((sum, { length }) => sum + length, 0) / inputs.length;
  const label = `${work}, ${figure(mean)} bytes on average`;
  return RIVALS.map(({ name }, index) => [
    index ? "" : label,
    index ? "" : `${figure(ours)} µs`,
    `${name} ${figure(theirs[index])} µs`,
    speedUp(theirs[index] / ours),
  ]);
}

/** A script's table grows by what it is shown, so inputs that come again are quicker. Here each is timed only once. */
function unseen(work, inputs, earlier) {
  const [{ name, run }] = RIVALS;
  const rounds = Array.from({ length: 7 }, () => {
    const options = { models: loadModels("models") };
    return [(input) => detect(input, options), run].map((contestant) => {
      for (const input of earlier) contestant(input);
      return (timeOf(() => inputs.forEach((input) => void contestant(input)), 0) * 1000) / inputs.length;
    });
  });
  const [ours, theirs] = [0, 1].map((column) => median(rounds.map((round) => round[column])));
  return [[work, `${figure(ours)} µs`, `${name} ${figure(theirs)} µs`, speedUp(theirs / ours)]];
}

/** The same models twice: as they run here, and as they do on a host without WebAssembly. */
function kernels(work, inputs) {
  const [compiled, plain] = [loadModels("models"), loadModels("models")];
  const [withIt, without] = [compiled, plain].map((models) => {
    const options = { models };
    return () => inputs.forEach((input) => void detect(input, options));
  });
  withIt();
  const { WebAssembly } = globalThis;
  globalThis.WebAssembly = undefined;
  without();
  globalThis.WebAssembly = WebAssembly;
  const [ours, theirs] = race([withIt, without], 7, WARM_UP_MS).map((ms) => (ms * 1000) / inputs.length);
  return [work, `${figure(ours)} µs`, `without WebAssembly ${figure(theirs)} µs`, speedUp(theirs / ours)];
}

const speedUp = (ratio) => (ratio >= 1 ? `${figure(ratio)}× as fast` : `${figure(1 / ratio)}× its time`);

/** A text repeated to at most `size` bytes. */
function repeated(text, encoding, size = 64 * MB) {
  const unit = iconv.encode(text, encoding);
  return Buffer.alloc(size - (size % unit.length), unit);
}

function bulk(work, bytes, peer, run) {
  const [ours, theirs] = race([() => detect(bytes), () => run(bytes)], 7);
  return [`64 MB of ${work}`, `${figure(ours)} ms`, `${peer} ${figure(theirs)} ms`, speedUp(theirs / ours)];
}

function coldStart(name) {
  const program = `const before = process.cpuUsage();
    const library = await import("${name}");
    (library.detect ?? library.default.detect)(Buffer.from("c4e3bac3a3accac0bde7a1a3", "hex"));
    const { user, system } = process.cpuUsage(before);
    console.log(JSON.stringify([(user + system) / 1000, process.memoryUsage.rss() / ${MB}]));`;
  return JSON.parse(execFileSync(process.execPath, ["--input-type=module", "-e", program]));
}

function scanTree(files) {
  const root = mkdtempSync(join(tmpdir(), "encsense-bench-"));
  try {
    const names = Array.from({ length: 20_000 }, (_, index) => join(root, "tree", String(index % 200), `${index}.txt`));
    names.forEach((name, index) => {
      mkdirSync(join(name, ".."), { recursive: true });
      writeFileSync(name, files[index % files.length].subarray(0, 1024));
    });
    writeFileSync(join(root, "list"), names.join("\n"));
    if (spawnSync("file", ["--version"]).error) return [["`scan` of 20,000 files", "", "`file` is not installed", ""]];
    const [ours, theirs] = cpuTimes([
      [process.execPath, "dist/cli/src/main.js", "scan", "--json", join(root, "tree")],
      ["file", "-i", "-f", join(root, "list")],
    ]);
    return [
      [
        "`scan` of 20,000 files of up to 1 KB",
        `${figure(ours)} ms`,
        `\`file -i\` ${figure(theirs)} ms`,
        speedUp(theirs / ours),
      ],
    ];
  } finally {
    rmSync(root, { recursive: true });
  }
}

/** The median CPU time of each command in five runs, in milliseconds, as the shell's `times` gives it. */
function cpuTimes(commands) {
  const once = (command) => {
    // A scan that finds a doubtful file has status 1.
    const { stdout, status } = spawnSync("sh", ["-c", '"$@" >/dev/null; [ $? -lt 2 ] && times', "sh", ...command], {
      encoding: "utf8",
    });
    if (status !== 0) throw new Error(`${command.join(" ")} failed`);
    const [user, system] = [...stdout.matchAll(/(\d+)m([\d.]+)s/g)]
      .slice(2)
      .map(([, min, sec]) => 60 * min + Number(sec));
    return 1000 * (user + system);
  };
  const runs = Array.from({ length: 5 }, () => commands.map(once));
  return commands.map((_, index) => median(runs.map((run) => run[index])));
}

function largeLog(text) {
  if (spawnSync("iconv", ["--version"]).error) return [["A 120 MB GBK log", "", "`iconv` is not installed", ""]];
  const clauses = text.split(/[，。、,;；\n]/).filter(Boolean);
  const lines = Array.from({ length: 20_000 }, (_, index) => {
    const time = new Date(Date.UTC(2024, 4, 1) + index * 7919).toISOString();
    return `${time} INFO [worker-${index % 8}] ${clauses[index % clauses.length]} id=${(index * 104_729) % 100_003}\n`;
  });
  const root = mkdtempSync(join(tmpdir(), "encsense-bench-"));
  try {
    const log = join(root, "server.log");
    writeFileSync(log, repeated(lines.join(""), "GBK", 120 * MB));
    const names = ["convert", "scan", "detect"];
    const commands = names.map((name) => [process.execPath, "dist/cli/src/main.js", name, log]);
    const [theirs, ...ours] = cpuTimes([["iconv", "-f", "GBK", "-t", "UTF-8", log], ...commands]);
    return names.map((name, index) => [
      `\`${name}\` of a 120 MB GBK log`,
      `${figure(ours[index])} ms`,
      `\`iconv\` ${figure(theirs)} ms`,
      speedUp(theirs / ours[index]),
    ]);
  } finally {
    rmSync(root, { recursive: true });
  }
}

const { short, files } = await loadSamples(flags.samples);
const bytesOf = (samples) => samples.map(({ bytes }) => Buffer.from(bytes));
const [english, french, chinese] = ["eng", "fra", "cmn_hans"].map(declaration);
const ascii = english.replace(/[^\0-\x7f]/g, "");

const [someShort, legacyFiles] = [short.filter((_, index) => index % 3 === 0), files.filter(isLegacy)].map(bytesOf);

async function cutModels(only) {
  const out = mkdtempSync(join(tmpdir(), "encsense-bench-"));
  try {
    return (await build({ only, out })).models;
  } finally {
    rmSync(out, { recursive: true });
  }
}

const WORK = {
  short: () => perInput("Short legacy samples", someShort),
  async five() {
    const inputs = bytesOf(short.filter(({ group }) => group === "five"));
    return perInput("Those in five encodings, with models for only those", inputs, {
      models: await cutModels(Object.keys(GROUPS.five)),
    });
  },
  unseen: () => unseen("The same, new to the process", someShort, bytesOf(short.filter((_, index) => index % 3 !== 0))),
  files: () => perInput("Legacy files", legacyFiles),
  kernel: () => [
    kernels("Short legacy samples", someShort),
    kernels("Legacy files", legacyFiles),
    kernels("1 MB of windows-1252", [repeated(french, "cp1252", MB)]),
  ],
  start() {
    const runs = Array.from({ length: 15 }, () => [...coldStart("encsense"), ...coldStart("jschardet")]);
    const [time, memory, peerTime, peerMemory] = [0, 1, 2, 3].map((column) => median(runs.map((run) => run[column])));
    return [
      [
        "Import and first legacy answer",
        `${figure(time)} ms`,
        `jschardet ${figure(peerTime)} ms`,
        `${figure(time / peerTime)}× its time`,
      ],
      [
        "Memory of that process",
        `${figure(memory)} MB`,
        `jschardet ${figure(peerMemory)} MB`,
        `${figure(memory / peerMemory)}× its memory`,
      ],
    ];
  },
  bulk: () => [
    bulk("ASCII", repeated(ascii, "UTF-8"), "`isUtf8`", isUtf8),
    bulk("UTF-8, French", repeated(french, "UTF-8"), "`isUtf8`", isUtf8),
    bulk("UTF-8, Chinese", repeated(chinese, "UTF-8"), "`isUtf8`", isUtf8),
    bulk("GBK", repeated(chinese, "GBK"), "iconv-lite's decode", (bytes) => iconv.decode(bytes, "GBK")),
    bulk("windows-1252", repeated(french, "cp1252"), "iconv-lite's decode", (bytes) => iconv.decode(bytes, "cp1252")),
  ],
  size: () => [
    ["All models, gzipped", `${figure(gzipSync(readFileSync("models/encsense.msgpack")).length / 1024)} KiB`, "", ""],
  ],
  scan: () => scanTree(bytesOf(files)),
  log: () => largeLog(chinese),
};

const GROWTH = {
  GBK: (size) => repeated(chinese, "GBK", size),
  "All 0xFF": (size) => Buffer.alloc(size, 0xff),
  "One endless GBK line with no ASCII": (size) => repeated(chinese.replace(/[\0-\x7f]/g, ""), "GBK", size),
  "Code pages tied to the end (only é)": (size) => repeated("un café, un thé et une idée\n", "cp1252", size),
  "GBK and EUC-JP tied to the end (only kana)": (size) => repeated("ありがとう ございます\n", "EUC-JP", size),
  "UTF-8 with a stray byte in every block": (size) => {
    const bytes = repeated(french, "UTF-8", size);
    for (let at = 5000; at < bytes.length; at += 50_000) bytes[at] = 0xff;
    return bytes;
  },
};

const wanted = (name) => !flags.only || flags.only.split(",").includes(name);
console.log(`Node ${process.version}, ${process.platform} ${process.arch}, ${cpus().length} × ${cpus()[0].model}\n`);
const rows = [];
for (const name of Object.keys(WORK).filter(wanted)) rows.push(...(await WORK[name]()));
if (rows.length > 0) console.log(markdownTable(["Work, in CPU time", "encsense", "Peer", "Ratio"], rows));
if (wanted("growth")) {
  const growth = Object.entries(GROWTH).map(([name, make]) => {
    const inputs = [make(Math.round(6.4 * MB)), make(64 * MB)];
    const [small, large] = race(
      inputs.map((bytes) => () => detect(bytes)),
      5,
    );
    return [name, `${figure(small)} ms`, `${figure(large)} ms`, `${figure(large / small)}×`];
  });
  console.log(`\n${markdownTable(["Input", "6.4 MB", "64 MB", "Growth"], growth)}`);
}
