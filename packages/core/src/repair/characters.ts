/**
 * A model of the words that real files have and no language expects: formulas, drawings, rare names, letters of the wrong
 * alphabet. Each character is priced by its kind, given the kind before it, and is cheaper where the text has had one
 * like it. A name is ASCII, which the language models price, with other characters put into it.
 */

/** A character is of the first kind that it matches. The first three are ASCII. */
const KINDS = [
  /[a-z]/,
  /[A-Z]/,
  /[\0-\x7f]/,
  /(?=\p{sc=Latin})\p{Ll}/u,
  /(?=\p{sc=Latin})\p{Lu}/u,
  /(?=\p{sc=Cyrillic})\p{Ll}/u,
  /(?=\p{sc=Cyrillic})\p{Lu}/u,
  /[\p{sc=Greek}µ]/u,
  /\p{sc=Han}/u,
  /[\uff61-\uff9f]/,
  /[\u2e80-\u33ff\uff00-\uff60]/,
  /\p{sc=Hangul}/u,
  /[\p{No}\p{Lm}\p{Sk}ªº°]/u,
  /[\p{L}\p{M}\p{N}]/u,
  /\p{Cf}/u,
  /\p{Z}/u,
  /[\p{Pi}\p{Pf}‚„]/u,
  /[\p{Pd}…·•]/u,
  /\p{P}/u,
  /[\u2500-\u25ff]/,
  /\p{Sm}/u,
  /\p{Sc}/u,
  /\p{S}/u,
  /\p{Co}/u,
  /\p{Cc}/u,
  /./su,
];
export const KIND_COUNT: number = KINDS.length;
export const ASCII_KINDS = 3;
const EDGE = 2;

const knownKinds: number[] = [];

export function kindOf(code: number): number {
  knownKinds[code] ??= KINDS.findIndex((pattern) => pattern.test(String.fromCodePoint(code)));
  return knownKinds[code];
}

/** Cyrillic and Greek letters, each followed by the Latin one that it looks like. */
const LOOK_ALIKES = "АAВBЕEКKМMНHОOРPСCТTХXІIаaеeоoрpсcуyхxіiΑAΒBΕEΖZΗHΙIΚKΜMΝNΟOΡPΤTΥYΧXοo";

/** The ASCII letter that a letter is made from, or looks like. */
function baseOf(character: string): string | undefined {
  const place = LOOK_ALIKES.indexOf(character);
  return place >= 0 ? LOOK_ALIKES[place + 1] : /^[A-Za-z]/.exec(character.normalize("NFD"))?.[0];
}

export interface Transition {
  /** The kind of the character before, plus `KIND_COUNT` if that is not the first of a run that is not ASCII. */
  context: number;
  kind: number;
  code: number;
  /** What stands for the character in the word's ASCII: itself, its base if it is beside an ASCII letter, or nothing. */
  ascii: string;
}

/** One for each character of a word, and one for its end. */
export function transitionsOf(word: string): Transition[] {
  const characters = [...word, ""];
  const kinds = characters.map((character) => kindOf(character.codePointAt(0) ?? 0));
  return characters.map((character, at) => {
    const [before = EDGE, kind, after] = [kinds[at - 1], kinds[at], kinds[at + 1]];
    const inRun = before >= ASCII_KINDS && kinds[at - 2] >= ASCII_KINDS;
    const ascii = kind < ASCII_KINDS ? character : ((before < EDGE || after < EDGE) && baseOf(character)) || "";
    return { context: before + (inRun ? KIND_COUNT : 0), kind, code: character.codePointAt(0) ?? 0, ascii };
  });
}

/** A step of up to so many code points goes on with an alphabet or a table, from which some letters are left out. */
const NEAR = 8;

/** The characters that a text has had so far, but for ASCII. */
export class History {
  last: number[] = [];
  /** 1 if the last character went on in the order of the codes, 2 if it was a repeat, and otherwise 0. */
  trend = 0;

  constructor(readonly seen: Set<number> = new Set()) {}

  /** From the nearer of the last two, since capitals and small letters may take turns. */
  stepTo(code: number): number {
    return this.last.reduce((least, other) => Math.min(least, (code - other - 1) >>> 0), Infinity) + 1;
  }

  add(code: number): void {
    this.trend = code === this.last[0] ? 2 : Number(this.stepTo(code) <= NEAR);
    this.seen.add(code);
    this.last = this.last.length > 0 ? [code, this.last[0]] : [code];
  }
}

/** The numbers are costs in nats, but for `weights`. */
export interface CharacterCounts {
  /** Whether a word's ASCII letters are priced here too, as those of a formula are, and not by the language models. */
  spelt: boolean;
  /** By context, then by kind. */
  transitions: number[][];
  /** Within its kind, or within the ASCII letters: each of `characters`; and by kind, any other. */
  characters: string;
  costs: number[];
  unseen: number[];
  /** The share of each of `chancesOf`, for each `trend`. */
  weights: number[][];
}

export class CharacterModel {
  private readonly costs: Map<number, number>;
  /** By context: the probability that no ASCII follows. */
  private readonly nonAscii: number[];

  constructor(private readonly counts: CharacterCounts) {
    this.costs = new Map([...counts.characters].map((one, at) => [one.codePointAt(0) as number, counts.costs[at]]));
    this.nonAscii = counts.transitions.map((row) => row.slice(ASCII_KINDS).reduce((a, b) => a + Math.exp(-b), 0));
  }

  /**
   * The probability of a character that is not ASCII: by the counts; as one that was seen; as the last one again, or
   * one of its kind, or of its block of Unicode; as the next in order, or one soon after.
   */
  chancesOf({ context, kind, code }: Transition, history: History): number[] {
    const { seen, last } = history;
    const inKind = Math.exp(-this.costOf(code, kind));
    const counted = (Math.exp(-this.counts.transitions[context][kind]) * inKind) / this.nonAscii[context];
    const step = history.stepTo(code);
    const again = seen.size === 0 ? counted : Number(seen.has(code)) / seen.size;
    if (last.length === 0) return [counted, again, counted, counted, counted, counted, counted];
    const [ofKind, ofBlock] = [kind === kindOf(last[0]) ? inKind : 0, Number(code >> 7 === last[0] >> 7) / 0x80];
    const [next, soon] = [Number(step === 1) / last.length, Number(step <= NEAR) / NEAR / last.length];
    return [counted, again, Number(code === last[0]), ofKind, ofBlock, next, soon];
  }

  /** A word's ASCII, and in nats what the word costs beyond that. */
  read(word: string, history: History): { ascii: string; cost: number } {
    const { transitions, weights, spelt } = this.counts;
    const result = { ascii: "", cost: 0 };
    for (const transition of transitionsOf(word)) {
      const { context, kind, code } = transition;
      const ascii = spelt && kind !== EDGE ? "" : transition.ascii;
      result.ascii += ascii;
      if (kind < ASCII_KINDS) {
        if (spelt || context >= ASCII_KINDS) result.cost += transitions[context][kind];
        if (spelt && kind !== EDGE) result.cost += this.costOf(code, kind);
        continue;
      }
      const shares = weights[history.trend];
      const chance = this.chancesOf(transition, history).reduce((sum, one, at) => sum + one * shares[at], 0);
      history.add(code);
      // The language models charge for the base letter, so only the choice among its forms is left to pay.
      const paid = ascii === "" ? 0 : this.costOf(ascii.toLowerCase().charCodeAt(0), 0);
      result.cost += Math.max(0, -Math.log(chance * this.nonAscii[context]) - paid);
    }
    return result;
  }

  private costOf(code: number, kind: number): number {
    return this.costs.get(code) ?? this.counts.unseen[kind];
  }
}
