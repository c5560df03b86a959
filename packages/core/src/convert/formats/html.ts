/** `<meta charset>` and `<meta http-equiv>`, where a browser's tokenizer would find them. */
import { htmlTokenizer } from "#platform";
import type { Document } from "./document.js";
import { type Found, labelsIn } from "./found.js";

interface Attribute {
  value: string;
  index: number;
}

/** The label is all of the value, so that a template's `{{charset}}` or `utf-$bits` is none. */
const CHARSET = /^\s*([\w.:-]+)[\s;/]*$/d;
const CONTENT = /charset\s*=\s*["']?([\w.:-]+)(?:$|[\s;"'/])/di;

const ignore = (): void => undefined;

export function findMetas({ markup }: Document): Found[] {
  if (!/<meta/i.test(markup)) return [];
  const found: Found[] = [];
  // In XML other than XHTML, such as a feed or a stylesheet, the tag is data.
  let live = !/^\s*<\?xml\s/.test(markup);
  let root = true;
  let tag = "";
  let name = "";
  let attributes = new Map<string, Attribute>();
  let value: Attribute | undefined;
  const endTag = (): void => {
    if (tag === "meta" && live)
      for (const one of labelOf(attributes)) found.push({ ...one, secondary: found.length > 0 });
  };
  const Tokenizer = htmlTokenizer();
  const tokenizer = new Tokenizer(
    { decodeEntities: false, recognizeSelfClosing: !live },
    {
      onopentagname(start, end): void {
        tag = markup.slice(start, end).toLowerCase();
        live ||= root && /^(?:html|head|meta|jsp:.*|ui:.*|f:.*)$/.test(tag);
        root = false;
        attributes = new Map();
      },
      onattribname(start, end): void {
        name = markup.slice(start, end).toLowerCase();
        value = undefined;
      },
      onattribdata(start, end): void {
        value = { value: markup.slice(start, end), index: start };
      },
      onattribend(): void {
        if (value && !attributes.has(name)) attributes.set(name, value);
      },
      onopentagend: endTag,
      onselfclosingtag: endTag,
      onattribentity: ignore,
      oncdata: ignore,
      onclosetag: ignore,
      oncomment: ignore,
      ondeclaration: ignore,
      onend: ignore,
      onprocessinginstruction: ignore,
      ontext: ignore,
      ontextentity: ignore,
    },
  );
  tokenizer.write(markup);
  tokenizer.end();
  return found;
}

function labelOf(attributes: Map<string, Attribute>): Found[] {
  const [charset, content, pragma] = ["charset", "content", "http-equiv"].map((name) => attributes.get(name));
  // Without http-equiv a browser passes over `content`, but what serves or indexes the page may not.
  const isType = pragma
    ? /^content-type$/i.test(pragma.value.trim())
    : /^\w+\/[\w+.-]+[\s;]/.test(content?.value ?? "");
  return [
    ...(charset ? labelsIn(charset.value, CHARSET, charset.index) : []),
    ...(content && isType ? labelsIn(content.value, CONTENT, content.index) : []),
  ];
}
