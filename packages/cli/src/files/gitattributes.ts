/** Git's `working-tree-encoding`. Git converts such a file as it is added, so one that is converted here is stored garbled. */
import type { Ignore } from "ignore";
import { newPatterns, readRules } from "./git-file.js";
import { realPath } from "./names.js";
import { dirname, relative, sep } from "./path.js";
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
  return readRules(folder, ".gitattributes", (text) =>
    Array.from(text.matchAll(ATTRIBUTE), ([, quoted, plain, label]) => ({
      folder,
      pattern: newPatterns().add(quoted ?? plain),
      label,
    })),
  );
}
