/** Many inputs that probably share one encoding. Each is detected as ever, under the priors that the others give it. */

import { platform } from "#platform";
import { MIN_CONFIDENCE } from "../detect/answers.js";
import { detectUnder } from "../detect/detector.js";
import { LEAST_UTF8_ODDS } from "../detect/policy.js";
import { UTF8 } from "../encoding/table.js";
import { toBytes } from "../io/input.js";
import { NO_BYTES } from "../io/pass.js";
import { type Rules, rulesFor } from "../options.js";
import type { Detection, Options } from "../types.js";
import { GroupEvidence } from "./evidence.js";
import { pagesOf } from "./pool.js";
import { summarise } from "./summary.js";

export interface GroupDetection extends Detection {
  /** Each input's answer in the light of the others, in their order. */
  members: Detection[];
}

export function detectGroup(inputs: Iterable<Uint8Array | ArrayBuffer>, options?: Options): GroupDetection {
  const rules = rulesFor(options);
  const all = listOf(inputs);
  if (all.length <= 1) {
    const alone = detectUnder(all[0] ?? NO_BYTES, rules);
    return { ...alone, members: all.map(() => alone) };
  }
  const group = detectMembers(all, rules);
  const shared = sharedOutsidePages(group.members, rules);
  if (!shared || (group.encoding !== shared && group.confidence > 0.5)) return group;
  const again = detectMembers(all, rulesFor({ ...options, declared: shared }));
  return again.encoding === shared && again.confidence > 0.5 ? again : group;
}

/** A generator may fill one buffer again and again, so what it gives is copied. */
function listOf(inputs: Iterable<Uint8Array | ArrayBuffer>): Uint8Array[] {
  if (typeof inputs !== "object" || ArrayBuffer.isView(inputs) || !inputs?.[Symbol.iterator])
    throw new TypeError("detectGroup takes an array or another iterable of inputs; detect takes one input");
  return Array.from(inputs, (input) => (Array.isArray(inputs) ? toBytes(input) : new Uint8Array(toBytes(input))));
}

function detectMembers(all: Uint8Array[], rules: Rules): GroupDetection {
  // ASCII and valid UTF-8 say nothing of a legacy page.
  const alone = all.map((bytes) =>
    (rules.allows(UTF8) ? platform.isUtf8(bytes) : platform.isAscii(bytes)) ? detectUnder(bytes, rules) : undefined,
  );
  const others = all.filter((_, at) => !alone[at]);
  const evidence = GroupEvidence.among(others, rules);
  const isUtf8 = (detection?: Detection): boolean =>
    detection?.encoding === UTF8.name && detection.confidence >= MIN_CONFIDENCE;
  const utf8 = alone.filter(isUtf8).length;
  const members = all.map((bytes, at) => {
    const own = alone[at];
    if (!evidence || (own && platform.isAscii(bytes))) return own ?? detectUnder(bytes, rules);
    const odds = (utf8 - Number(isUtf8(own)) + 0.1) / (others.length - Number(!own) + 0.1);
    return detectUnder(bytes, evidence.rulesOf(bytes, Math.max(LEAST_UTF8_ODDS, Math.min(1, odds))));
  });
  return { ...summarise(members, evidence?.main(), () => rules.models()), members };
}

/**
 * Of the encodings that are no page, as UTF-16 without a mark and EBCDIC are none, the one that the models are most often
 * sure of. It has no place in the mixture, and is tried on the other members as a label would be.
 */
function sharedOutsidePages(members: Detection[], rules: Rules): string | undefined {
  const counts = new Map<string, number>();
  for (const { encoding, method, confidence } of members)
    if (encoding && method === "model" && confidence >= MIN_CONFIDENCE)
      counts.set(encoding, (counts.get(encoding) ?? 0) + 1);
  const isOutside = (encoding: string): boolean => pagesOf({ encoding, sameAs: [] }, rules.models()).length === 0;
  const outside = [...counts].filter(([encoding]) => isOutside(encoding));
  return outside.sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1))[0]?.[0];
}
