import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createServer } from "vite";
import { describe, expect, onTestFinished, test } from "vitest";
import { BROWSER, openPage } from "./browser.js";
import { encode, encsense, folderWith, joined, POSIX, ROOT, SENTENCES } from "./support.js";

const sea = encode("海", "EUC-JP");
const ATTACK = "<img src=x onerror=\"document.title='broken'\"></script>";

describe.runIf(BROWSER)("in Chromium", () => {
  test("the scan report charts, filters, and saves a choice that convert obeys", async () => {
    const name = POSIX ? "<script>alert(1)<!--.txt" : "odd.txt";
    const cwd = folderWith({
      "t/a.txt": encode(SENTENCES.zh, "GBK"),
      "t/b.txt": "plain",
      [`t/${name}`]: joined("</b><i>\n", sea, ATTACK),
    });
    encsense(["scan", "t", "--html", "report.html"], { cwd });
    const { page, requests, errors } = await openPage(pathToFileURL(join(cwd, "report.html")).href);

    expect(await page.locator("#chart").innerText()).toMatch(/GBK\s+2\s+US-ASCII\s+1/);
    const shown = () => page.locator("#files tbody tr:visible td:first-child").allInnerTexts();
    await page.getByLabel("Filter").fill("B.TXT");
    expect(await shown()).toEqual([join("t", "b.txt")]);
    await page.getByLabel("Filter").fill("");
    await page.getByLabel("only those").check();
    expect(await shown()).toEqual([join("t", name)]);

    await page.locator(".reading", { hasText: "海<img src=x" }).click();
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button").click()]);
    await download.saveAs(join(cwd, "report.jsonl"));
    expect(encsense(["convert", "--report", "report.jsonl", "--in-place"], { cwd }).status).toBe(0);
    expect(readFileSync(join(cwd, "t", name), "utf8")).toBe(`</b><i>\n海${ATTACK}`);
    expect([await page.title(), await page.locator("img, i").count(), errors]).toEqual(["encsense scan", 0, []]);
    expect(requests.filter((url) => !url.startsWith("blob:"))).toHaveLength(1);
  });

  test("the playground ranks typed text, pasted hex and a dropped file", async () => {
    const server = await createServer({
      root: join(ROOT, "playground"),
      cacheDir: folderWith(),
      logLevel: "silent",
      server: { host: "127.0.0.1" },
    });
    onTestFinished(() => server.close());
    await server.listen();
    const { page, errors } = await openPage(server.resolvedUrls?.local[0] as string);
    const first = () =>
      expect.poll(() => page.locator(".reading, [role=alert]").first().innerText(), { timeout: 30_000 });

    await first().toMatch(/GBK.*长/s);
    expect(await page.locator(".reading").nth(1).innerText()).toMatch(/EUC-JP.*海/s);
    await page.getByLabel("Type text").fill(SENTENCES.ru);
    await page.getByLabel("saved as").selectOption("KOI8-R");
    await first().toMatch(/KOI8-R.*Поезд/s);
    await page.getByLabel("saved as").selectOption("windows-1252");
    await first().toMatch('windows-1252 has no "П"');
    await page.getByLabel("Paste hex").fill(joined(sea, ATTACK).toString("hex"));
    await first().toMatch(/GBK.*长<img/s);

    const dataTransfer = await page.evaluateHandle(
      (bytes) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([Uint8Array.from(bytes)], "a.txt"));
        return transfer;
      },
      [...encode(SENTENCES.ko, "EUC-KR")],
    );
    await page.dispatchEvent("#drop", "drop", { dataTransfer });
    await first().toMatch(/EUC-KR.*내일/s);
    expect([await page.locator("img").count(), errors]).toEqual([0, []]);
  });
});
