/**
 * Every number that is set by hand and can change an answer. Each is policy, with its reason, or is marked as fitted.
 * The models' counts and the encodings' priors, which are the `usage` column of encoding/table.ts, are data.
 */

// Answers

/** From this confidence an answer is sure. Below it, nothing is converted unasked. */
export const MIN_CONFIDENCE = 0.95;

/** A reading that is less likely than this is not listed, unless it is the best. With no such reading, controls mean binary. */
export const WORTH_LISTING = 0.001;

/** What it takes to show that an input is not in the encoding that a person named: no other reading is worth listing. */
export const BEYOND_DOUBT: number = 1 - WORTH_LISTING;

// Priors, on a scale where all legacy encodings together have 1, and so has UTF-8

/** The `usage` of an encoding whose prior is 1. */
export const ALL_USAGE = 800;

/** What the caller prefers is this many times as likely as it was: enough to settle a tie, and not to overrule a sentence. */
export const PREFERRED_FACTOR = 50;

/** A hint lifts even the rarest encoding to this prior. */
export const HINTED_PRIOR = 3;

/** The prior of a declared page, or of declared UTF-8: about one label in ten is false. */
export const DECLARED_PRIOR = 20;

/** Servers and mailers say ISO-8859-1 when they were told nothing, so that label is false far more often. */
export const DECLARED_LATIN1_PRIOR = 5;

/** An encoding of a rare family is this many times as likely where the input names it, or the options leave few others. */
export const NAMED_FACTOR = 1000;

// Valid UTF-8

/** Valid UTF-8 with a non-ASCII character ranks first. Where the models would rather not, it has this share. */
export const LEAST_UTF8_SHARE = 0.51;

/** More different characters than this, all well-formed, are no accident: one hanzi in six is. One between other letters counts again. */
export const PLAIN_UTF8_CHARACTERS = 10;

/** UTF-8 that is no usual sign, and not even part of a word, is so much rarer than the frequencies of its characters say. */
export const ODD_UTF8_FACTOR = 0.2;

/**
 * Legacy text has a non-ASCII word in so many bytes, even in a table, and a program has a stray sign at any length. So
 * sparser UTF-8 is doubted only where a label, a preference or its neighbours speak against it.
 */
export const SPARSEST_LEGACY_BYTES = 128;

// How much is looked at, which bounds the work

/** The first bytes, or units of UTF-16, by which an input is screened. */
export const HEADER_LENGTH = 32;

/** A declaration is sought in so many bytes. Browsers look half as far. */
export const DECLARATION_REACH = 2048;

/** Control characters are counted in so many bytes at the start of an input, and at the end of each block. */
export const PROBE_BYTES = 512;

/** Readings that differ even on ASCII, such as UTF-16 and EBCDIC, are compared on so many bytes that are not padding. */
export const STRETCH_BYTES = 256;

/** UTF-8 is taken at its word after so many bytes, and the first run of UTF-7 or HZ must come within them. */
export const OPENING_BYTES = 1 << 20;

/** So many runs of non-ASCII or shifted text are looked at. A text that repeats itself has nothing more to show. */
export const MOST_RUNS_SEEN = 256;

/** So many different runs of UTF-7, HZ or ISO 2022 are priced. */
export const MOST_RUNS_PRICED = 16;

/** Such a run, or a byte on which the EBCDIC pages differ, is priced with up to so many bytes on each side. */
export const CONTEXT_BYTES = 12;

/** Seven-bit text and CESU-8 can have so many stray bytes. With more, what looks like them is chance. */
export const MOST_STRAY_BYTES = 2;

/** One plus sign in so many may be damage to UTF-7. With more, the text is ASCII that has plus signs in it. */
export const UTF7_RUNS_PER_FAULT = 8;

// Binary data

/** Compressed bytes have 25 kinds of control character, and a chat log with every style has 6. Beside a NUL, each counts twice. */
export const BINARY_CONTROL_KINDS = 8;

/** Compressed bytes have one control character in ten. Text has far fewer. */
export const BINARY_CONTROL_SHARE = 1 / 50;

// EBCDIC

/** Text with spaces has one in so many bytes at the least. */
export const EBCDIC_LONGEST_WORD = 24;

/** Text without them has this share of the letters, digits and signs that all pages have in common. Kana in Shift_JIS have 0.7. */
export const EBCDIC_COMMON_SHARE = 0.85;

/** Fewer bytes than this are a word in some other encoding far more often. */
export const EBCDIC_LEAST_BYTES = 7;

/** In nats: what a sign in or out of its place, such as brackets that pair up, says of a page. One alone makes no answer sure. */
export const EBCDIC_SIGN_NATS = 2.5;

/** The odds that records have binary fields are this, times their controls, times those controls' share of the bytes. */
export const EBCDIC_BINARY_FIELD_ODDS = 20;

// Groups and trees

/**
 * However many members agree, the next is in another page at least this often. So neighbours can outweigh only
 * so much of a member's own evidence, and a French name in a Japanese tree keeps its answer.
 */
export const LEAST_OUTLIER_SHARE = 0.004;

/** The prior that a group has more outliers than that. Most groups come from one program on one machine. */
export const MIXED_GROUP_PRIOR = 0.1;

/**
 * Of the pages that give a member's text, one is as likely as the others if its prior in the text's language is
 * at least this share of the greatest. Below that it loses in proportion: Norwegian "på" is the same in windows-1257,
 * but does not speak for it.
 */
export const USUAL_PAGE_SHARE = 0.3;

/**
 * Neighbours make UTF-8 at most this many times less likely, or more. An old tree is often given new files, and
 * a converted tree often has an old file left in it.
 */
export const MAX_UTF8_SHIFT = 10;

/**
 * From this confidence a member of a group keeps its answer, as the Korean 실행 does among Chinese names. Below
 * it, a short name that disagrees with its group is more often misread than a stranger.
 */
export const CERTAIN_IN_GROUP = 0.99;

/**
 * The same for a file in a tree. It is higher, since a tree that disagrees with a file can have a person look
 * at it, and since only certain files are evidence for the others.
 */
export const CERTAIN_IN_TREE = 0.9999;

/** So many uncertain members of a group are weighed, which bounds the work. More would hardly move its main page. */
export const MAX_UNCERTAIN_WITNESSES = 64;

/** Fewer certain files than this say nothing of others. Two files on one command line need have nothing in common. */
export const MIN_TREE_WITNESSES = 3;

// Mixed input and streams

/**
 * The cost of a change of encoding between two lines or words: one line in thirty begins a new range. It makes a line
 * that could be in either encoding, such as GBK 目录, which is also valid UTF-8, go with its neighbours.
 */
export const ENCODING_CHANGE_NATS = 3.5;

/**
 * The prior cost of a second encoding in an input: about one file in a thousand has one. Odd words in sound files gain
 * a few nats by chance, as the drawing `├┤Setup` does when it is read as UTF-8, and must stay below this.
 */
export const SECOND_ENCODING_NATS = 7;

/** No line counts for more than this, and a reading of a line that is so far behind is ruled out. */
export const DECISIVE_NATS = 40;

/** A line or a shifted run is sampled if this share of its byte pairs is new. Another encoding has other pairs. */
export const NOVEL_PAIR_SHARE = 1 / 3;

/** So many lines together show whether they are text, even if each is one short word. */
export const LINES_PER_BATCH = 32;

/** Real files have two or three legacy encodings at most, and each further one slows the reading of every line. */
export const MOST_LEGACY_ENCODINGS = 4;

/** So many non-ASCII bytes are seldom valid or fluent in an encoding by chance. Fewer do not end a stream's wait. */
export const ENOUGH_HIGH_BYTES = 16;

/** A stream cannot take its output back, so it commits to an encoding only at this confidence. */
export const CERTAIN_IN_STREAM = 0.9999;

/** The most bytes that wait for later ones to show their encoding. It bounds memory, and a decoding stream's delay. */
export const MOST_HELD_BYTES = 0x10000;

/** A stream that is undecided tries again when it holds this many times as much, which keeps the work linear. */
export const STREAM_RETRY_GROWTH = 1.25;

// Repair. Clean text has the prior 1, and so has text that was read as windows-1252, by far the commonest mistake.

/** The prior of reading text as another default of programs, such as a zip file's DOS page. */
export const USUAL_MISREADING_FACTOR = 0.03;

/** The prior of any other page, times its `usage` as a share of windows-1252's. */
export const RARE_MISREADING_FACTOR = 0.002;

/** Text is seldom in a page with less `usage`, even in its own language. "dõi" is not windows-1258's "dơi". */
export const COMMON_PAGE_USAGE = 20;

/** Each thing that must have happened to garbled text afterwards, such as a lost byte or a straightened quote. */
export const LATER_EDIT_NATS = 4;

/** A change between clean and garbled text from one field or line to the next, which merged tables are full of. */
export const SWITCH_BETWEEN_FIELDS_NATS = 3;

/** The same from one word of a phrase to the next, which is rare. */
export const SWITCH_WITHIN_PHRASE_NATS = 12;

/** A hint counts for a language and again for its page. With less, it would not settle a single word. */
export const PREFERRED_REPAIR_FACTOR = PREFERRED_FACTOR ** 2;

/** So many characters in the order of their codes are a list or a table. Fewer are in order by chance. */
export const SHORTEST_LIST = 10;

/** Such a list may go back, as from capitals to small letters, at fewer than one in so many characters. */
export const CHARACTERS_PER_LIST_BREAK = 6;

/** A reading that is this far behind another is not searched for further steps. */
export const REPAIR_BEAM_NATS = 12;

/** Text that is saved wrongly again and again grows threefold each time, and is noticed before this. */
export const MOST_REPAIR_STEPS = 5;

/** The characters that are judged together. More would change no verdict, and cost time. */
export const PASSAGE_LENGTH = 300;

/** The characters on each side of a word that speak for its language. */
export const WORD_CONTEXT_LENGTH = 40;

/** The passages that are searched in one part of a text, which bounds the time. */
export const MOST_REPAIR_SEARCHES = 48;

/** A longer text is taken in parts of about this many characters, which bounds the memory. */
export const REPAIR_PART_LENGTH = 0x20000;

/** `scan` looks for mojibake in this share of a file, counted as `OPENING_BYTES` longer than it is. That keeps it fast. */
export const MOJIBAKE_SCREEN_SHARE = 1 / 256;

// The sample of words that the models score. The kernel takes only integers.

/** Among so few words none is an outlier, and more than so many unusual spaces say nothing more. */
export const FEW_WORDS = 3;

/** So many words count that have the same non-ASCII bytes, or only one byte. A thousand "é" are not a thousand clues. At most 7. */
export const MOST_WORDS_ALIKE = 4;

/** Each non-ASCII byte value draws so many words into the sample, so that one odd word does not decide it. */
export const WORDS_PER_BYTE = 5;

/** So many repeated words use up as much of that as a new one, which bounds the work in a text that repeats itself. */
export const WORTH_OF_NEW_WORD = 6;

/** With so many non-ASCII bytes in the sample the script is clear, and fewer words are taken. */
export const CLEAR_SCRIPT_BYTES = 128;

/** A word in a script with spaces is hardly ever longer. Its start and its neighbours are sought this far away. */
export const USUAL_WORD_BYTES = 28;

/** A longer word is cut, so that a stray byte shifts no more than this. */
export const LONGEST_WORD_BYTES = 96;

/** So many bytes of the ASCII words nearby hint at the language. More would seldom change what they say. */
export const NEARBY_ASCII_BYTES = 96;

/** At the start and at each checkpoint, so many bytes of words are taken whatever their bytes: the text may have changed. */
export const CHECKPOINT_BYTES = 80;

/** The offset of the first checkpoint. A shorter input is sampled densely enough without. */
export const FIRST_CHECKPOINT = 4096;

/** Each checkpoint is so many times as far as the last, so that the sample grows with the logarithm of the input. */
export const CHECKPOINT_GROWTH = 4;

// Text that no model fits

/** An unknown script has some dozens of frequent bytes. This is the concentration of their Chinese restaurant process. */
export const SCRIPT_CONCENTRATION = 48;

/** The same for an unknown Latin page, where a language has a handful of accented letters. */
export const LATIN_CONCENTRATION = 6;

/** The same for the bytes that follow a given one, of which a script of two bytes a character has a few usual ones. */
export const PAIR_CONCENTRATION = 12;

/** A pooled language fits almost any word, so its page is doubted once one word in so many is an outlier. Otherwise most must be. */
export const POOLED_WORDS_PER_OUTLIER = 3;

/** In eighths of a nat: a word has paid for its own end, which is so much of the cost of the character that ends it. */
export const WORD_END_COST = 14;

// Pruning, which `pnpm bench:pruning` holds to the exhaustive search

/** A hypothesis that is this far behind the best would have less than a thousandth of the probability. */
export const SEARCH_MARGIN_NATS = 7.5;

/** One that is this far behind another with the same text moves their sum by less than half a per cent. */
export const SAME_TEXT_MARGIN_NATS = 5.5;

/** A hypothesis that is this far behind another at the same word seldom catches up: it is two outliers and a prior. */
export const BEAM_NATS = 24;

/** In eighths of a nat: by how much a page's estimate may be too high, for each non-ASCII byte. */
export const ESTIMATE_ERROR_PER_BYTE = 2;

/** The estimate charges a repeated symbol no more than this, as the models do, and may overcharge a repeated character by as much. */
export const REPEAT_ESTIMATE_NATS = 4;

/** The estimate allows for the ASCII words nearby to gain this much for a single-byte page. */
export const CONTEXT_ESTIMATE_NATS = 4;

/** In their own language, the ASCII letters of an accented word cost at least so many eighths of what they do as English. */
export const LATIN_ESTIMATE_EIGHTHS = 3;

/** The same in a multi-byte page, where words that are no English can be outliers. */
export const MULTI_BYTE_ESTIMATE_EIGHTHS = 6;

/** The estimate adds this for an accented letter after another, and in a multi-byte page for a run of an odd length. */
export const RUN_ESTIMATE_NATS = 3;

/** On a few words, a language does at most this much better than its script's pool. */
export const POOL_GAIN_NATS = 4;

/** In eighths of a nat: and so much more for each byte. */
export const POOL_GAIN_PER_BYTE = 4;

// Fitted. `train build` starts from these values, and the model file holds what it finds.

/** Every cost is divided by this, which makes the stated probabilities honest. */
export const STARTING_TEMPERATURE = 1.32;

/** The costs that cannot be counted in text, in nats. */
export const STARTING_PRICES = {
  /** A word is of another language than the text, as a name often is. Also the price of each of many outliers. */
  foreignWord: 3.025,
  /** Such a word is in none of the modelled languages. */
  pooledWord: 1.705,
  /** A word is no text at all, where such outliers are rare; the text has many of them. */
  rareOutlier: 9.9,
  manyOutliers: 12.727,
  /** "Some other language" uses a letter outside its script's skeleton for the first time. */
  newLetter: 5,
  /** A symbol, or such a letter or an East Asian character, is one that the text has used before. */
  repeatedSymbol: 3.3,
  repeatedCharacter: 2.273,
  /** A word was upper-cased by a program that knows only ASCII, as in GOIâNIA. */
  asciiCapitals: 2.5,
  /** A sequence does not decode: inside the input, or at either end. */
  invalid: 16,
  cut: 13.636,
  /** Not one non-ASCII character decodes; or one is a four-byte character of GB 18030, which no language has. */
  noCharacter: 10,
  /** A space parts two words of a language that has no spaces, or a word in another script from a Latin one. */
  space: 2.583,
  besideLatin: 1.5,
  /** The ASCII words nearby are not in the text's language: all of them, or one. */
  foreignContext: 2,
  /** What each of those words pays for being in the background. */
  backgroundWord: 0.4,
  /** The discount of English on each non-ASCII word among ASCII ones: with a letter, and with only symbols. */
  englishWord: 1.742,
  englishSymbol: 2.8,
  /** The most that those words can speak for a language. */
  mostContext: 9,
  /** In Unicode text, the script changes inside a word. */
  scriptChange: 5,
  /** In text, a run of NULs; a kind of control character. */
  nul: 6.25,
  control: 4.545,
  /** A given byte of a text is a stray one. */
  strayByte: 7.458,
  /** In a page that we lack, a byte is not what it is in the nearest known page. */
  changedByte: 3.75,
  /** The prior of an array of numbers. */
  numbers: 9,
  /** The priors of "none of these": an unknown encoding, a known page with some letters changed, and two encodings. */
  unknown: 7.04,
  variant: 6,
  mixed: 5.6,
};

export type Prices = typeof STARTING_PRICES;
