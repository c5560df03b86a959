/** What the benchmarks of groups, labels and repair share: short strings with their language, and ways to count. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { SampleCutter } from "#train";
import { declaration, GROUPS } from "./inputs.js";

export function jsonLines(folder, name) {
  const lines = gunzipSync(readFileSync(join(folder, name)))
    .toString()
    .trim()
    .split("\n");
  return lines.map((line) => JSON.parse(line));
}

/** From a folder with short.jsonl.gz; without one, cut from the Declaration. */
export function shortStrings(folder) {
  if (folder) return jsonLines(folder, "short.jsonl.gz").map((row) => ({ ...row, bytes: Buffer.from(row.hex, "hex") }));
  return Object.entries(GROUPS).flatMap(([group, members]) =>
    Object.entries(members).flatMap(([encoding, codes]) =>
      codes
        .split(" ")
        .flatMap((language) =>
          new SampleCutter(declaration(language).split("\n"))
            .cut(encoding, 60)
            .map((sample) => ({ ...sample, group, language })),
        ),
    ),
  );
}

export function shuffled(items, seed = 1) {
  const random = xoroshiro128plus(seed);
  const result = [...items];
  for (let at = result.length - 1; at > 0; at--) {
    const other = uniformInt(random, 0, at);
    [result[at], result[other]] = [result[other], result[at]];
  }
  return result;
}

export const percent = (count, total) => `${((100 * count) / total).toFixed(2)}%`;

/** In microseconds. */
export function cpuTime(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return user + system;
}
