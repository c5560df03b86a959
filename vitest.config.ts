import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const source = (path: string): string => fileURLToPath(new URL(`packages/${path}`, import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^#(core|train|view)$/, replacement: source("$1/src/index.ts") },
      { find: "#core/internal", replacement: source("core/src/internal.ts") },
      { find: "#platform", replacement: source("core/src/platform/imported.ts") },
      { find: "#embedded-models", replacement: source("../test/embedded-models.ts") },
    ],
  },
  test: {
    include: ["packages/*/test/**/*.test.ts", "test/**/*.test.ts"],
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
