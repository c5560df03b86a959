/** Compiles the packages into dist/, and puts the model file into a module for bundlers. */
import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const typescript = dirname(createRequire(import.meta.url).resolve("typescript/package.json"));
rmSync("dist", { recursive: true, force: true });
execFileSync(process.execPath, [join(typescript, "bin", "tsc")], { stdio: "inherit" });
chmodSync("dist/cli/src/main.js", 0o755);

// There is no model file only while one is being built from nothing.
if (existsSync("models/encsense.msgpack")) {
  const base64 = readFileSync("models/encsense.msgpack", "base64");
  writeFileSync("dist/core/src/platform/embedded-models.js", `export default "${base64}";\n`);
}
