/** Places where a file names its encoding and a program acts on that, but no rule says how to rewrite it. */
import type { Document } from "./document.js";

export interface Mention {
  what: string;
  /** Its first group is the label. */
  pattern: RegExp;
  /** Set where the label is about the file's own text, whatever it is. Otherwise it must be the old encoding's. */
  own?: boolean;
  /** For a data format: how its files open. Without one, the pattern is sought in code. */
  opening?: RegExp;
  /** Set where a page's scripts are taken for prose, and so is input of unknown kind. */
  programsOnly?: boolean;
}

const LABEL = String.raw`([a-z\d][\w.-]{1,30})`;
const QUOTED = String.raw`\\?["']${LABEL}`;
const mention = (what: string, source: string, more: Partial<Mention> = {}): Mention => ({
  what,
  pattern: new RegExp(source, "gim"),
  ...more,
});

const SET_NAMES = String.raw`SET\s{1,8}(?:NAMES|CHARACTER SET|CHARSET|client_encoding\s{0,8}(?:=|TO))\s{0,8}\\?["'\x60]?${LABEL}`;
const CHARSET = String.raw`charset\s{0,8}=\s{0,8}(?:3D)?\\?["']?${LABEL}`;
const SETTING = "(?:charset|encoding|codepage|pagecode)";
const ASSIGNMENT = String.raw`^[ \t]{0,40}(?:\w{1,20} ){0,4}[\w$.>"'[-]{0,60}${SETTING}["'\]]{0,2}[ \t]{0,40}=>?[ \t]{0,40}["']?${LABEL}["']?[;, \t]{0,8}$`;
const MAIL =
  /^(?:From .*\r?\n)?(?:[\w-]+:.*\r?\n(?:[ \t].*\r?\n)*){0,200}?(?:Content-Type|MIME-Version|Subject|Received):/i;

const MENTIONS: readonly Mention[] = [
  mention("a mail header", String.raw`^Content-Type:.{0,200}?(?:\r?\n[ \t].{0,200}?){0,2}?${CHARSET}`, {
    own: true,
    opening: MAIL,
  }),
  mention("a vCard parameter", `;CHARSET=${LABEL}`, { own: true, opening: /^\s*BEGIN:V(?:CARD|CALENDAR|NOTE|MSG)/i }),
  mention("the OFX header", `^CHARSET:${LABEL}`, { own: true, opening: /^\s*OFXHEADER:/ }),
  mention("the GEDCOM header", `^[ \\t]{0,8}1 CHAR ${LABEL}`, { own: true, opening: /^\s*0 HEAD/ }),
  mention("the DXF header", String.raw`^\$DWGCODEPAGE\s{1,8}3\s{1,8}(?:ANSI_|DOS)?${LABEL}`, { opening: /SECTION/ }),
  mention("the SGF header", String.raw`CA\[${LABEL}`, { own: true, opening: /^\s*\(\s*;/ }),
  mention("the LyX header", String.raw`^\\inputencoding ${LABEL}`, { opening: /^#LyX / }),
  mention("JabRef's header", `^%? ?Encoding: ${LABEL}`, { opening: /^@\w+\{/m }),
  mention("the desktop entry", "^Encoding=(Legacy-Mixed)", { own: true, opening: /^\[(?:KDE )?Desktop Entry/m }),
  mention("Hunspell's affix file", `^SET (?:microsoft-)?${LABEL}[ \\t]{0,8}$`, { opening: /^SET /m }),
  mention("the message catalogue", String.raw`^\$[ \t]{0,8}codeset=${LABEL}`, { opening: /^\$[ \t]{0,8}codeset=/m }),
  mention("Erlang's coding comment", String.raw`^%%[ \t]{0,8}coding[ \t]{0,8}[:=][ \t]{0,8}${LABEL}`, {
    opening: /^(?:.*\r?\n)?%%[ \t]{0,8}coding/,
  }),
  mention("an SQL statement", String.raw`^[ \t]{0,8}(?:/\*!\d+ )?${SET_NAMES}["']?\s{0,8}(?:;|\*/|COLLATE)`, {
    own: true,
    opening: /^/,
  }),
  mention("an SQL statement", SET_NAMES),
  mention("a Content-Type", String.raw`(?:Content-?Type|\b(?:text|application)/[\w+.-]{2,20}).{0,60}?${CHARSET}`, {
    programsOnly: true,
  }),
  mention("a Content-Type", String.raw`\bheader\s{0,8}\(.{0,80}?${CHARSET}`),
  mention("markup that the program writes", `<meta\\b[^<>]{0,200}?${CHARSET}`, { programsOnly: true }),
  mention("markup that the program writes", String.raw`\?xml\b[^<>]{0,80}?encoding\s{0,8}=\s{0,8}${QUOTED}`, {
    programsOnly: true,
  }),
  mention("chcp", String.raw`\bchcp(?:\.com)?[ \t]{1,8}(\d{3,5})`),
  mention("a code page setting", String.raw`\b(?:CodePage|ResponseEncoding)\s{0,8}=\s{0,8}["']?${LABEL}`, {
    programsOnly: true,
  }),
  mention(
    "a charset setting",
    String.raw`(?:Response\.Charset\s{0,8}=|default_charset["']?\s{0,8}[,=]|-charset\s{0,8}=>)\s{0,8}["']?${LABEL}`,
  ),
  mention("a charset setting", String.raw`\bAdd(?:Default)?Charset[ \t]{1,8}${LABEL}`),
  mention("a charset setting", String.raw`\buse\s{1,8}encoding\s{1,8}(?:qw.|["'(]{1,2})${LABEL}`),
  mention("a setting", String.raw`\bdefine\s{0,8}\(\s{0,8}["']\w{0,40}${SETTING}["']\s{0,8},\s{0,8}${QUOTED}`),
  // A program's messages are often in a plain text file, with one such line.
  mention("a setting", ASSIGNMENT, { opening: /^/ }),
  mention(
    "a call",
    String.raw`(?:set_?charset|setCharacterEncoding|mb_internal_encoding|mb_http_output)\s{0,8}\([^()\n]{0,60}?${QUOTED}`,
  ),
  mention("declare()", String.raw`\bdeclare\s{0,8}\(\s{0,8}encoding\s{0,8}=\s{0,8}${QUOTED}`),
  mention("a call", String.raw`\biconv\s{0,8}\(\s{0,8}${QUOTED}`),
  mention("a call", String.raw`\bmb_convert_encoding\s{0,8}\(.{0,200}?,\s{0,8}${QUOTED}["']\s{0,8}\)`),
  mention("the CJK environment", String.raw`^[^%\n]{0,80}\\begin\{CJK\*?\}\{${LABEL}`, {
    opening: /\\(?:documentclass|usepackage)/,
  }),
];

/** Past the part of a file in which declarations are updated, any that names the old encoding holds it. */
export const LATE_DECLARATION: Mention = mention(
  "a declaration too far into the file to be updated",
  String.raw`(?:<meta\b[^<>]{0,200}?charset=|pageEncoding=|^=encoding |^\W{1,8}coding: |\bvim?:.{0,200}?\b(?:fenc|fileencoding)=)["']?${LABEL}`,
  { opening: /^/ },
);

/** Every mention that is sought in the rest of a long file has one of these words, and so has serialised PHP. */
export const TRIGGER = /charset|set names|coding|fenc=|s:\d+:\\?"/i;

export function mentionsFor({ text, kind, extension }: Document): Mention[] {
  // Only a plain text file can be a saved mail or a dump. A manual quotes them.
  if (kind === "prose" && !/^(?:txt|tex|ltx)$/.test(extension)) return [];
  const opening = text.slice(0, 0x4000);
  return MENTIONS.filter((one) =>
    one.opening ? one.opening.test(opening) : !(one.programsOnly && kind === "unknown"),
  );
}
