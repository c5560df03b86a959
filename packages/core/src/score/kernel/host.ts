/** What the kernel asks of its caller. In WebAssembly these are imports: see webassembly/host.as. */
import type { CharacterTable } from "../../model/character-table.js";
import type { CodeTable } from "../../model/code-table.js";
import type { LetterTable } from "../../model/letter-table.js";

export interface Host {
  /** A table is unpacked when it is first needed, so that rare ones cost ordinary input nothing. */
  loadLetters(language: number): LetterTable;
  loadCharacters(language: number): CharacterTable;
  loadPlaces(page: number): Uint16Array;
  loadCodes(page: number): CodeTable;
  /** One number of `Tables.ownersOf`. */
  loadOwners(place: number, part: number): number;
  /** The `Validity` of all of the input under a page, or as UTF-8 for -1. */
  validate(page: number): number;
}

export let loadLetters: Host["loadLetters"];
export let loadCharacters: Host["loadCharacters"];
export let loadPlaces: Host["loadPlaces"];
export let loadCodes: Host["loadCodes"];
export let loadOwners: Host["loadOwners"];
export let validate: Host["validate"];

export function useHost(host: Host): void {
  ({ loadLetters, loadCharacters, loadPlaces, loadCodes, loadOwners, validate } = host);
}
