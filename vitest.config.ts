/**
 * The tests name the sources, and are given what tsc makes of them, which Node loads by itself. Vite would put a getter
 * behind every import, under which the detector runs several times as long.
 */
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const ROOT = fileURLToPath(new URL(".", import.meta.url)).replaceAll("\\", "/");
const SOURCE = /^packages\/(\w+\/src\/.+)\.ts$/;

export default defineConfig({
  resolve: {
    alias: [
      { find: /^#(core|train|view)$/, replacement: `${ROOT}dist/$1/src/index.js` },
      { find: "#core/internal", replacement: `${ROOT}dist/core/src/internal.js` },
      { find: "#platform", replacement: `${ROOT}dist/core/src/platform/imported.js` },
    ],
  },
  plugins: [
    {
      name: "compiled",
      enforce: "pre",
      async resolveId(id, importer) {
        const path = (await this.resolve(id, importer))?.id.replace(ROOT, "") ?? "";
        return SOURCE.test(path) ? ROOT + path.replace(SOURCE, "dist/$1.js") : null;
      },
    },
  ],
  test: {
    include: ["packages/*/test/**/*.test.ts", "test/**/*.test.ts"],
    globalSetup: "test/build.ts",
    server: { deps: { external: [/\/dist\//] } },
    // With this, the compiled packages share one core with the tests, and do not take the joined library.
    execArgv: ["--conditions=encsense-unjoined"],
    // A worker keeps the packages, the models and its optimised code from file to file.
    isolate: false,
    setupFiles: "test/each-file.ts",
    unstubEnvs: true,
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
