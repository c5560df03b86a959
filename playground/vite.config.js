import { fileURLToPath } from "node:url";

const built = (path) => fileURLToPath(new URL(`../dist/core/src/${path}.js`, import.meta.url));

export default {
  base: "./",
  // The built library has the models in it. The page and the renderer that it shares must use one copy of it.
  resolve: {
    alias: [
      { find: /^#core$/, replacement: built("index") },
      { find: /^#core\/(.*)$/, replacement: built("$1") },
    ],
  },
  build: { chunkSizeWarningLimit: 4000 },
};
