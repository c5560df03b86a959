/** One file: its readings, a list of every encoding, and its text under the one that is chosen. */
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { ENCODINGS } from "#core/internal";
import { type Choice, outcomeOf, type ShownFile, sourceOf } from "#view";
import { type Cards, cardsOf, warningOf } from "./cards.js";
import { Excerpt } from "./excerpt.js";
import { type Card, Readings } from "./readings.js";
import { count } from "./text.js";

interface Props {
  file: ShownFile;
  choice: Choice;
  /** The encoding that is shown as selected: the choice, or the answer where that stands without one. */
  selected: string | undefined;
  /** Lets an encoding be chosen although some bytes are not valid in it. */
  lenient?: boolean;
  onChoose(choice: Pick<Choice, "choice" | "whole">): void;
}

const BY_NAME = new Intl.Collator("en", { numeric: true });
export const ENCODING_NAMES: string[] = ENCODINGS.map(({ name }) => name).sort(BY_NAME.compare);

export function Chooser({ file, choice, selected, lenient, onChoose }: Props): JSX.Element {
  const { mixed, size } = file.record;
  const [askedWhole, setWhole] = useState(false);
  const whole = !mixed || askedWhole || choice.whole === true;
  // A mixed file may have no lines whose encoding is open to choice.
  const open = whole || (mixed.legacy.length > 0 && !mixed.unclear);
  const cards = useMemo(() => (open && size > 0 ? cardsOf(file, whole) : undefined), [file, whole]);
  const source = useMemo(() => sourceOf(file.record, choice), [file, choice.choice, choice.whole]);

  const chosen = mixed && whole && !choice.whole ? undefined : selected;
  const choose = (encoding: string): void =>
    onChoose({ choice: encoding || undefined, whole: (encoding && mixed && whole) || undefined });
  const switchTo = (all: boolean): void => {
    setWhole(all);
    if (choice.whole) onChoose({ choice: undefined, whole: undefined });
  };
  return (
    <div class="chooser">
      {mixed && cards && <p class="note">Readings of {whole ? "the whole file" : "the lines in a legacy encoding"}:</p>}
      {cards && <AllReadings key={whole} cards={cards} chosen={chosen} lenient={lenient} onChoose={choose} />}
      <div class="controls">
        {open && (
          <label>
            Read as{" "}
            <select value={chosen ?? ""} onChange={({ currentTarget }) => choose(currentTarget.value)}>
              <option value="">{chosen ? "the detector's answer" : "any encoding…"}</option>
              {ENCODING_NAMES.map((name) => {
                const outcome = outcomeOf(file, name, whole);
                const warning = warningOf(outcome);
                return (
                  <option key={name} value={name} disabled={outcome === "invalid" && !(lenient && whole)}>
                    {warning ? `${name} (${warning})` : name}
                  </option>
                );
              })}
            </select>
          </label>
        )}
        {mixed && (
          <label>
            <input type="checkbox" checked={whole} onChange={({ currentTarget }) => switchTo(currentTarget.checked)} />{" "}
            It is not mixed: choose one encoding for all of it
          </label>
        )}
      </div>
      {source && size > 0 && <Excerpt file={file} source={source} />}
    </div>
  );
}

interface AllProps {
  cards: Cards;
  chosen: string | undefined;
  lenient: boolean | undefined;
  onChoose(encoding: string): void;
}

const UNFOLDED = 5;

/** The unlikely readings are folded away, unless no likely one can be chosen. */
function AllReadings({ cards, chosen, lenient, onChoose }: AllProps): JSX.Element {
  const likely = cards.likely.map((card): Card => ({ ...card, disabled: card.disabled && !lenient }));
  const [first, later] = [likely.slice(0, UNFOLDED), likely.slice(UNFOLDED)];
  const [open, setOpen] = useState(first.length > 0 && first.every(({ disabled }) => disabled));
  const others = [...later, ...useMemo(() => (open ? cards.others() : []), [cards, open])];
  return (
    <>
      {first.length > 0 && <Readings cards={first} rest={cards.rest} chosen={chosen} onChoose={onChoose} />}
      <details class="others" open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>Other readings{later.length > 0 && `, with ${count(later.length, "more candidate")}`}</summary>
        {open && others.length > 0 && <Readings cards={others} chosen={chosen} onChoose={onChoose} />}
        {open && others.length === 0 && <p class="note">No other encoding gives another text.</p>}
      </details>
    </>
  );
}
