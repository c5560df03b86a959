import { EncsenseError } from "#core";
import { type Added, type BuildOptions, build, type Comparison, compareInAllLanguages } from "#train";
import { percent, table } from "../table.js";
import { count, printAll } from "../terminal.js";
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
  const { file, size, models, languages, encodings, skipped, added } = await build({
    ...flags,
    add,
    onProgress: showProgress,
  });
  const without = skipped.length > 0 ? `, without ${count(skipped.length, "source")} (see NOTICE)` : "";
  const comparisons = [...added.flatMap(({ comparisons }) => comparisons), await compareInAllLanguages(models)];
  const rows = comparisons.map(({ subject, before, after }) => [
    subject,
    String(before.samples),
    percent(before),
    percent(after),
    `${before.sureAndWrong} → ${after.sureAndWrong}`,
  ]);
  await printAll([
    `Wrote ${file}: ${count(languages, "language")} in ${count(encodings, "encoding")}, ${count(size, "byte")}${without}.`,
    ...added.flatMap(remarksOn),
    ...table([["Right, beside the shipped models", "Strings", "Before", "After", "Sure and wrong"], ...rows], "lrrrr"),
    ...comparisons.filter(({ worse }) => worse).map(warningOf),
  ]);
}

function remarksOn({ language, encodings, comparisons }: Added): string[] {
  return [
    ...(encodings ? [`${language} is a new language, in ${encodings.join(", ")}.`] : []),
    ...(comparisons.length === 0
      ? [`The ${language} text has too few lines with non-ASCII letters to hold any out and measure.`]
      : []),
  ];
}

function warningOf({ subject, before, after }: Comparison): string {
  const sure = `${after.sureAndWrong} sure and wrong against ${before.sureAndWrong}`;
  return `These models are worse than the shipped ones on ${subject}: ${percent(after)} right against ${percent(before)}, and ${sure}.`;
}
