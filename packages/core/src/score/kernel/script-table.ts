/**
 * What a word's letters cost in all the languages of a script at once. Each trigram and each short word has a row, with
 * its cost in every language, so a word is a sum of rows. All possible rows would take gigabytes, and text uses few of
 * them: a row is gathered from the languages' own tables when it is first needed, and a full table starts again.
 */
import { Letter, Place, SHORT_WORD } from "../../model/format.js";
import { type LetterTable, owns, scoreShortWord, trigramCost } from "../../model/letter-table.js";
import { isLetterShape } from "../../model/shape.js";
import type { Language, ScriptTable } from "./layout.js";
import { CAPACITY, NO_COST, ROW_SLOT_BITS } from "./sizes.js";
import { lettersOf, tables } from "./tables.js";
import { addRows } from "./vectors.js";

const SLOTS = 1 << ROW_SLOT_BITS;
/** What an empty slot has. No row has its key, which is 0. */
const NO_ROW = 0;

/** Characters that every language takes alike, such as a letter's two cases, are one class. */
const NO_LETTER = 0;
const UNCLASSED = 0xff;
const LACKED = -1;

/** A row's key is the classes of a short word, a byte each, or those of a trigram under this. */
const TRIGRAM = UNCLASSED << 24;

/** The keys of the rows that are to be summed, and then where those start. */
const listed = new Int32Array(CAPACITY);

/** Sets the script's lanes from `at` in `costs` to `start` and the cost of some places, of which the last is no letter. */
export function spell(
  script: ScriptTable,
  places: Uint16Array,
  from: number,
  to: number,
  start: number,
  costs: Int16Array,
  at: number,
): void {
  makeRoom(script, to - from);
  const { classes } = script;
  let count = 0;
  for (let next = from, first = 0, recent = 0; next < to; next++) {
    const letter = classes[places[next]];
    if (letter === UNCLASSED) {
      classifyAll(script, places, from, to);
      spell(script, places, from, to, start, costs, at);
      return;
    }
    if (letter === NO_LETTER && count - first <= SHORT_WORD) {
      count = first;
      if (recent !== 0) listed[count++] = recent;
    } else listed[count++] = TRIGRAM | (recent << 8) | letter;
    recent = (recent << 8) | letter;
    if (letter !== NO_LETTER) continue;
    first = count;
    recent = 0;
  }
  addRows(script.rows, findRows(script, count), count, script.width, Math.min(start, NO_COST), costs, at);
}

/** Sets the first lanes of `costs` to the cost of those trigrams in the first `end` places that have no `Place.none`. */
export function spellKnown(script: ScriptTable, places: Uint16Array, end: number, costs: Int16Array): void {
  makeRoom(script, end);
  classifyAll(script, places, 0, end);
  let count = 0;
  for (let at = 0, recent = 0, known = 2; at < end; at++) {
    const letter = script.classes[places[at]];
    known = places[at] === Place.none ? -1 : recent === 0 && known >= 0 ? 2 : known + 1;
    if (known >= 2) listed[count++] = TRIGRAM | (recent << 8) | letter;
    recent = letter === NO_LETTER ? 0 : (recent << 8) | letter;
  }
  addRows(script.rows, findRows(script, count), count, script.width, 0, costs, 0);
}

function makeRoom(script: ScriptTable, rows: number): void {
  if (script.classCount === 0 || script.rowCount + rows > script.mostRows) clear(script);
}

function classifyAll(script: ScriptTable, places: Uint16Array, from: number, to: number): void {
  for (let at = from; at < to; at++) {
    if (script.classes[places[at]] !== UNCLASSED || classify(script, places[at])) continue;
    // There is no room for another class, but there is for those of any one page.
    clear(script);
    at = from - 1;
  }
}

function findRows(script: ScriptTable, count: number): Int32Array {
  const { slots, keys, width } = script;
  for (let index = 0; index < count; index++) {
    const key = listed[index];
    let slot = (Math.imul(key, 0x9e3779b1) >>> (32 - ROW_SLOT_BITS)) & (SLOTS - 1);
    while (keys[slots[slot]] !== key) {
      if (slots[slot] === NO_ROW) slots[slot] = addRow(script, key);
      else slot = (slot + 1) & (SLOTS - 1);
    }
    listed[index] = slots[slot] * width;
  }
  return listed;
}

function clear(script: ScriptTable): void {
  if (script.classCount > 0) script.slots.fill(NO_ROW, 0, SLOTS);
  else {
    script.slots = new Uint16Array(SLOTS);
    script.keys = new Int32Array(script.mostRows);
    script.rows = new Int16Array(script.mostRows * script.width);
    script.classes = new Uint8Array(tables.placeCount);
    script.letters = new Int32Array(0x100 * script.width);
  }
  script.classes.fill(UNCLASSED, 0, tables.placeCount);
  script.classCount = 1;
  script.rowCount = NO_ROW + 1;
}

/** Gives a place its class, which may be a new one. Says whether there was room for that. */
function classify(script: ScriptTable, place: number): boolean {
  const { letters, width, count, classCount } = script;
  const next = classCount * width;
  for (let lane = 0; lane < count; lane++) letters[next + lane] = letterIn(tables.byLane[script.first + lane], place);
  let found = 0;
  while (!areAlike(script, found, classCount)) found++;
  script.classes[place] = found;
  if (found === classCount && found < UNCLASSED) script.classCount++;
  return found < UNCLASSED;
}

function areAlike(script: ScriptTable, a: number, b: number): boolean {
  const { letters, width, count } = script;
  for (let lane = 0; lane < count; lane++) if (letters[a * width + lane] !== letters[b * width + lane]) return false;
  return true;
}

/** A word with another language's accent is that language's, and has no cost in a named language that lacks it. */
function letterIn(language: Language, place: number): number {
  const table = lettersOf(language);
  if (language.foreignPrior < 0 || !isAccented(place) || owns(table, place)) return table.letters[place];
  const isLookAlike =
    (table.letters[place] & 0xff) >= Letter.first &&
    (lettersOf(tables.englishPool).letters[place] & 0xff) < Letter.first;
  return isLookAlike ? table.letters[place] : LACKED;
}

export function isAccented(place: number): boolean {
  return place >= Place.first && isLetterShape(tables.shape.shapes[place]);
}

/** Returns its number. A short word has `NO_LETTER` before it, up to four classes. */
function addRow(script: ScriptTable, key: number): number {
  const { rows, letters, width, count, first } = script;
  const row = width * script.rowCount;
  script.keys[script.rowCount] = key;
  const isTrigram = (key & TRIGRAM) === TRIGRAM;
  const ofFirst = isTrigram ? NO_LETTER : (key >>> 24) * width;
  const ofSecond = ((key >> 16) & 0xff) * width;
  const ofThird = ((key >> 8) & 0xff) * width;
  const ofLast = (key & 0xff) * width;
  for (let lane = 0; lane < count; lane++) {
    const a = letters[ofFirst + lane];
    const b = letters[ofSecond + lane];
    const c = letters[ofThird + lane];
    const d = letters[ofLast + lane];
    rows[row + lane] = NO_COST;
    if ((a | b | c | d) < 0) continue;
    const table = tables.byLane[first + lane].letters as LetterTable;
    rows[row + lane] = isTrigram
      ? trigramCost(table, b & 0xff, c & 0xff, d & 0xff) + (d >> 8)
      : costOfShortWord(table, a, b, c, d);
  }
  return script.rowCount++;
}

function costOfShortWord(table: LetterTable, a: number, b: number, c: number, d: number): number {
  const word = ((a & 0xff) << 24) | ((b & 0xff) << 16) | ((c & 0xff) << 8) | (d & 0xff);
  return scoreShortWord(table, word) + (a >> 8) + (b >> 8) + (c >> 8) + (d >> 8);
}
