/** Git's `working-tree-encoding`. Git converts such a file as it is added, so one that is converted here is stored garbled. */
import { lstatSync, readFileSync } from "node:fs";
import ignore, { type Ignore } from "ignore";
import { nameFromBytes, realPath, systemPath } from "./names.js";
import { dirname, join, relative, sep } from "./path.js";
import { isTopFolder } from "./repositories.js";

interface Rule {
  folder: string;
  pattern: Ignore;
  /** Undefined where the line takes the attribute away. */
  label: string | undefined;
}

const ATTRIBUTE = /^[ \t]*(?:"([^"\n]+)"|([^\s#]\S*))[ \t](?:.*[ \t])?[-!]?working-tree-encoding(?:=(\S+))?/gm;

export class GitAttributes {
  private readonly byFolder = new Map<string, Rule[]>();

  workingTreeEncoding(path: string): string | undefined {
    const real = realPath(path);
    const matches = ({ folder, pattern }: Rule): boolean =>
      pattern.ignores(relative(folder, real).split(sep).join("/"));
    return this.rulesFor(dirname(real)).findLast(matches)?.label;
  }

  /** The last that matches decides. */
  private rulesFor(folder: string): Rule[] {
    let rules = this.byFolder.get(folder);
    if (!rules) {
      const outer = isTopFolder(folder) || dirname(folder) === folder ? [] : this.rulesFor(dirname(folder));
      rules = [...outer, ...rulesIn(folder)];
      this.byFolder.set(folder, rules);
    }
    return rules;
  }
}

function rulesIn(folder: string): Rule[] {
  const file = systemPath(join(folder, ".gitattributes"));
  try {
    if (!lstatSync(file, { throwIfNoEntry: false })?.isFile()) return [];
    return Array.from(nameFromBytes(readFileSync(file)).matchAll(ATTRIBUTE), ([, quoted, plain, label]) => {
      const pattern = ignore({ ignorecase: false, allowRelativePaths: true }).add(quoted ?? plain);
      return { folder, pattern, label };
    });
  } catch {
    // Git passes over one that it cannot read, too.
    return [];
  }
}
