/** The rows, a page at a time, so that the document stays small however many files there are. */
import type { ComponentChildren, JSX } from "preact";
import { formatConfidence } from "#core/internal";
import { Isolated } from "../browser/index.js";
import { categoryOf, type Decisions, fateOf } from "./decisions.js";
import { FATES, FINDING_NAMES } from "./filters.js";
import type { Row } from "./scan.js";

export const PAGE_SIZE = 50;

interface Props {
  rows: Row[];
  decisions: Decisions;
  page: number;
  /** The number of the open file, whose detail is the child. */
  open: number | null;
  children: ComponentChildren;
  onOpen(number: number | null): void;
  onPage(page: number): void;
}

export function List({ rows, decisions, page: asked, open, children, onOpen, onPage }: Props): JSX.Element {
  const pages = Math.ceil(rows.length / PAGE_SIZE);
  const page = Math.max(0, Math.min(asked, pages - 1));
  if (rows.length === 0) return <p class="panel note">No file to show.</p>;
  return (
    <>
      <ul id="files">
        {rows.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map((row) => {
          const { number, path, findings, confidence } = row;
          const fate = fateOf(row, decisions);
          const chosen = decisions.get(number)?.choice;
          const category = categoryOf(row, decisions);
          return (
            <li key={number} class={number === open ? "open" : ""}>
              <button
                type="button"
                class="row"
                aria-expanded={number === open}
                onClick={() => onOpen(number === open ? null : number)}
              >
                <span class="name">
                  <span class="path">
                    <Isolated text={path} />
                  </span>
                  {findings
                    .filter((one) => one !== category && !(chosen && one === "doubtful"))
                    .map((one) => (
                      <span class="tag" key={one}>
                        {FINDING_NAMES[one]}
                      </span>
                    ))}
                </span>
                <span class="encoding">{chosen && chosen !== category ? `mixed, ${chosen}` : category}</span>
                <span class="note confidence">
                  {chosen ? "your choice" : confidence !== null && formatConfidence(confidence)}
                </span>
                <span class={`fate ${fate}`}>{FATES[fate]}</span>
              </button>
              {number === open && children}
            </li>
          );
        })}
      </ul>
      {pages > 1 && (
        <nav class="controls" aria-label="Pages">
          <button type="button" disabled={page === 0} onClick={() => onPage(page - 1)}>
            Previous page
          </button>
          <span class="note">
            {page + 1} of {pages.toLocaleString("en")}
          </span>
          <button type="button" disabled={page === pages - 1} onClick={() => onPage(page + 1)}>
            Next page
          </button>
        </nav>
      )}
    </>
  );
}
