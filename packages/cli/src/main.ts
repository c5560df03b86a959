#!/usr/bin/env node
/**
 * The command line. program.ts declares the commands; each in commands/ calls the library and prints. files/ walks
 * trees, reads, and writes safely; report/ is what `scan` finds and `convert` acts on; page/ is its HTML.
 * This file only turns an outcome into an exit status.
 */
import { CommanderError } from "commander";
import { exactArguments } from "./files/names.js";
import { program } from "./program.js";
import { complain, readerLeft, Status } from "./terminal.js";

for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE") return readerLeft();
    if (stream === process.stdout) complain(error, "standard output");
    process.exit(Status.failed);
  });
}

try {
  await program().parseAsync(exactArguments(), { from: "user" });
} catch (error) {
  if (!(error instanceof CommanderError)) complain(error);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? Status.done : Status.failed;
}
