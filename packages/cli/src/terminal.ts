/** Results, messages, progress and the exit status. */
import { writeFileSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { visible } from "#view";
import { standardStats } from "./files/standard.js";

export const Status = { done: 0, needsPerson: 1, failed: 2 } as const;

/** Raises the exit status, and never lowers it. */
export function raiseStatus(status: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), status);
}

let outlivesReader = false;

/** For a command whose work is more than its output: files to convert, a page to write, a verdict to give. */
export function finishWithoutReader(): void {
  outlivesReader = true;
}

/** The reader has what it wanted, as in `encsense scan . | head`. */
export function readerLeft(): void {
  if (!outlivesReader) process.exit();
}

let toFile: boolean | undefined;

/** The data may be overwritten once this has resolved. */
export async function writeOut(data: string | Uint8Array): Promise<void> {
  progress.clear();
  if (data.length === 0) return;
  toFile ??= standardStats(1).isFile();
  // main.ts deals with an error.
  if (!toFile) return new Promise((resolve) => process.stdout.write(data, () => resolve()));
  try {
    // Node's own stream for a file takes a short write for a whole one, and so says nothing of a full disk.
    writeFileSync(process.stdout.fd, data);
  } catch (error) {
    process.stdout.emit("error", error);
  }
}

const BUFFER_LENGTH = 0x10000;

/** For many short lines, since a write of each would take longer than making it. */
export class BufferedOutput {
  private pending = "";

  async write(text: string): Promise<void> {
    this.pending += text;
    if (this.pending.length >= BUFFER_LENGTH) await this.flush();
  }

  async flush(): Promise<void> {
    const text = this.pending;
    this.pending = "";
    await writeOut(text);
  }
}

/** A line of results. */
export function print(line: string): Promise<void> {
  return printAll([line]);
}

export function printAll(lines: string[]): Promise<void> {
  return writeOut(lines.map((line) => `${visible(line)}\n`).join(""));
}

/** What became of one path, and anything to show under that. */
export function outcomeLines(outcome: string, path: string, detail: string, shown: string[] = []): string[] {
  return [`${outcome.padEnd(9)}  ${path}: ${detail}`, ...shown.map((line) => `${" ".repeat(13)}${line}`)];
}

/** A line that is not a result. */
export function note(line: string): void {
  progress.clear();
  process.stderr.write(`${visible(line)}\n`);
}

/** "no such file or directory", without Node's code, call and path around it. */
export function reasonOf(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message ?? String(error);
}

export function isSystemError(error: unknown): error is NodeJS.ErrnoException {
  return error instanceof Error && "errno" in error;
}

export function complain(error: unknown, subject = isSystemError(error) ? error.path : undefined): void {
  note(`encsense: ${subject === undefined ? "" : `${subject}: `}${reasonOf(error)}`);
  raiseStatus(Status.failed);
}

export function count(number: number, noun: string): string {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

const PROGRESS_INTERVAL_MS = 100;
let shownAt = 0;
let showing = false;

/** One line that rewrites itself, on a terminal only. */
export const progress = {
  show(text: string): void {
    if (!process.stderr.isTTY || Date.now() - shownAt < PROGRESS_INTERVAL_MS) return;
    shownAt = Date.now();
    showing = true;
    // With wrapping off, a long line stays one line.
    process.stderr.write(`\r\x1b[K\x1b[?7l${visible(text)}\x1b[?7h`);
  },
  clear(): void {
    if (showing) process.stderr.write("\r\x1b[K");
    showing = false;
  },
};
