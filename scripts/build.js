/** Compiles the packages into dist/, and lays out the library there and in packages/core, to be packed. */
import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, existsSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildKernel } from "./kernel.js";
import { writeInternal, writeLibrary } from "./library.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

await buildKernel();

const typescript = dirname(createRequire(import.meta.url).resolve("typescript/package.json"));
for (const folder of ["dist", "packages/core/dist"]) rmSync(folder, { recursive: true, force: true });
execFileSync(process.execPath, [join(typescript, "bin", "tsc")], { stdio: "inherit" });
chmodSync("dist/cli/src/main.js", 0o755);

await writeLibrary("dist/library");
cpSync("dist/library", "packages/core/dist", { recursive: true });
cpSync("LICENSE", "packages/core/LICENSE");
if (existsSync("models/NOTICE")) cpSync("models/NOTICE", "packages/core/NOTICE");
writeInternal("dist/library");

// dist/core is not published. This lets the pages and the benchmarks import its modules one by one.
cpSync("dist/library/embedded-models.js", "dist/core/embedded-models.js");
const imports = { "#platform": "./src/platform/imported.js", "#embedded-models": "./embedded-models.js" };
writeFileSync("dist/core/package.json", JSON.stringify({ type: "module", sideEffects: false, imports }));

// Bun would follow the paths of the root's tsconfig.json from here back into the sources.
writeFileSync("dist/tsconfig.json", "{}\n");

await import("./build-review.js");
