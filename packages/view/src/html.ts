/** HTML in which every value is text unless it was itself made here. Shared by the scan report and the playground. */
import { visible } from "./visible.js";

export class Html {
  constructor(readonly source: string) {}
}

type Value = Html | string | number | false | undefined | Value[];

function render(value: Value): string {
  if (value instanceof Html) return value.source;
  if (Array.isArray(value)) return value.map(render).join("");
  if (value === false || value === undefined) return "";
  return visible(String(value)).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function html(parts: TemplateStringsArray, ...values: Value[]): Html {
  return new Html(parts.reduce((source, part, index) => source + render(values[index - 1]) + part));
}
