/** The parts of a page that a server runs: PHP's `<? ?>`, and the `<% %>` of JSP, ASP and their like. */

type Span = [start: number, end: number];

export function* serverCodeIn(text: string): Iterable<Span> {
  const opening = /<\?(?:php\b|=|\s)|<%(?:--)?/gi;
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    const from = opening.lastIndex;
    const closing = match[0] === "<%--" ? "--%>" : "%>";
    const end = match[0][1] === "?" ? endOfPhp(text, from) : after(text, closing, from);
    // Only PHP may be left open.
    if (end < 0) return;
    yield [match.index, end];
    opening.lastIndex = end;
  }
}

function after(text: string, sought: string, from: number): number {
  const at = text.indexOf(sought, from);
  return at < 0 ? -1 : at + sought.length;
}

/** `?>` ends the code anywhere but in a string or a block comment. */
function endOfPhp(text: string, from: number): number {
  const token = /\?>|["']|\/\*|(?:\/\/|#(?!\[)).*?(?=\?>|$)|<<<[ \t]*["']?(\w+)["']?/gm;
  token.lastIndex = from;
  for (let match = token.exec(text); match; match = token.exec(text)) {
    const [found, heredoc] = match;
    let next = token.lastIndex;
    if (found === "?>") return next;
    if (found === "/*") next = after(text, "*/", next);
    else if (heredoc) next = endOfHeredoc(text, heredoc, next);
    else if (found === '"' || found === "'") next = endOfString(text, found, next);
    if (next < 0) break;
    token.lastIndex = next;
  }
  return text.length;
}

function endOfString(text: string, quote: string, from: number): number {
  for (let at = from; at < text.length; at++) {
    if (text[at] === quote) return at + 1;
    if (text[at] === "\\") at++;
  }
  return -1;
}

function endOfHeredoc(text: string, name: string, from: number): number {
  const closing = new RegExp(`^[ \\t]*${name}\\b`, "gm");
  closing.lastIndex = from;
  return closing.test(text) ? closing.lastIndex : -1;
}
