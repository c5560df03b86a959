import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator, Page } from "playwright-core";
import { beforeAll, describe, expect, test } from "vitest";
import { BROWSERS, button, downloaded, expectLegible, inView, openFile, PHONE, shows } from "./browser.js";
import { asciiLines, encode, folderWith, joined, ROOT, run, SENTENCES } from "./support.js";

const { ko, ru, fr, zh } = SENTENCES;
const sea = encode("海", "EUC-JP");
const MARK = "\ufeff";
const PRICES = "Artikel;Preis\r\nKäsebrötchen;2,40\r\nGrüner Tee;3,10\r\nSüßkartoffeln;4,90\r\n";
const garbled = (text: string) => Buffer.from(text).toString("latin1");

const site = folderWith();
beforeAll(() => expect(run(process.execPath, [join(ROOT, "scripts/build-playground.js"), site]).status).toBe(0));

const saved = async (within: Page | Locator) => String((await downloaded(button(within, "Save this text"))).bytes);

async function choose(page: Page, name: string, content: Uint8Array | string) {
  await page.locator("#file").setInputFiles(join(folderWith({ [name]: content }), name));
  await page.locator("[aria-busy=false]", { hasText: name }).waitFor();
}

/** Opens the box with this title. */
async function box(page: Page, title: string) {
  const section = page.locator(".box", { hasText: title });
  await section.getByText(title).click();
  return { section, field: section.getByRole("textbox"), result: section.locator(".result[aria-busy=false]") };
}

for (const { name: browser, found } of BROWSERS)
  describe.runIf(found)(`the playground in ${browser}`, () => {
    const playground = (options = {}) => openFile(join(site, "index.html"), browser, options);

    test("on a phone, a file's text and Save are on the first screen, with no figures", async () => {
      const page = await playground(PHONE);
      await inView(button(page, "Choose a file")).toBe(true);
      await choose(page, "film.srt", encode(`1\n00:00:01,000 --> 00:00:04,000\n${ru}\n\n`.repeat(50), "windows-1251"));
      await inView(page.locator(".marked").first()).toBe(true);
      await inView(button(page, "Save this text")).toBe(true);
      await shows(page.locator("main")).toMatch("This is Russian text");
      await shows(page.locator("main")).not.toMatch(/\d\.\d{3}|cf ee/);
      await expectLegible(page);
      const { name, bytes } = await downloaded(button(page, "Save this text"));
      expect([name, String(bytes).slice(0, 37)]).toEqual(["film.utf8.srt", "1\n00:00:01,000 --> 00:00:04,000\nПоезд"]);
      await page.getByLabel("Show the ranking").check();
      await shows(page.locator("main")).toMatch(/windows-1251 [01]\.\d{3}.*cf ee/s);
    });

    test("a doubtful file asks which reading looks right, and keeps the answer when it is folded", async () => {
      const page = await playground(PHONE);
      await choose(page, "title.txt", sea);
      await shows(page.locator(".verdict")).toMatch("Pick the one that looks right");
      await inView(button(page, "Save this text")).toBe(true);
      await page.locator(".reading", { hasText: "海" }).click();
      await page.getByText("title.txt").click();
      await page.locator(".excerpt").waitFor({ state: "hidden" });
      await page.getByText("title.txt").click();
      expect(await saved(page)).toBe("海");
    });

    test("a CSV gets the mark that Excel needs, unless that is declined", async () => {
      const page = await playground();
      await choose(page, "PRICES.CSV", encode(PRICES, "windows-1252"));
      expect(await saved(page)).toBe(MARK + PRICES);
      await page.getByLabel("Mark it as UTF-8 for Excel").uncheck();
      expect(await saved(page)).toBe(PRICES);
      await choose(page, "sound.csv", PRICES);
      await shows(page.locator(".verdict")).toMatch("lacks only the mark that tells Excel");
      expect(await saved(page)).toBe(MARK + PRICES);
      await choose(page, "data.json", encode(JSON.stringify(PRICES), "windows-1252"));
      expect(await saved(page)).toBe(JSON.stringify(PRICES));
    });

    test("the one Save repairs a garbled file, in UTF-8 or UTF-16", async () => {
      const page = await playground();
      const text = "Name;Ort\nMüller;Köln\nSchröder;München\n";
      await choose(page, "twice.csv", garbled(text));
      await shows(page.locator(".excerpt")).toMatch("Müller;Köln");
      expect([await button(page, "Save").count(), await saved(page)]).toEqual([1, MARK + text]);
      await page.getByLabel("Undo the garbling").uncheck();
      await shows(page.locator(".excerpt")).toMatch("MÃ¼ller");
      expect(await saved(page)).toBe(MARK + garbled(text));
      await choose(page, "wide.csv", encode(MARK + garbled(text), "UTF-16LE"));
      expect(await saved(page)).toBe(MARK + text);
      await choose(page, "cut.csv", joined(garbled(text), [0xc3]));
      expect(await saved(page)).toBe(`${MARK + text}\ufffd`);
    });

    test("a repair follows the file's format, and a doubtful one is only offered", async () => {
      const page = await playground();
      await choose(page, "data.json", String.raw`{"city": "M\u00c3\u00bcnchen"}`);
      expect(JSON.parse(await saved(page))).toEqual({ city: "München" });
      await choose(page, "reply.log", "Proszê bardzo\n");
      await shows(page.locator(".verdict")).toMatch("may be garbled");
      expect(await saved(page)).toBe("Proszê bardzo\n");
      await page.getByLabel("Undo the garbling").check();
      expect(await saved(page)).toBe("Proszę bardzo\n");
    });

    test("warns of lost letters, and of a file that may not work in UTF-8", async () => {
      const page = await playground(PHONE);
      const warnings = page.locator(".result .stack > .warning");
      for (const [name, content, warning] of [
        ["replaced.csv", "a;b\nK\ufffdse;2\n", /lost already, as in line 2: “K\ufffdse;2”/],
        ["stray.csv", joined(encode(`${zh}\n`, "GBK"), [0xb1], "\n"), /^Some bytes make no letter[^\n]*$/],
        ["inside.csv", "a;b\nK?se;2\n", /lost already, as in line 2/],
        ["words.srt", "1\n\n?????, ??? ?????\n", /lost already, as in line 3/],
        ["asking.srt", "What??? Who?Me? See a.org/?id=1 and b.php?page=2\n", /^$/],
        ["run.bat", encode(`echo ${ru}\r\n`.repeat(20), "IBM866"), /may not work in UTF-8.*Line 1/],
      ] as const) {
        await choose(page, name, content);
        await shows(warnings).toMatch(warning);
        await shows(page.locator(".verdict")).not.toMatch("lacks only");
      }
      // Save stays at the foot of the window, and must not cover that.
      await inView(warnings).toBe(true);
    });

    test("pasted mojibake is repaired, and the boxes leave each other alone", async () => {
      const page = await playground(PHONE);
      const [text, hex, trial] = [
        await box(page, "Paste garbled"),
        await box(page, "Paste hex"),
        await box(page, "Test the"),
      ];
      await text.field.focus();
      await page.keyboard.insertText("Ïðèâåò, êàê äåëà?");
      await shows(text.result).toMatch(/^Привет, как дела\?\s+windows-1251 was read as/);
      expect([await saved(text.section), await page.getByRole("alert").count()]).toEqual(["Привет, как дела?", 0]);

      await trial.field.fill(ru.repeat(100));
      await shows(trial.result).toMatch(/^windows-1251 .*cf ee e5/s);
      await hex.field.press("c");
      await shows(hex.result).toMatch("odd number");
      expect(await trial.field.inputValue()).toBe(ru.repeat(100));
      await trial.field.fill("海");
      await page.getByLabel("Saved as").selectOption("KOI8-R");
      await shows(trial.result).toMatch('KOI8-R has no "海"');
      await page.getByLabel("Saved as").selectOption("EUC-JP");
      await shows(trial.result).toMatch(/GBK.*长.*EUC-JP.*海.*b3 a4/s);
      await expectLegible(page);

      await hex.field.fill("\\xcff0e8e2e5f2");
      await shows(hex.result).toMatch(/6 bytes.*Привет/s);
      await hex.field.fill(joined(sea, "<img src=x></script>").toString("hex"));
      await page.reload();
      await shows(hex.result).toMatch("<img");
      expect(await page.locator("img").count()).toBe(0);
    });

    test("answers every dropped file, and gives its whole text under any reading", async () => {
      const page = await playground(
        browser === "chromium" ? { permissions: ["clipboard-read", "clipboard-write"] } : {},
      );
      const log = joined(`${fr}\n`, encode(`${zh}\n`, "GBK"));
      const feed = readFileSync(join(ROOT, "examples/inherited/feed.xml"));
      await page.evaluate(
        (files) => {
          const dataTransfer = new DataTransfer();
          for (const [name, bytes] of Object.entries(files))
            dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
          document.dispatchEvent(Object.assign(new Event("drop"), { dataTransfer }));
        },
        { "server.log": [...log], "feed.xml": [...feed] },
      );
      const [first, second] = ["server.log", "feed.xml"].map((hasText) => page.locator(".result", { hasText }));
      expect(await saved(second)).toMatch(/encoding="utf-8".*[а-я]/is);
      expect(await saved(first)).toBe(`${fr}\n${zh}\n`);
      await button(first, "Copy").click();
      await button(first, "Copied").waitFor();
      if (browser === "chromium")
        expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${fr}\n${zh}\n`);
      await first.getByLabel("Show the ranking").check();
      await first.getByLabel("Read as").selectOption("all in IBM437");
      expect(await saved(first)).toHaveLength(log.length);
    });

    test("long work shows how far it has got, and a file can be chosen again", async () => {
      const page = await playground();
      const rows = asciiLines(16_000_000);
      const path = join(folderWith({ "prices.txt": joined(rows, "5 ", [0x80], "\n") }), "prices.txt");
      // The page can only draw this while the work is elsewhere.
      await Promise.all([page.locator("progress[value]").waitFor(), page.locator("#file").setInputFiles(path)]);
      await page.getByLabel("Show the ranking").check();
      await page.getByLabel("Read as").selectOption("IBM437");
      await shows(page.locator(".marked")).toBe("5 Ç");
      expect((await saved(page)) === `${rows}5 Ç\n`).toBe(true);

      writeFileSync(path, encode(ko, "EUC-KR"));
      await page.locator("#file").setInputFiles(path);
      await shows(page.locator(".excerpt")).toBe(ko);
    });
  });
