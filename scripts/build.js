/** Compiles the packages into dist/, joins the library for Node, and puts the model file into a module for bundlers. */
import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "rolldown";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const typescript = dirname(createRequire(import.meta.url).resolve("typescript/package.json"));
rmSync("dist", { recursive: true, force: true });
execFileSync(process.execPath, [join(typescript, "bin", "tsc")], { stdio: "inherit" });
chmodSync("dist/cli/src/main.js", 0o755);

// Node takes a millisecond to load a module, which for the library's hundred is most of its start-up. The joined files
// stand beside platform/node.js, since they find the models by the same relative path.
await build({
  input: { encsense: "dist/core/src/index.js", internal: "dist/core/src/internal.js" },
  output: { dir: "dist/core/src/platform", entryFileNames: "[name].node.js", chunkFileNames: "shared.node.js" },
  resolve: { conditionNames: ["node"] },
  tsconfig: false,
});

// There is no model file only while one is being built from nothing.
if (existsSync("models/encsense.msgpack")) {
  const base64 = readFileSync("models/encsense.msgpack", "base64");
  writeFileSync("dist/core/src/platform/embedded-models.js", `export default "${base64}";\n`);
}
