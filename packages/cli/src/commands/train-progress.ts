import type { Progress } from "#train";
import { note, progress } from "../terminal.js";

const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);

/** On a terminal, a line that rewrites itself; in a log, a line for each download. */
export function showProgress(event: Progress): void {
  if (event.step === "skip") note(`Skipped ${event.source}: ${event.reason}`);
  else if (event.step === "count") progress.show(`Counting ${event.language} (${event.done + 1} of ${event.total})`);
  else if (event.step === "fit") progress.show("Fitting the prices");
  else if (process.stderr.isTTY)
    progress.show(`${megabytes(event.received)} of ${megabytes(event.size)} MB  ${event.source}`);
  else if (event.received === 0) note(`Downloading ${event.source} (${megabytes(event.size)} MB)`);
}
