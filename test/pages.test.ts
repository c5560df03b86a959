import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Locator, Page } from "playwright-core";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { call, tree } from "../packages/cli/test/call.js";
import { BROWSER, openPage } from "./browser.js";
import { asciiLines, CLI, encode, folderWith, joined, POSIX, ROOT, run, SENTENCES } from "./support.js";

const { zh, ko, ru, fr } = SENTENCES;
const sea = encode("海", "EUC-JP");
const MARKUP = "<img src=x onerror=\"document.title='broken'\"></script>";
const PHONE = { viewport: { width: 375, height: 700 }, colorScheme: "dark" } as const;

const shows = (locator: Locator) =>
  expect.poll(async () => (await locator.allInnerTexts()).join("\n"), { timeout: 30_000, interval: 20 });
const button = (page: Page, name: string) => page.getByRole("button", { name });

/** The page of a test must have loaded nothing, and logged no error. */
async function open(path: string, options = {}) {
  const { page, requests, errors } = await openPage(pathToFileURL(path).href, options);
  onTestFinished(() =>
    expect([errors, requests.filter((url) => !/^(blob|data):|\.html$/.test(url))]).toEqual([[], []]),
  );
  return page;
}

async function downloaded(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** How far the page is wider than the window, and the least contrast between any text and what is behind it. */
function measure(page: Page) {
  return page.evaluate(() => {
    const luminance = (colour: string) => {
      const [r, g, b] = (colour.match(/\d+/g) ?? []).map((value) => ((Number(value) / 255 + 0.055) / 1.055) ** 2.4);
      return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    };
    const behind = (element: Element): string => {
      const colour = getComputedStyle(element).backgroundColor;
      return colour.startsWith("rgba") ? behind(element.parentElement as Element) : colour;
    };
    const ratios = [...document.querySelectorAll("#page *:not(option, optgroup)")]
      .filter((element) => [...element.childNodes].some((node) => node instanceof Text && node.data.trim()))
      .map((element) => luminance(getComputedStyle(element).color) / luminance(behind(element)));
    const contrast = Math.min(...ratios.map((ratio) => Math.max(ratio, 1 / ratio)));
    return {
      overflow: document.documentElement.scrollWidth - innerWidth,
      readable: ratios.length > 9 && contrast >= 4.5,
    };
  });
}

describe.runIf(BROWSER)("the review page", () => {
  async function review(files: Record<string, Uint8Array | string>, flags: string[] = [], options = {}) {
    const folder = tree(files);
    const html = join(folderWith(), "review.html");
    await folder.here("scan", ".", "--html", html, ...flags);
    const page = await open(html, options);
    const row = (name: string) => page.locator(".row", { hasText: name });
    const show = async (name: string) => {
      await page.locator(".row[aria-expanded]").first().waitFor();
      if ((await row(name).getAttribute("aria-expanded")) === "false") await row(name).click();
      await page.locator("li.open", { hasText: name }).locator(".verdict").waitFor();
    };
    /** Does as the page says: saves the report into the folder that it names, and runs its command there. */
    const finish = async () => {
      const { name, bytes } = await downloaded(page, "Save report");
      const cwd = await page.locator("#folder").innerText();
      writeFileSync(join(cwd, name), bytes);
      const [program, ...args] = (await page.locator("#command").innerText()).split(" ");
      expect(program).toBe("encsense");
      return call(args, { cwd });
    };
    return {
      ...folder,
      html,
      page,
      row,
      show,
      finish,
      paths: page.locator(".path"),
      readAs: page.getByLabel("Read as"),
    };
  }

  test("convert does what the page shows, for every kind of file and choice", async () => {
    const files = {
      "sure.txt": encode(ru, "windows-1251"),
      "overruled.txt": encode(ru, "KOI8-R"),
      "skipped.txt": encode(fr, "windows-1252"),
      "chosen.txt": joined("</b><i>\n", sea, MARKUP),
      "undone.txt": joined(sea, "\n"),
      "cut.txt": encode(zh, "GBK").subarray(0, -1),
      "held.properties": encode(`a=${ru}`, "windows-1251"),
      "forced.properties": encode(`b=${ru}`, "windows-1251"),
      "server.log": joined(`${fr}\n`, encode(`${zh}\n`, "GBK")),
      "lines.log": joined(`${fr}\n`, encode(`${ru}\n`, "windows-1251")),
      "whole.log": joined(`${fr}\n`, encode(`${ko}\n`, "EUC-KR")),
    };
    const { page, row, show, readAs, finish, text, bytes } = await review(files, ["--min-confidence", "0.99"]);
    const lines = page.locator(".excerpt");

    await show("overruled.txt");
    await shows(lines).toBe(ru);
    await readAs.selectOption("IBM866");
    await shows(lines).toMatch(/^Ё╧┼┌─/);
    const overruled = await lines.innerText();
    await show("skipped.txt");
    await button(page, "Skip this file").click();
    await show("chosen.txt");
    await page.locator(".reading", { hasText: "EUC-JP" }).click();
    await shows(lines).toBe(`</b><i>\n海${MARKUP}`);
    await show("undone.txt");
    await readAs.selectOption("EUC-JP");
    await shows(row("undone.txt")).toMatch("To convert");
    await button(page, "Undo my choice").click();

    await show("cut.txt");
    await shows(page.locator(".verdict")).toMatch(/Not valid GBK at line 1, byte 42/);
    await shows(page.locator(".reading:has(:disabled)")).toMatch(zh.slice(0, -1));
    expect(await readAs.locator("[value=GBK]").isDisabled()).toBe(true);
    await shows(page.locator(".others .reading:has(:enabled)")).toMatch("KOI8-R");
    await show("forced.properties");
    await shows(page.locator(".verdict")).toMatch("Held back at line 1");
    await page.getByLabel("Convert it anyway").check();

    await show("lines.log");
    await readAs.selectOption("KOI8-R");
    await shows(lines).toMatch(`${fr}\nоНЕГД`);
    const mixed = await lines.innerText();
    await show("whole.log");
    await page.getByLabel("It is not mixed").check();
    await readAs.selectOption("IBM437");
    await shows(lines).toMatch("Le th├⌐├ótre");
    const whole = await lines.innerText();
    await shows(page.locator(".tabs")).toMatch(/Unsettled 3\s+To convert 7\s+Unchanged 0\s+Skipped 1/);

    expect((await finish()).out).toMatch(/7 converted.* 3 refused/);
    expect(["sure.txt", "overruled.txt", "chosen.txt", "forced.properties"].map(text)).toEqual([
      ru,
      overruled,
      `</b><i>\n海${MARKUP}`,
      `b=${ru}`,
    ]);
    expect(["server.log", "lines.log", "whole.log"].map(text)).toEqual([`${fr}\n${zh}\n`, `${mixed}\n`, `${whole}\n`]);
    for (const name of ["skipped.txt", "undone.txt", "cut.txt", "held.properties"] as const)
      expect(bytes(name)).toEqual(files[name]);
    expect([await page.title(), await page.locator("img, i").count()]).toEqual(["encsense scan", 0]);
  });

  test("the keyboard steps through the unsettled files, and no choice is lost", async () => {
    const files = { "a.txt": sea, "b.txt": sea, "c.txt": sea, "d.txt": "plain" };
    const { page, paths, html, cwd, here } = await review(files, ["--min-confidence", "1"]);
    const press = async (key: string, file: string) => {
      await page.keyboard.press(key);
      await shows(page.locator(".open:has(.verdict) .path")).toBe(file);
    };
    const fates = page.locator(".fate");
    await button(page, "Unsettled 3").click();
    await press("j", "a.txt");
    await press("2", "a.txt");
    await shows(page.locator("#chart")).toMatch(/EUC-JP\s+1/);
    await press("j", "b.txt");
    await shows(paths).toBe("b.txt\nc.txt");
    await press("k", "c.txt");
    await press("s", "c.txt");
    await button(page, "All 4").click();
    const chosen = "To convert\nUnsettled\nSkipped\nUnchanged";
    await shows(fates).toBe(chosen);

    await page.reload();
    await shows(fates).toBe(chosen);
    await page.goto("about:blank");
    await page.goBack();
    await shows(fates).toBe(chosen);

    // A later scan takes the saved choices for the files that are still the same.
    const { bytes: buffer } = await downloaded(page, "Save report");
    writeFileSync(join(cwd, "c.txt"), joined(sea, "\n"));
    await here("scan", ".", "--html", html, "--min-confidence", "1");
    await page.reload();
    await shows(page.locator("#progress")).toBe("4 files, 3 unsettled");
    const load = (buffer: Buffer) =>
      page.locator("[type=file]").setInputFiles({ name: "r.jsonl", mimeType: "", buffer });
    await load(joined(buffer, "{oops"));
    await shows(page.getByRole("alert")).toMatch("Line 5 of r.jsonl is not a record");
    await load(buffer);
    await shows(page.locator("#notice")).toMatch(/Loaded 1 choice.*Left out: 1 choice/);
    await shows(fates).toBe("To convert\nUnsettled\nUnsettled\nUnchanged");

    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("", "QuotaExceededError");
      };
    });
    await page.keyboard.press("s");
    await shows(page.getByRole("alert")).toMatch("will not keep your choices");
  });

  test("a search finds paths, and one choice applies to all that it finds", async () => {
    const many = Object.fromEntries(
      Array.from({ length: 60 }, (_, n) => [`cafe\u0301/${n}.txt`, joined(`${n} `, sea, asciiLines(6000))]),
    );
    const files = {
      ...many,
      "cafe\u0301/done.txt": fr,
      "cafe\u0301/late.txt": joined(sea, asciiLines(20_000), [0x81, 0x20]),
      "other.txt": sea,
    };
    const { page, paths, show, finish, text, bytes, shell } = await review(files, ["--min-confidence", "1"]);
    const search = page.getByLabel("Search paths");
    await search.fill("unsettled");
    await shows(page.locator("main")).toMatch("No file to show");
    await search.fill("  CAFÉ ");
    await page.getByLabel("Choice for all").selectOption("EUC-JP");
    await button(page, "Apply to 62 files").click();
    await shows(page.locator("#notice")).toMatch(/applied to 60 files.*1 file UTF-8.*1 file not valid in EUC-JP/);
    await page.locator("#notice").getByText("Undo").click();
    await shows(page.locator(".tabs")).toMatch("To convert 0");
    await button(page, "Apply to 62 files").click();
    await shows(page.locator(".tabs")).toMatch("To convert 60");
    expect(await paths.count()).toBe(50);
    await button(page, "Next page").click();
    await expect.poll(() => paths.count()).toBe(12);

    await show("late.txt");
    await page.getByLabel("Read as").selectOption("IBM437");
    await shows(page.locator(".detail")).toMatch(/left out.*This page holds [\d,]+ of the file's 20,020 bytes/s);
    const command = await page.locator(".detail code").innerText();
    if (POSIX) expect(shell(command).out).toBe(`│ñ${asciiLines(20_000)}ü `);
    await finish();
    expect([text("cafe\u0301/59.txt").slice(0, 4), text("cafe\u0301/done.txt"), bytes("other.txt")]).toEqual([
      "59 海",
      fr,
      sea,
    ]);
  });

  test.runIf(process.platform === "linux")("garbled text and names have commands that work", async () => {
    const { page, row, show, shell, text, cwd, here, html } = await review({ "-it's $HOME.txt": "SchÃ¶n und grÃ¼n\n" });
    writeFileSync(joined(`${cwd}/`, encode(`${ru}'txt`, "windows-1251")), "named");
    await here("scan", ".", "--html", html);
    await page.reload();
    await show("HOME");
    await shows(page.locator(".pairs")).toMatch("Schön und grün");
    expect(shell(await page.locator(".aside code").innerText()).status).toBe(0);
    expect(text("-it's $HOME.txt")).toBe("Schön und grün\n");

    await page.getByLabel("Search paths").fill("поезд");
    await shows(row("")).toMatch(/^\\xcf.*name not UTF-8[^\\]*$/s);
    await show("xcf");
    const command = await page.locator(".aside code").innerText();
    run("bash", ["-c", `encsense() { "$0" "$CLI" "$@"; }; ${command}`, process.execPath], { cwd, env: { CLI } });
    expect([text(`${ru}'txt`), statSync(html).mode & 0o77]).toEqual(["named", 0]);
  });

  test.runIf(POSIX)("on a phone in the dark, names stay text, in order and readable", async () => {
    const path = "אבג/דהו/<script>alert(1)<!--\u202e a rather long name.txt";
    const { page, paths } = await review({ [path]: sea, "b.txt": encode(ru, "KOI8-R"), "c.txt": "" }, [], PHONE);
    await page.locator(".excerpt").waitFor();
    expect(await paths.first().innerText()).toBe(path.replace("\u202e", "\\u202e"));
    const [first, second] = await paths
      .first()
      .locator("bdi")
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().x));
    expect(first).toBeLessThan(second);
    expect((await paths.first().boundingBox())?.width).toBeGreaterThan(200);
    expect(await measure(page)).toEqual({ overflow: 0, readable: true });
    await page.emulateMedia({ colorScheme: "light" });
    expect(await measure(page)).toEqual({ overflow: 0, readable: true });
  });
});

describe.runIf(BROWSER)("the playground", () => {
  let site: string;
  beforeAll(() => {
    site = folderWith();
    expect(run(process.execPath, [join(ROOT, "scripts/build-playground.js"), site]).status).toBe(0);
  });
  const playground = (options = {}) => open(join(site, "index.html"), options);
  const results = (page: Page) => page.locator(".result[aria-busy=false]");

  test("answers typed text and hex, and its boxes match the answer", async () => {
    const page = await playground(PHONE);
    const [text, hex] = [page.getByLabel("Type text"), page.getByLabel("Paste hex")];
    await text.fill("海");
    await shows(results(page)).toMatch('KOI8-R has no "海"');
    expect(await hex.inputValue()).toBe("");
    await page.getByLabel("saved as").selectOption("EUC-JP");
    await shows(results(page)).toMatch(/GBK.*长.*EUC-JP.*海/s);
    expect(await hex.inputValue()).toBe("b3 a4");
    expect(await measure(page)).toEqual({ overflow: 0, readable: true });
    await text.fill(ru.repeat(100));
    await shows(page.locator(".inputs")).toMatch(/The first 4,096 of [\d,]+ bytes/);

    await text.fill("Ïðèâåò, êàê äåëà?");
    await shows(page.locator(".pairs")).toMatch(/Привет, как дела\?.*windows-1251 was read as/s);
    expect(String((await downloaded(page, "Save the repaired text")).bytes)).toBe("Привет, как дела?");

    await hex.fill(Buffer.from("SchÃ¶n und grÃ¼n").toString("hex"));
    await shows(page.locator(".pairs")).toMatch("Schön und grün");
    await hex.fill("[72, 69]");
    await shows(page.getByRole("alert")).toMatch("may be decimal");
    await hex.fill("9f e1 d7 88 fb a5 90 c3 ee 81");
    await shows(results(page)).toMatch(/none of these\s+0\.\d{3}/);
    const bytes = joined(sea, MARKUP).toString("hex");
    await hex.fill(bytes);
    await page.goto("about:blank");
    await page.goBack();
    await shows(results(page)).toMatch(/Your bytes.*<img/s);
    expect([await text.inputValue(), await hex.inputValue(), await page.locator("img").count()]).toEqual([
      "",
      bytes,
      0,
    ]);
  });

  test("answers every file, and gives its whole text under any reading", async () => {
    const page = await playground({ permissions: ["clipboard-read", "clipboard-write"] });
    const examples = ["server.log", "feed.xml"].map((name) => [
      name,
      [...readFileSync(join(ROOT, "examples/inherited", name))],
    ]);
    const dataTransfer = await page.evaluateHandle((files) => {
      const transfer = new DataTransfer();
      for (const [name, bytes] of files) transfer.items.add(new File([Uint8Array.from(bytes)], name));
      return transfer;
    }, examples);
    await page.dispatchEvent("#drop", "drop", { dataTransfer });
    await shows(page.locator(".answer")).toMatch(/^Mixed: .*UTF-8.*GBK.*\nwindows-1251/);
    expect(await page.getByLabel("Type text").inputValue()).toBe("");
    await button(page, "Copy the text").last().click();
    await button(page, "Copied").waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/encoding="utf-8".*[а-я]/s);

    await page.getByLabel("It is not mixed").check();
    await page.getByLabel("Read as").first().selectOption("IBM437");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Save as UTF-8").first().click(),
    ]);
    expect([...readFileSync(await download.path(), "utf8")]).toHaveLength(examples[0][1].length);

    const rows = asciiLines(8_000_000);
    const path = join(folderWith({ "prices.csv": joined(rows, "5 ", [0x80], "\n") }), "prices.csv");
    await page.locator("#file").setInputFiles(path);
    // The page can only draw this while the work is elsewhere.
    await page.locator("[aria-busy=true]", { hasText: "prices.csv" }).getByText("Working").waitFor();
    await shows(page.locator(".marked")).toBe("5 €");
    await page.getByLabel("Read as").selectOption("IBM437");
    const saved = await downloaded(page, "Save as UTF-8");
    expect([saved.name, saved.bytes.equals(Buffer.from(`${rows}5 Ç\n`))]).toEqual(["prices.utf8.csv", true]);
    expect(page.workers()).toHaveLength(1);

    writeFileSync(path, encode(ko, "EUC-KR"));
    await page.locator("#file").setInputFiles(path);
    await shows(page.locator(".excerpt")).toBe(ko);
  });
});
