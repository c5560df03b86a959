import { EncsenseError } from "#core";
import { type BuildOptions, build } from "#train";
import { count, print } from "../terminal.js";
import { showProgress } from "./train-progress.js";

interface Flags extends Omit<BuildOptions, "add"> {
  add?: string[];
}

export async function run(flags: Flags): Promise<void> {
  const add = flags.add?.map((addition) => {
    const [, language, path] = /^([^=]+)=(.+)$/s.exec(addition) ?? [];
    if (!path) throw new EncsenseError(`--add takes LANGUAGE=PATH, such as ja=./my-text, not "${addition}"`);
    return { language, path };
  });
  const { file, size, languages, encodings, skipped } = await build({ ...flags, add, onProgress: showProgress });
  const without = skipped.length > 0 ? `, without ${count(skipped.length, "source")} (see NOTICE)` : "";
  await print(
    `Wrote ${file}: ${count(languages, "language")} in ${count(encodings, "encoding")}, ${count(size, "byte")}${without}.`,
  );
}
