/** Characters that look like part of a garbling, but belong to the text's format. */

/** A control alone between quotes is a program's constant. */
const QUOTED_CONTROL = /(?<=(["'`]))[\x80-\x9f](?=\1)/g;

/** U+0085, unless it may be the last byte of "Å" or "…" in UTF-8 that was read as ISO-8859-1. */
const NEXT_LINE = /(?<![Â-Åâ]|â[\x80-\xbf])\x85/g;

/** Whether lines end in U+0085, as those from EBCDIC do. An ellipsis that was read as ISO-8859-1 has a space or a closing sign after it. */
function endsLinesInNel(text: string): boolean {
  const hasOtherControl = /[\n\r\x80-\x84\x86-\x9f]/.test(text);
  return !hasOtherControl && /(?:^|[\0-\x7f])\x85(?! \S|["')\]]|$)/.test(text);
}

/** The text with a line feed in place of each control that was meant. No repair reaches across one. */
export function maskControls(text: string): string {
  if (!/[\x80-\x9f]/.test(text)) return text;
  return (endsLinesInNel(text) ? text.replace(NEXT_LINE, "\n") : text).replace(QUOTED_CONTROL, "\n");
}

/**
 * Whether a text is JSON in which every backslash opens an escape. It was then written after the garbling, and a
 * backslash that was the second byte of a character has been doubled.
 */
export function isEscapedJson(text: string): boolean {
  return /^\s*\[\s*"|"\s*:\s*["[{]/.test(text) && !text.replace(/\\["\\/bfnrtu]/g, "").includes("\\");
}
