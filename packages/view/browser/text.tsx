/** Users' text in a page. */
import type { JSX } from "preact";
import { visible } from "#view";

export const count = (number: number, noun: string): string =>
  `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

/** Between the steps of a path and between the lines of a reading, right-to-left text must not swap the parts. */
const JOINT = /([/\\]| ↵ |…)/;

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
