/** Names and content come from files, so whatever could steer a terminal or reorder a page is shown as an escape. */

/** Controls, line separators, marks that reorder text, and the lone surrogates that stand for a name's raw bytes. */
const UNSAFE = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

const hex = (code: number, digits: number): string => code.toString(16).padStart(digits, "0");

export function visible(text: string): string {
  return text.replace(UNSAFE, (character) => {
    const code = character.charCodeAt(0);
    return code < 0x100 || (code >= 0xdc80 && code <= 0xdcff) ? `\\x${hex(code & 0xff, 2)}` : `\\u${hex(code, 4)}`;
  });
}

export function toJson(value: unknown): string {
  return JSON.stringify(value).replace(UNSAFE, (character) => `\\u${hex(character.charCodeAt(0), 4)}`);
}
