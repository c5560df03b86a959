/**
 * The review page of a large tree: what it costs to write, and how soon it answers.
 * Usage: pnpm bench:pages [--files N] [--page FILE]. FILE keeps the page, and if it is there already the scan is left out.
 */
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { cpus, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import iconv from "iconv-lite";
import { launch } from "../scripts/browser.js";
import { declaration } from "./inputs.js";
import { markdownTable } from "./markdown.js";

const { values: flags } = parseArgs({
  options: { files: { type: "string", default: "200000" }, page: { type: "string" } },
});
const files = Number(flags.files);
const CLI = fileURLToPath(new URL("../dist/cli/src/main.js", import.meta.url));
const megabytes = (bytes) => `${Math.round(bytes / 1e6)} MB`;

/** Of ten files, five are ASCII, two UTF-8, two in a legacy encoding, and one has a single legacy character. */
function writeTree(root) {
  const [english, french, russian, chinese] = ["eng", "fra", "rus", "cmn_hans"].map((code) => declaration(code));
  const kinds = [
    ...Array(5).fill([english.replace(/[^\0-\x7f]/g, "-"), "US-ASCII", 600]),
    ...Array(2).fill([french, "UTF-8", 600]),
    [russian, "windows-1251", 600],
    [chinese, "GBK", 300],
    [chinese.replace(/[^\p{sc=Han}]/gu, ""), "GBK", 1],
  ];
  for (let number = 0; number < files; number++) {
    const folder = join(root, `module-${Math.floor(number / 2000)}`, `package-${Math.floor(number / 50)}`);
    if (number % 50 === 0) mkdirSync(folder, { recursive: true });
    const [text, encoding, length] = kinds[number % kinds.length];
    const start = (number * 7919) % (text.length - length);
    writeFileSync(
      join(folder, `file-${number}.txt`),
      iconv.encode(`${number} ${text.slice(start, start + length)}\n`, encoding),
    );
  }
}

function scan(root, page) {
  const report = 'process.on("exit", () => console.error(JSON.stringify(process.resourceUsage())))';
  const args = ["--import", `data:text/javascript,${report}`, CLI, "scan", ".", "--html", page];
  const { stderr, status } = spawnSync(process.execPath, args, {
    cwd: root,
    stdio: ["ignore", "ignore", "pipe"],
    encoding: "utf8",
  });
  if (status !== 0 && status !== 1) throw new Error(stderr);
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(stderr.trim().split("\n").at(-1));
  return [
    ["Writing: peak memory", megabytes(maxRSS * 1024), ""],
    ["Writing: CPU time", `${((userCPUTime + systemCPUTime) / 1e6).toFixed(0)} s`, ""],
    ["The page's size", megabytes(statSync(page).size), ""],
  ];
}

async function browse(path) {
  const browser = await launch();
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(300_000);
    const session = await page.context().newCDPSession(page);
    await session.send("Performance.enable");
    const cpu = async () =>
      (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime").value;
    const rows = [];
    /** Each step ends when its result has been drawn. */
    const time = async (name, step) => {
      const [start, before] = [performance.now(), await cpu()];
      await step();
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
      rows.push([
        name,
        `${Math.round(performance.now() - start)} ms`,
        `${Math.round(((await cpu()) - before) * 1000)} ms`,
      ]);
    };
    const set = (label, value, event) =>
      page.evaluate(
        ([label, value, event]) =>
          Object.assign(document.querySelector(`[aria-label^="${label}"]`), { value }).dispatchEvent(new Event(event)),
        [label, value, event],
      );
    const press = (text) =>
      page.evaluate(
        (text) => [...document.querySelectorAll("button")].find((one) => one.textContent.startsWith(text)).click(),
        text,
      );
    const appears = (selector) => page.waitForFunction((selector) => document.querySelector(selector), selector);

    await time("Loading, until the list can be used", async () => {
      await page.goto(pathToFileURL(path).href, { waitUntil: "commit" });
      await appears(".row");
    });
    await time("Loading the rest", () => page.waitForLoadState());
    await time("Searching, with every file a match", () => set("Search", "file", "input"));
    await time("Searching, with one match", () => set("Search", `file-${files - 1}.`, "input"));
    await time("Opening that file", async () => {
      await page.evaluate(() => document.querySelector(".row").click());
      await appears(".excerpt");
    });
    await time("Choosing its encoding", () =>
      page.evaluate(() => document.querySelector(".reading :enabled:not(:checked)")?.click()),
    );
    await set("Search", "", "input");
    await time("Listing the unsettled files", () => press("Unsettled"));
    await press("All");
    await time("Filtering by encoding", () => set("Encoding", "GBK", "change"));
    await set("Choice for all", "GBK", "change");
    await time("One choice for all of those", async () => {
      await press("Apply");
      await appears("#notice button");
    });
    await time("Saving the report", async () => {
      const [download] = await Promise.all([page.waitForEvent("download"), press("Save")]);
      await download.path();
    });
    return rows;
  } finally {
    await browser.close();
  }
}

const folder = mkdtempSync(join(tmpdir(), "encsense-bench-"));
try {
  const page = flags.page ?? join(folder, "review.html");
  const known = statSync(page, { throwIfNoEntry: false });
  if (!known) writeTree(join(folder, "tree"));
  const rows = [...(known ? [] : scan(join(folder, "tree"), page)), ...(await browse(page))];
  console.log(
    `${files.toLocaleString("en")} files; Node ${process.version}, ${cpus().length} cores, load ${loadavg()[0].toFixed(1)}\n`,
  );
  console.log(markdownTable(["Step", "Measured", "CPU time of the page's thread"], rows));
} finally {
  rmSync(folder, { recursive: true });
}
