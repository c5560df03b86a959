/** What version control keeps for itself. Converting any of it corrupts the history. */
import { existsSync } from "node:fs";
import { isAbsolute, join, sep } from "node:path";
import { systemPath } from "./names.js";

/** These stand only at the top of a working copy. */
const AT_THE_TOP = [".git", ".hg", ".bzr", "_darcs", ".jj", ".sl", ".pijul", "_MTN", ".fslckout", "_FOSSIL_", ".bk"];
const NAMES = new Set([
  ...AT_THE_TOP,
  ".svn",
  "_svn",
  "CVS",
  "CVSROOT",
  "RCS",
  "SCCS",
  "BitKeeper",
  "{arch}",
  ".arch-ids",
  "$tf",
]);

/** A repository with no working copy, git's or Subversion's, is known by what is in it. */
const BARE = [
  ["HEAD", "objects", "refs"],
  ["format", "db", "hooks", "locks"],
];

export const isVersionControl = (name: string): boolean => NAMES.has(name);

/** By the path as it is given. A folder called CVS or RCS far above a project is not that project's. */
export function isInVersionControl(path: string): boolean {
  const steps = path.split(sep === "/" ? "/" : /[\\/]/);
  return steps.some(
    (name, at) => isVersionControl(name) && (name[0] === "." || !isAbsolute(path) || at >= steps.length - 2),
  );
}

export const isBareRepository = (names: string[]): boolean =>
  BARE.some((all) => all.every((name) => names.includes(name)));

export const isTopOfRepository = (names: string[]): boolean => names.some((name) => AT_THE_TOP.includes(name));

export const isTopFolder = (path: string): boolean =>
  AT_THE_TOP.some((name) => existsSync(systemPath(join(path, name))));
