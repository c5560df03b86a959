/** One Detection for a whole group, from those of its members. */
import { WORTH_LISTING } from "../detect/answers.js";
import { resolveEncoding } from "../encoding/labels.js";
import { ENCODINGS, isLegacy } from "../encoding/table.js";
import type { Models } from "../model/models.js";
import type { Candidate, Detection } from "../types.js";
import type { Distribution } from "./mixture.js";

/** Members that have the same candidates, their confidences aside. */
interface Kind {
  first: Detection;
  count: number;
  confidence: number;
  /** For each candidate, all the names that give its text. */
  readings: Set<string>[];
}

/** An answer for the group, and the kinds of member that it reads as they do themselves. */
interface Answer {
  candidate: Candidate;
  kinds: Kind[];
}

const countOf = (kinds: Kind[]): number => kinds.reduce((sum, { count }) => sum + count, 0);

function kindsOf(members: Detection[]): Kind[] {
  const kinds = new Map<string, Kind>();
  for (const member of members) {
    const key = member.candidates.map(({ encoding, sameAs }) => `${encoding},${sameAs}`).join(" ");
    let kind = kinds.get(key);
    if (!kind) {
      const readings = member.candidates.map(({ encoding, sameAs }) => namesOf([encoding, ...sameAs]));
      kind = { first: member, count: 0, confidence: 0, readings };
      kinds.set(key, kind);
    }
    kind.count++;
    kind.confidence += member.confidence;
  }
  return [...kinds.keys()].sort().map((key) => kinds.get(key) as Kind);
}

/** A member with a four-byte sequence is named gb18030, and was scored as GBK. */
function namesOf(names: string[]): Set<string> {
  const { scoredAs } = resolveEncoding(names[0]);
  return new Set(scoredAs ? [...names, scoredAs] : names);
}

/**
 * The confidence is that of the group's main encoding, times the share of the members that are in it. ASCII is in all of
 * them and binary data in none, so neither counts while there is other text.
 */
export function summarise(members: Detection[], main: Distribution | undefined, models: () => Models): Detection {
  const counted = members.filter(({ encoding, method }) => encoding !== null && method !== "ascii");
  if (counted.length === 0) {
    const telling =
      members.find(({ method }) => method === "none") ?? members.find(({ encoding }) => encoding !== null);
    return { ...(telling ?? members[0]) };
  }
  const kinds = kindsOf(counted);
  const total = counted.length + members.filter(({ method }) => method === "none").length;
  const answers = main ? mainAnswers(kinds, main, models(), total) : [];
  const rest = kinds.filter((kind) => !answers[0]?.kinds.includes(kind));
  for (const encoding of new Set(rest.map(({ first }) => first.encoding))) {
    const own = rest.filter(({ first }) => first.encoding === encoding);
    const confidence = own.reduce((sum, kind) => sum + kind.confidence, 0) / total;
    const known = answers.find(({ candidate }) => candidate.encoding === encoding);
    const [best] = own[0].first.candidates;
    const sameAs = best.sameAs.filter((name) => own.every(({ readings }) => readings[0].has(name)));
    if (known) known.candidate.confidence += confidence;
    else answers.push({ candidate: { ...best, confidence, sameAs }, kinds: own });
  }
  answers.sort((a, b) => b.candidate.confidence - a.candidate.confidence);
  const candidates = answers
    .map(({ candidate }) => candidate)
    .filter(({ confidence }, at) => at === 0 || confidence >= WORTH_LISTING);
  const { encoding, confidence, language } = candidates[0];
  const agreeing = counted.filter(
    ({ candidates: [best] }) => best.encoding === encoding || best.sameAs.includes(encoding),
  );
  const bom = agreeing.length > 0 && agreeing.every((member) => member.bom);
  const method = bom ? "bom" : (agreeing.find((member) => !member.bom)?.method ?? "model");
  const damaged = agreeing.flatMap(({ malformed }) => malformed ?? []);
  const detection = { encoding, confidence, language, method, bom, candidates };
  if (damaged.length === 0) return detection;
  return { ...detection, malformed: { ...damaged[0], count: damaged.reduce((sum, { count }) => sum + count, 0) } };
}

/** The likely main pages, best first. Those that read every member alike are one answer. */
function mainAnswers(kinds: Kind[], { probabilities }: Distribution, { tables }: Models, total: number): Answer[] {
  const width = tables.languages.length;
  const rows = tables.pages.map(({ index }) => probabilities.subarray(index * width, (index + 1) * width));
  const chances = rows.map((row) => row.reduce((sum, chance) => sum + chance));
  let pages = tables.pages.toSorted((a, b) => chances[b.index] - chances[a.index]);
  const answers: Answer[] = [];
  let unnamed = ENCODINGS;
  while (pages.length > 0 && chances[pages[0].index] >= WORTH_LISTING / 10) {
    const { encoding, index } = pages[0];
    const listed = kinds.flatMap(({ readings }) => readings.filter((names) => names.has(encoding.name)));
    const alike = unnamed.filter(
      (row) => row === encoding || (isLegacy(row) && listed.length > 0 && listed.every((names) => names.has(row.name))),
    );
    const own = kinds.filter(({ readings }) => readings[0].has(encoding.name));
    const name = own.find(({ first }) => first.encoding === encoding.fourByteForm)?.first.encoding ?? encoding.name;
    const confidence = pages.reduce((sum, page) => sum + (alike.includes(page.encoding) ? chances[page.index] : 0), 0);
    const { tag } = tables.languages[rows[index].indexOf(Math.max(...rows[index]))];
    const sameAs = name === encoding.name ? alike.map((row) => row.name).filter((other) => other !== name) : [];
    answers.push({ candidate: { encoding: name, confidence, language: tag, sameAs }, kinds: own });
    unnamed = unnamed.filter((row) => !alike.includes(row));
    pages = pages.filter((page) => !alike.includes(page.encoding));
  }
  answers.sort((a, b) => b.candidate.confidence - a.candidate.confidence);
  for (const { candidate } of answers)
    candidate.confidence = (Math.min(1 - 1e-9, candidate.confidence) * countOf(answers[0].kinds)) / total;
  return answers;
}
