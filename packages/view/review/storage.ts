/** State that survives a reload and Back. A browser may deny a page its storage, or have none left. */
import { useEffect, useRef, useState } from "preact/hooks";
import { type Decisions, deserialise, serialise } from "./decisions.js";

function attempt<Result>(step: () => Result): Result | undefined {
  try {
    return step();
  } catch {
    return undefined;
  }
}

export interface DecisionStore {
  decisions: Decisions;
  /** False where the browser would not keep them. */
  kept: boolean;
  update(change: (decisions: Decisions) => Decisions): void;
}

export function useDecisions(id: string): DecisionStore {
  const key = `encsense-choices-${id}`;
  const read = (): Decisions | undefined => attempt(() => deserialise(localStorage.getItem(key)));
  const [state, setState] = useState(() => ({ decisions: read() ?? new Map(), kept: true }));
  const latest = useRef(state);
  const put = (decisions: Decisions, kept: boolean): void => {
    latest.current = { decisions, kept };
    setState(latest.current);
  };
  useEffect(() => {
    // Another tab may have the same page, also while this one is in the cache for Back.
    const follow = (): void => {
      if (latest.current.kept) put(read() ?? latest.current.decisions, true);
    };
    addEventListener("storage", (event) => event.key === key && follow());
    addEventListener("pageshow", (event) => event.persisted && follow());
    addEventListener("beforeunload", (event) => latest.current.kept || event.preventDefault());
  }, []);
  const update: DecisionStore["update"] = (change) => {
    const decisions = change(latest.current.decisions);
    const stored = attempt(() => {
      if (decisions.size > 0) localStorage.setItem(key, serialise(decisions));
      else localStorage.removeItem(key);
      return true;
    });
    put(decisions, stored ?? decisions.size === 0);
  };
  return { ...state, update };
}

/** For what belongs to one tab, such as its filters. */
export function useTabState<State extends object>(
  key: string,
  initial: State,
): [State, (change: Partial<State>) => void] {
  const [state, setState] = useState<State>(() => ({
    ...initial,
    ...attempt(() => JSON.parse(sessionStorage.getItem(key) ?? "")),
  }));
  const update = (change: Partial<State>): void =>
    setState((old) => {
      const next = { ...old, ...change };
      attempt(() => sessionStorage.setItem(key, JSON.stringify(next)));
      return next;
    });
  return [state, update];
}
