/** Bundles browser code into text that can stand inside a page. It takes the library from dist/. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "rolldown";

export const fromRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

const ENTRIES = {
  "#core": "dist/core/src/index.js",
  "#core/internal": "dist/core/src/internal.js",
  "#view": "dist/view/src/index.js",
};

/** A page that never detects can do without the `models`. */
export async function bundle(entry, { models = true } = {}) {
  const { output } = await build({
    input: fromRoot(entry),
    platform: "browser",
    tsconfig: false,
    transform: { jsx: { runtime: "automatic", importSource: "preact" } },
    plugins: [
      {
        name: "entries",
        resolveId: (id) =>
          ENTRIES[id] ? fromRoot(ENTRIES[id]) : id === "#embedded-models" && !models ? "\0none" : null,
        load: (id) => (id === "\0none" ? 'export default "";' : null),
      },
    ],
    treeshake: { moduleSideEffects: (id) => !id.startsWith(fromRoot("dist")) },
    output: { format: "iife", minify: true },
    write: false,
  });
  const [{ code, modules }] = output;
  // An HTML parser acts on these wherever they stand in a script.
  return `${licencesOf(modules)}\n${code}`.replace(/<(?=!--|\/?script)/gi, "\\x3c");
}

/** The bundled packages ask that their notices go with them. */
function licencesOf(modules) {
  const used = Object.keys(modules).filter((id) => modules[id].renderedLength > 0);
  const folders = new Set(used.flatMap((id) => /^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/.exec(id) ?? []));
  const notices = [...folders].sort().map((folder) => {
    const { name } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const file = readdirSync(folder).find((one) => /^licen[cs]e/i.test(one));
    return `${name}\n\n${readFileSync(join(folder, file), "utf8").replaceAll("\r", "").trim()}`;
  });
  return `/*!\n${notices.join("\n\n")}\n*/`;
}

export const styleOf = (path) =>
  ["packages/view/browser/shared.css", path].map((file) => readFileSync(fromRoot(file), "utf8")).join("");
