/** Charset declarations in XML, HTML, CSS and Python. */

import { byteString } from "../io/input.js";
import { findEncoding } from "./labels.js";
import type { Encoding } from "./table.js";

export interface Declaration {
  label: string;
  /** Where the label starts in the text. */
  index: number;
  syntax: "XML" | "HTML" | "CSS" | "Python";
}

const PATTERNS: [Declaration["syntax"], RegExp][] = [
  ["XML", /^\s{0,200}<\?xml\s[^>]{0,200}?\bencoding\s*=\s*["']([\w.:-]+)/i],
  ["CSS", /^\s{0,200}@charset\s*["']([\w.:-]+)/i],
  // PEP 263: a comment on the first line, or on the second after a comment or a blank line. Emacs may add the line ends.
  [
    "Python",
    /^(?:[ \t\f]*(?:#[^\r\n]*)?(?:\r\n?|\n))??[ \t\f]*#[^\r\n]*?coding[:=][ \t]*([\w.-]+?)(?=(?:-unix|-dos|-mac)?(?![\w.-]))/,
  ],
];

/** After any whole attributes: `charset=`, by itself or after a media type in `content`. */
const META =
  /<meta(?:\s+[\w:-]+(?:\s*=\s*(?:"[^"<>]*"|'[^'<>]*'|[^\s"'<>]+))?){0,8}?[\s/]*(?:content\s*=\s*["']?[\w/+. -]{0,40};\s*)?charset\s*=\s*["']?\s*([\w.:-]+)/gi;

/** An XML declaration that names no encoding, and so means UTF-8, up to where it would name one. */
export const SILENT_XML: RegExp = /^<\?xml\s+version\s*=\s*["'][\d.]+["'](?!\s+encoding)/;

/** A tag is a declaration in a page or a template, not in a program or a manual that quotes one. */
const OPENS_WITH_MARKUP = /^\s*(?:<|\{[%{#]|@|---)/;

/** The declarations at the start of a text. An XHTML page can have two. */
export function findDeclarations(text: string): Declaration[] {
  const found: Declaration[] = [];
  // Each pattern ends with its label.
  const add = (syntax: Declaration["syntax"], match: RegExpExecArray | null): void => {
    if (match) found.push({ syntax, label: match[1], index: match.index + match[0].length - match[1].length });
  };
  for (const [syntax, pattern] of PATTERNS) add(syntax, pattern.exec(text));
  const head = OPENS_WITH_MARKUP.test(text) ? text.split(/<\/head\s*>|<body[\s>]/i, 1)[0] : "";
  const live = head.includes("<!--")
    ? head.replace(/<!--.*?(?:-->|$)/gs, (comment) => " ".repeat(comment.length))
    : head;
  for (let match = META.exec(live); match; match = META.exec(live)) add("HTML", match);
  return found;
}

/** The detector looks this far for a declaration. Browsers look half as far. */
export const DECLARATION_REACH = 2048;

const TRIES = 4;
const RSET = 0x72736574;
const DING = 0x64696e67;

/** The encoding that the start of some ASCII-compatible bytes declares, if it is a known one. */
export function declaredEncoding(bytes: Uint8Array): Encoding | undefined {
  const end = Math.min(bytes.length, DECLARATION_REACH);
  // Every syntax has "charset" or "coding" in it. Looking for their last four letters spares most input the patterns.
  for (let at = 0, recent = 0, tries = 0; at < end && tries < TRIES; at++) {
    recent = (recent << 8) | bytes[at] | 0x20;
    if (recent !== RSET && recent !== DING) continue;
    const [first] = findDeclarations(byteString(bytes.subarray(0, Math.min(end, at + 64))));
    if (first) return findEncoding(first.label);
    at += 48;
    tries++;
  }
  return undefined;
}
