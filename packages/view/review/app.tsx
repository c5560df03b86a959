/** The review page: its state, and what each action does to that. */
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { count, download, ENCODING_NAMES } from "../browser/index.js";
import { ACTIONS, applyToAll } from "./bulk.js";
import { changed, type Decisions, fateOf } from "./decisions.js";
import { Detail } from "./detail.js";
import { Chart, countsOf, FilterBar, type Filters, matcherOf, NO_FILTERS } from "./filters.js";
import { useKeys } from "./keys.js";
import { List, PAGE_SIZE } from "./list.js";
import { loadReport, REPORT_NAME, type Result, reportOf } from "./report.js";
import type { Row, Scan } from "./scan.js";
import { Steps } from "./steps.js";
import { useDecisions, useTabState } from "./storage.js";

interface Notice {
  message: string;
  kind?: "busy" | "error";
  undo?: Result["changes"];
}

/** The files that need a person come first. Choices do not change the order, so that nothing jumps. */
function inOrder(rows: Row[]): Row[] {
  const rank = ({ fate, findings }: Row): number =>
    fate === "unsettled" ? 0 : findings.some((one) => one !== "neighbours") ? 1 : 2;
  return [0, 1, 2].flatMap((wanted) => rows.filter((row) => rank(row) === wanted));
}

export function App({ scan }: { scan: Scan }): JSX.Element {
  const { header } = scan;
  const { decisions, kept, update } = useDecisions(header.id);
  const rows = useMemo(() => inOrder(scan.rows), []);
  const [view, setView] = useTabState(`encsense-view-${header.id}`, {
    filters: NO_FILTERS,
    page: 0,
    open: rows[0]?.fate === "unsettled" ? rows[0].number : (null as number | null),
  });
  const [notice, setNotice] = useState<Notice>();
  const busy = notice?.kind === "busy";
  const { filters, page, open } = view;

  const counts = useMemo(() => countsOf(rows, decisions), [decisions]);
  const matches = useMemo(() => matcherOf(filters, decisions), [filters, decisions]);
  const matching = useMemo(() => rows.filter(matches), [matches]);
  // The open file stays in the list when a choice takes it out of the filter.
  const listed = useMemo(
    () =>
      open === null || matches(scan.rows[open]) ? matching : rows.filter((row) => row.number === open || matches(row)),
    [matching, open],
  );

  const filter = (change: Partial<Filters>): void =>
    setView({ filters: { ...filters, ...change }, page: 0, open: null });

  const stepped = useRef(false);
  const isNext = (row: Row): boolean => row.number !== open && fateOf(row, decisions) === "unsettled";
  const step = (direction: 1 | -1): void => {
    const at = listed.findIndex(({ number }) => number === open);
    const others = [...listed.slice(at + 1), ...listed.slice(0, Math.max(0, at))];
    const next = direction > 0 ? others.find(isNext) : others.findLast(isNext);
    if (!next) return;
    stepped.current = true;
    show(next.number);
  };
  const show = (number: number | null): void => {
    const place = matching.findIndex((row) => row.number === number);
    setView(place < 0 ? { open: number } : { open: number, page: Math.floor(place / PAGE_SIZE) });
  };
  const reveal = (): void => {
    const row = document.querySelector<HTMLElement>(".open .row");
    row?.focus({ preventScroll: true });
    row?.scrollIntoView();
  };
  useLayoutEffect(() => {
    if (stepped.current) reveal();
    stepped.current = false;
  }, [open]);
  useKeys(step);

  const run = async (message: string, job: () => Promise<Result>): Promise<void> => {
    setNotice({ message, kind: "busy" });
    try {
      const { changes = [], message } = await job();
      const undo = changes.map(([number]): (typeof changes)[0] => [number, decisions.get(number)]);
      if (changes.length > 0) update((old) => changed(old, changes));
      setNotice({ message, undo: undo.length > 0 ? undo : undefined });
    } catch (error) {
      setNotice({ message: (error as Error).message, kind: "error" });
    }
  };
  const [saved, setSaved] = useState<Decisions>();
  const save = (): Promise<void> =>
    run("Saving…", async () => {
      download(await reportOf(scan, decisions), REPORT_NAME);
      setSaved(decisions);
      return {
        message: `Saved with your downloads. Move it to the scanned folder as ${REPORT_NAME}, over any earlier one.`,
      };
    });
  const picker = useRef<HTMLInputElement>(null);
  const load = (input: HTMLInputElement): void => {
    const [report] = input.files ?? [];
    input.value = "";
    if (report) run("Loading…", () => loadReport(scan, report));
  };
  const [action, setAction] = useState("");
  const undo = (): void => {
    update((old) => changed(old, notice?.undo ?? []));
    setNotice(undefined);
  };

  return (
    <>
      <header>
        <div class="controls">
          <h1>encsense scan</h1>
          <span id="progress" class={counts.fates.unsettled > 0 ? "unsettled" : "converted"}>
            {count(counts.files, "file")}, {counts.fates.unsettled.toLocaleString("en")} unsettled
          </span>
          <span class="controls actions">
            <button type="button" disabled={busy} onClick={() => picker.current?.click()}>
              Load report
            </button>
            <input type="file" hidden ref={picker} onChange={({ currentTarget }) => load(currentTarget)} />
            <button type="button" class="primary" disabled={busy} onClick={save}>
              Save report
            </button>
          </span>
        </div>
        {saved && saved !== decisions && <p class="warning">Your choices have changed since you saved the report.</p>}
        {!kept && (
          <p class="warning" role="alert">
            This browser will not keep your choices. Save the report before you leave.
          </p>
        )}
        {notice && (
          <div id="notice" class="controls panel" role={notice.kind === "error" ? "alert" : "status"}>
            <span class={notice.kind === "error" ? "warning" : ""}>{notice.message}</span>
            {notice.undo && (
              <button type="button" onClick={undo}>
                Undo
              </button>
            )}
            {!busy && (
              <button type="button" onClick={() => setNotice(undefined)}>
                Close
              </button>
            )}
          </div>
        )}
      </header>
      <main class="stack" inert={busy}>
        <div class="overview">
          <Steps header={header} counts={counts} />
          <Chart counts={counts} />
        </div>
        <FilterBar counts={counts} filters={filters} onChange={filter} />
        <div class="controls">
          <select
            aria-label="Choice for all the files that match"
            value={action}
            onChange={({ currentTarget }) => setAction(currentTarget.value)}
          >
            <option value="">One choice for all…</option>
            {Object.entries(ACTIONS).map(([value, name]) => (
              <option key={value} value={value}>
                {name}
              </option>
            ))}
            <optgroup label="Read as">
              {ENCODING_NAMES.map((name) => (
                <option key={name} value={name}>
                  {name}
                </option>
              ))}
            </optgroup>
          </select>
          <button
            type="button"
            disabled={!action || matching.length === 0}
            onClick={() => run("Applying…", () => applyToAll(scan, matching, decisions, action))}
          >
            Apply to {count(matching.length, "file")}
          </button>
          <span class="note keys">
            <kbd>j</kbd> <kbd>k</kbd> next and previous unsettled · <kbd>1</kbd>–<kbd>9</kbd> choose · <kbd>s</kbd> skip
            · <kbd>u</kbd> undo
          </span>
        </div>
        <List
          rows={listed}
          decisions={decisions}
          page={page}
          open={open}
          onOpen={show}
          onPage={(next) => {
            setView({ page: next, open: null });
            document.getElementById("files")?.scrollIntoView();
          }}
        >
          {open !== null && (
            <Detail
              key={open}
              scan={scan}
              number={open}
              decision={decisions.get(open)}
              onDecide={(decision) => update((old) => changed(old, [[open, decision]]))}
              onNext={listed.some(isNext) ? () => step(1) : undefined}
            />
          )}
        </List>
      </main>
    </>
  );
}
