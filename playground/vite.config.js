import { fileURLToPath } from "node:url";

const built = (path) => fileURLToPath(new URL(`../dist/${path}.js`, import.meta.url));

export default {
  base: "./",
  // The built library has the models in it. The page and the renderer that it shares must use one copy of it.
  resolve: {
    alias: [
      { find: /^#(core|view)$/, replacement: built("$1/src/index") },
      { find: "#core/internal", replacement: built("core/src/internal") },
    ],
  },
  build: { chunkSizeWarningLimit: 4000 },
};
