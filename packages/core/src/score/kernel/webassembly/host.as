import { CharacterTable } from "../../model/character-table";
import { CodeTable } from "../../model/code-table";
import { LetterTable } from "../../model/letter-table";

export declare function loadLetters(language: i32): LetterTable;
export declare function loadCharacters(language: i32): CharacterTable;
export declare function loadPlaces(page: i32): Uint16Array;
export declare function loadCodes(page: i32): CodeTable;
export declare function loadOwners(place: i32, part: i32): i32;
export declare function validate(page: i32): i32;
