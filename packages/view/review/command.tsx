/** Commands for a person to copy. A file's name stays one word in them, whatever it holds. */
import type { JSX } from "preact";
import { visible } from "#view";
import { CopyButton, Isolated } from "../browser/index.js";

/** For PowerShell on Windows, and otherwise for bash or zsh. */
export function quoted(word: string, windows: boolean): string {
  if (/^[\w./][\w./+-]*$/.test(word)) return word;
  if (windows) return `'${word.replace(/['‘-‛]/g, "$&$&")}'`;
  if (visible(word) === word) return `'${word.replaceAll("'", "'\\''")}'`;
  const escapeOf = (character: string): string => {
    if (visible(character) === character) return character.replace(/['\\]/, "\\$&");
    const code = character.charCodeAt(0);
    const bytes = code >= 0xdc80 && code <= 0xdcff ? [code & 0xff] : new TextEncoder().encode(character);
    return Array.from(bytes, (byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("");
  };
  return `$'${Array.from(word, escapeOf).join("")}'`;
}

/** A path is never taken for an option or for standard input. */
export const pathWord = (path: string, windows: boolean): string =>
  quoted(path.startsWith("-") ? `./${path}` : path, windows);

export function Command({ text, id }: { text: string; id?: string }): JSX.Element {
  return (
    <div class="command">
      <code id={id}>
        {text
          .split(/( )/)
          .map((word) => (word.startsWith("--") ? <span class="flag">{word}</span> : <Isolated text={word} />))}
      </code>
      <CopyButton text={() => text} />
    </div>
  );
}
