/** Readings side by side, of which one can be chosen. */
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { formatConfidence } from "#core/internal";
import { Isolated } from "./text.js";

export interface Card {
  encoding: string;
  sameAs: string[];
  text: string;
  /** Only the detector's candidates have these. */
  confidence?: number;
  language?: string | null;
  /** Why `convert` would not take it as it is. */
  warning?: string;
  disabled?: boolean;
}

const SAME_SHOWN = 3;

export function Bar({ share }: { share: number }): JSX.Element {
  return (
    <span class="bar">
      <span style={{ width: `${share * 100}%` }} />
    </span>
  );
}

interface Props {
  cards: Card[];
  /** The probability that none of them is right, where that is worth showing. */
  rest?: number;
  chosen: string | undefined;
  onChoose(encoding: string): void;
}

export function Readings({ cards, rest, chosen, onChoose }: Props): JSX.Element {
  const group = useId();
  return (
    <div class="readings" role="radiogroup" aria-label="Readings">
      {cards.map(({ encoding, sameAs, text, confidence, language, warning, disabled }) => (
        <label class="reading" key={encoding}>
          <span class="head">
            <input
              type="radio"
              name={group}
              value={encoding}
              checked={[encoding, ...sameAs].includes(chosen ?? "")}
              disabled={disabled}
              onChange={() => onChoose(encoding)}
            />
            <b>{encoding}</b>
            <span class="note">{language}</span>
            {confidence !== undefined && <span class="figure">{formatConfidence(confidence)}</span>}
          </span>
          {confidence !== undefined && <Bar share={confidence} />}
          <span class="sample" lang={language ?? ""}>
            <Isolated text={text} />
          </span>
          {warning && <span class="note warning">{warning}</span>}
          {sameAs.length > 0 && (
            <span class="note" title={sameAs.join(", ")}>
              Same as {sameAs.slice(0, SAME_SHOWN).join(", ")}
              {sameAs.length > SAME_SHOWN && ` and ${sameAs.length - SAME_SHOWN} more`}
            </span>
          )}
        </label>
      ))}
      {rest !== undefined && (
        <div class="reading rest">
          <span class="head">
            <b>none of these</b>
            <span class="figure">{formatConfidence(rest)}</span>
          </span>
          <Bar share={rest} />
          <span class="note">Another encoding, several at once, or no text at all.</span>
        </div>
      )}
    </div>
  );
}
