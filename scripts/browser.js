/** The system's Chromium, for the tests, the benchmark and the screenshots. */
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];

export const BROWSER =
  process.env.CHROMIUM ??
  NAMES.flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name))).find(
    existsSync,
  );

export function launch() {
  if (!BROWSER) throw new Error("There is no Chromium on PATH, and CHROMIUM is not set.");
  return chromium.launch({ executablePath: BROWSER });
}
