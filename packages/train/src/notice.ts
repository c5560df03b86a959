import { type Manifest, nameOf } from "./manifest.js";
import type { Stock } from "./sources/store.js";

/** The credit and licence of every source that went into a build. */
export function noticeOf({ credits }: Manifest, { contents, skipped }: Stock): string {
  const sections = new Map<string, Set<string>>();
  for (const { source, sha256 } of contents) {
    const credit = source.credit ? `${source.credit}\n${credits[source.credit]}` : "Other text";
    const heading = `${credit}\nLicence: ${source.license}`;
    sections.set(
      heading,
      (sections.get(heading) ?? new Set<string>()).add(`  ${nameOf(source)}\n    sha256 ${sha256}`),
    );
  }
  const paragraphs = [
    'These models were built by "encsense train build". They hold frequencies of letters, characters and short\n' +
      "sequences of them, counted in the sources below, and none of the sources' text. The code tables are derived\n" +
      "from iconv-lite (MIT), which follows the WHATWG Encoding Standard's indexes (CC-BY-4.0).",
    ...[...sections].map(([heading, lines]) => [heading, ...lines].join("\n")),
  ];
  const notices = new Map(contents.flatMap(({ source, notice }) => (notice ? [[nameOf(source), notice]] : [])));
  for (const [name, notice] of notices) {
    paragraphs.push(
      `The notice of ${name}:\n\n${new TextDecoder()
        .decode(notice)
        .replace(/[\r\ufffd]/g, "")
        .trim()}`,
    );
  }
  if (skipped.length > 0) paragraphs.push(["Left out, since they could not be reached:", ...skipped].join("\n  "));
  return `${paragraphs.join("\n\n")}\n`;
}
