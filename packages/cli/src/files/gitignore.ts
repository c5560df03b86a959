import { lstatSync, readFileSync } from "node:fs";
import ignore, { type Ignore } from "ignore";
import { nameFromBytes, realPath, systemPath } from "./names.js";
import { dirname, join, relative, sep } from "./path.js";
import { isTopFolder } from "./repositories.js";

/** One .gitignore, and the way from its folder to the one being walked. */
interface Rule {
  patterns: Ignore;
  prefix: string;
}

const newPatterns = (): Ignore => ignore({ ignorecase: false, allowRelativePaths: true });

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

/** As with git, a .gitignore that cannot be read ignores nothing. The walk reports it like any other file. */
function rulesIn(folder: string): Rule[] {
  const file = systemPath(`${folder}${sep}.gitignore`);
  try {
    if (!lstatSync(file, { throwIfNoEntry: false })?.isFile()) return [];
    return [{ patterns: newPatterns().add(nameFromBytes(readFileSync(file))), prefix: "" }];
  } catch {
    return [];
  }
}
