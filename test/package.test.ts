/** The package as a user gets it, outside the checkout. */
import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import spawn from "cross-spawn";
import { buildSync } from "esbuild";
import { publint } from "publint";
import { build, preview } from "vite";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { project } from "../packages/train/test/fixture.js";
import { BROWSER, openPage } from "./browser.js";
import { encode, folderWith, ROOT, SENTENCES } from "./support.js";

const gbk = encode(SENTENCES.zh, "GBK");
const BYTES = `Uint8Array.from(${JSON.stringify([...gbk])})`;

/** Without what pnpm tells its scripts, which would steer npm. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_registry)|NODE_PATH)/.test(name)),
);

function must(cwd: string, command: string, ...args: string[]): string {
  const { status, stdout, stderr } = spawn.sync(command, args, { cwd, env, encoding: "utf8" });
  if (status !== 0) throw new Error(`${command} ${args.join(" ")}: ${stdout}${stderr}`);
  return stdout;
}

/** Packing builds, so it is done in a copy, away from the other tests. */
function copyOfCheckout(): string {
  const copy = folderWith();
  cpSync(ROOT, copy, {
    recursive: true,
    filter: (path) => !/(^|[\\/])(node_modules|dist|\.git)$/.test(relative(ROOT, path)),
  });
  return copy;
}

function install(spec: string): string {
  const home = folderWith({ "package.json": '{"private": true}', "a.txt": gbk });
  must(home, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", spec);
  return home;
}

function expectWorking(home: string) {
  expect(must(home, "npx", "--no", "encsense", "detect", "--minimal", "a.txt")).toBe("GBK\n");
  writeFileSync(join(home, "a.mjs"), `import { detect } from "encsense"; console.log(detect(${BYTES}).encoding);`);
  writeFileSync(join(home, "a.cjs"), `console.log(require("encsense").decode(${BYTES}).text);`);
  expect(must(home, "node", "a.mjs") + must(home, "node", "a.cjs")).toBe(`GBK\n${SENTENCES.zh}\n`);
  expect(must(home, "npx", "--no", "encsense", "train", "build", "--manifest", project().manifest)).toMatch(
    "3 languages",
  );

  const typed = `import { type Detection, detect, loadModels } from "encsense";
    const detection: Detection = detect(new Uint8Array(), { models: loadModels("models") });
    // @ts-expect-error: the encoding can be null
    export const name: string = detection.encoding;`;
  writeFileSync(join(home, "a.mts"), typed);
  must(
    home,
    "node",
    join(ROOT, "node_modules/typescript/bin/tsc"),
    "--noEmit",
    "--strict",
    "--module",
    "nodenext",
    "a.mts",
  );
}

describe("from the tarball", () => {
  let tarball: string;
  let home: string;
  beforeAll(() => {
    const copy = copyOfCheckout();
    symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"), "junction");
    must(copy, "npm", "pack");
    tarball = join(copy, readdirSync(copy).find((name) => name.endsWith(".tgz")) as string);
    home = install(tarball);
  });

  test("the command, import, require and the types work", () => expectWorking(home));

  test("publint is clean, no peer comes along, and the manifest has its files", async () => {
    expect((await publint({ pack: { tarball: Uint8Array.from(readFileSync(tarball)).buffer } })).messages).toEqual([]);
    expect(readdirSync(join(home, "node_modules")).filter((name) => /chardet|^ced$|japanese/.test(name))).toEqual([]);
    const installed = join(home, "node_modules/encsense");
    const { sources } = JSON.parse(readFileSync(join(installed, "corpora-manifest.json"), "utf8"));
    expect(sources.filter(({ path }) => path && !existsSync(join(installed, path)))).toEqual([]);
  });

  test("ASCII, marks and plain UTF-8 load nothing, and no detection loads any library but msgpackr", () => {
    const program = `const { detect } = require("encsense");
      const loaded = () => Object.keys(require.cache).flatMap((path) => path.match(/msgpackr|zod|iconv-lite|htmlparser2/) ?? []);
      for (const text of ["plain", "\\ufeffmark", "Grüße, мир", "中文"]) detect(Buffer.from(text));
      console.log(JSON.stringify([loaded(), detect(${BYTES}).encoding, loaded()]));`;
    writeFileSync(join(home, "lazy.cjs"), program);
    expect(JSON.parse(must(home, "node", "lazy.cjs"))).toEqual([[], "GBK", ["msgpackr"]]);
  });

  test("a bundle that only detects has no HTML tokenizer", () => {
    const bundled = (name: string) =>
      buildSync({
        stdin: { contents: `export { ${name} } from "encsense";`, resolveDir: home },
        bundle: true,
        write: false,
      }).outputFiles[0].text.includes("htmlparser2/dist/Tokenizer");
    expect([bundled("detect"), bundled("convert")]).toEqual([false, true]);
  });

  test.each(["cjs", "esm"] as const)("an esbuild bundle for Node, as %s, runs by itself", (format) => {
    const outfile = join(folderWith(), format === "cjs" ? "out.cjs" : "out.mjs");
    const contents = `import { decode } from "encsense"; console.log(decode(${BYTES}).text);`;
    const { warnings } = buildSync({
      stdin: { contents, resolveDir: home },
      bundle: true,
      platform: "node",
      format,
      outfile,
    });
    expect([warnings, must(folderWith(), "node", outfile)]).toEqual([[], `${SENTENCES.zh}\n`]);
  });

  test.runIf(BROWSER)("a Vite build detects, converts and streams in Chromium", async () => {
    const script = `import { convert, createDecodeStream, detect } from "encsense";
      const bytes = ${BYTES};
      const { value } = await new Blob([convert(bytes, { to: "UTF-16LE" }).bytes]).stream().pipeThrough(createDecodeStream()).getReader().read();
      document.querySelector("p").textContent = [typeof Buffer, detect(bytes).encoding, value].join(" ");`;
    writeFileSync(
      join(home, "index.html"),
      `<link rel="icon" href="data:,"><p></p><script type="module">${script}</script>`,
    );
    const config = { root: home, configFile: false, logLevel: "error", preview: { host: "127.0.0.1" } } as const;
    await build(config);
    const server = await preview(config);
    onTestFinished(() => server.close());
    const { page, errors } = await openPage(server.resolvedUrls?.local[0] as string);
    await expect.poll(() => page.locator("p").innerText(), { timeout: 30_000 }).toBe(`undefined GBK ${SENTENCES.zh}`);
    expect(errors).toEqual([]);
  });
});

test("from a git URL, the command, import, require and the types work", { timeout: 600_000 }, () => {
  const copy = copyOfCheckout();
  must(copy, "git", "init", "--quiet");
  must(copy, "git", "add", ".");
  must(
    copy,
    "git",
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.org",
    "commit",
    "--quiet",
    "--no-gpg-sign",
    "-m",
    "Copy",
  );
  expectWorking(install(`git+${pathToFileURL(copy)}`));
});
