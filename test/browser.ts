import type { Browser, BrowserContextOptions } from "playwright-core";
import { afterAll, onTestFinished } from "vitest";
import { BROWSER, launch } from "../scripts/browser.js";

export { BROWSER };

if (!BROWSER && process.env.CI)
  throw new Error("No Chromium was found, and in CI the browser tests may not be skipped.");
if (!BROWSER) process.stderr.write("Skipped the browser tests: no Chromium on PATH, and CHROMIUM is not set.\n");

let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close());

/** A page that lasts for one test, with what it requested and what went wrong in it. A test file has one browser. */
export async function openPage(url: string, options: BrowserContextOptions = {}) {
  browser ??= launch();
  const context = await (await browser).newContext(options);
  onTestFinished(() => context.close());
  const page = await context.newPage();
  const requests: string[] = [];
  const errors: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await page.goto(url);
  return { page, requests, errors };
}
