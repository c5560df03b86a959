/** Users' text in a page. */
import type { JSX } from "preact";
import { visible } from "#view";

export const count = (number: number, noun: string): string =>
  `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

/** Right-to-left text must not swap the steps of a path, a name and its extension, or the lines of a reading. */
const JOINT = /([/\\]| ↵ |…|\.(?=\w+$))/;

export function Isolated({ text }: { text: string }): JSX.Element {
  const parts = text.split(JOINT).map((part, place) =>
    place % 2 ? (
      <>
        {part}
        <wbr />
      </>
    ) : (
      <bdi>{visible(part)}</bdi>
    ),
  );
  return <span dir="ltr">{parts}</span>;
}
