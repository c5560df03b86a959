import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { onTestFinished } from "vitest";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];

export const BROWSER =
  process.env.CHROMIUM ??
  NAMES.flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name))).find(
    existsSync,
  );

if (!BROWSER && process.env.CI)
  throw new Error("No Chromium was found, and in CI the browser tests may not be skipped.");
if (!BROWSER) process.stderr.write("Skipped the browser tests: no Chromium on PATH, and CHROMIUM is not set.\n");

/** A page that lasts for one test, with what it requested and what went wrong in it. */
export async function openPage(url: string) {
  const browser = await chromium.launch({ executablePath: BROWSER });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const requests: string[] = [];
  const errors: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await page.goto(url);
  return { page, requests, errors };
}
