/** The sizes of the kernel's arrays. */
import { NEARBY_ASCII_BYTES, USUAL_WORD_BYTES } from "../../model/parameters.js";

/** The kernel sees this much of the input at a time. */
export const WINDOW = 0x10400;

/** The bytes of a sample. A word takes three or more, so they are fewer than 11/32 of that. */
export const CAPACITY = 0x2000;
export const MOST_WORDS: number = (CAPACITY * 11) >> 5;
export const CONTEXT_CAPACITY: number = NEARBY_ASCII_BYTES + USUAL_WORD_BYTES + 2;

/** A model file gives a language's index in a byte. */
export const MOST_LANGUAGES = 0x100;
/** A set of scripts is a bit for each, in one number. */
export const MOST_SCRIPTS = 32;

/** Costs by language lie side by side in lanes of 16 bits. A script's languages fill a multiple of so many. */
export const LANES = 16;
export const MOST_LANES: number = MOST_LANGUAGES + MOST_SCRIPTS * LANES;
/** In a lane: none, or too much to count. */
export const NO_COST = 0x7fff;

/** A script's table finds its rows by a hash of so many bits. */
export const ROW_SLOT_BITS = 16;

export const PAGE_BITS = 7;
export const MOST_PAGES: number = 1 << PAGE_BITS;
/** In the queue: a page that has had its turn, or gets none. */
export const DONE = 0x7fffffff;

/** A set of non-ASCII bytes is a bit for each, in so many bytes. */
export const BYTE_SET = 0x10;
