import type { Ignore } from "ignore";
import { newPatterns, readRules } from "./git-file.js";
import { realPath } from "./names.js";
import { dirname, join, relative, sep } from "./path.js";
import { isTopFolder } from "./repositories.js";

/** One .gitignore, and the way from its folder to the one being walked. */
interface Rule {
  patterns: Ignore;
  prefix: string;
}

/** What the .gitignore files in and above one folder say of its entries. */
export class Ignores {
  private constructor(private readonly rules: Rule[]) {}

  /** Takes in the files above the folder up to the top of its repository. Outside a repository there are none. */
  static at(folder: string): Ignores {
    const start = realPath(folder);
    let top = start;
    while (!isTopFolder(top) && dirname(top) !== top) top = dirname(top);
    if (!isTopFolder(top)) top = start;
    let ignores = new Ignores(rulesIn(top));
    for (const name of relative(top, start).split(sep).filter(Boolean)) {
      top = join(top, name);
      ignores = ignores.inside(name, top);
    }
    return ignores;
  }

  /** For a folder that is entered even so, because it was asked for or a nearer file wants it, only its entries count. */
  inside(name: string, path: string): Ignores {
    const outer = this.rules.map(({ patterns, prefix: above }) => {
      const prefix = `${above}${name}/`;
      const literal = prefix.replace(/[\\*?[\]]/g, "\\$&");
      return {
        patterns: patterns.ignores(prefix) ? newPatterns().add(patterns).add(`!/${literal}`) : patterns,
        prefix,
      };
    });
    return new Ignores([...rulesIn(path), ...outer]);
  }

  /** The nearest file that has a say decides. */
  has(name: string, folder: boolean): boolean {
    for (const { patterns, prefix } of this.rules) {
      const { ignored, unignored } = patterns.test(`${prefix}${name}${folder ? "/" : ""}`);
      if (ignored || unignored) return ignored;
    }
    return false;
  }
}

/** The walk reports a .gitignore that cannot be read, like any other file. */
function rulesIn(folder: string): Rule[] {
  return readRules(folder, ".gitignore", (text) => [{ patterns: newPatterns().add(text), prefix: "" }]);
}
