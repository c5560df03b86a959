/** What .gitignore and .gitattributes share: how git reads them, and their patterns. */
import { lstatSync, readFileSync } from "node:fs";
import ignore, { type Ignore } from "ignore";
import { pathIn } from "./listing.js";
import { nameFromBytes, systemPath } from "./names.js";

export const newPatterns = (): Ignore => ignore({ ignorecase: false, allowRelativePaths: true });

/** The rules of such a file. As with git, one that is no regular file or cannot be read has none. */
export function readRules<Rule>(folder: string, name: string, parse: (text: string) => Rule[]): Rule[] {
  const file = systemPath(pathIn(folder, name));
  try {
    return lstatSync(file, { throwIfNoEntry: false })?.isFile() ? parse(nameFromBytes(readFileSync(file))) : [];
  } catch {
    return [];
  }
}
