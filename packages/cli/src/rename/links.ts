/** The symbolic links that would dangle if a name changed. */
import { existsSync, lstatSync, readlinkSync } from "node:fs";
import { hasRawBytes, nameFromBytes, realPath, systemPath } from "../files/names.js";
import { dirname, isAbsolute, join, parse, sep } from "../files/path.js";

/** Linux gives up after so many links in one path. */
const MOST_LINKS = 40;

export class Links {
  /** By the real place of a name: the links that spell it out. */
  private readonly users = new Map<string, Set<string>>();

  add(link: string): void {
    // One that dangles already has nothing to lose.
    if (existsSync(systemPath(link))) this.follow(link, link, MOST_LINKS);
  }

  through(place: string): string[] {
    return [...(this.users.get(place) ?? [])];
  }

  /** The target may go through other links, which need not be in the tree. */
  private follow(user: string, link: string, left: number): void {
    const target = nameFromBytes(Buffer.from(readlinkSync(systemPath(link), "buffer")));
    let folder = isAbsolute(target) ? parse(target).root : realPath(dirname(link));
    for (const step of target.split(sep)) {
      const place = join(folder, step);
      if (hasRawBytes(step)) this.users.set(place, (this.users.get(place) ?? new Set()).add(user));
      const stats = lstatSync(systemPath(place), { throwIfNoEntry: false });
      // The links in /proc have targets that are no paths.
      if (!stats) return;
      if (stats.isSymbolicLink() && left > 0) this.follow(user, place, left - 1);
      folder = stats.isSymbolicLink() ? realPath(place) : place;
    }
  }
}
