/** The page's side of the worker. */
import { useLayoutEffect, useState } from "preact/hooks";
import type { JOBS } from "./jobs.js";

type Jobs = typeof JOBS;

const SCRIPT = URL.createObjectURL(
  new Blob([document.getElementById("worker")?.textContent ?? ""], { type: "text/javascript" }),
);
const pending = new Map<number, { resolve(result: never): void; reject(error: Error): void }>();
let worker: Worker | undefined;
let lastId = 0;

function start(): Worker {
  const started = new Worker(SCRIPT);
  started.onmessage = ({ data: { id, result, error } }) => {
    if (error === undefined) pending.get(id)?.resolve(result as never);
    else pending.get(id)?.reject(new Error(error));
    pending.delete(id);
  };
  started.onerror = ({ message }) => stopWork(message || "The browser would not run the detector.");
  return started;
}

export function ask<Job extends keyof Jobs>(job: Job, ...args: Parameters<Jobs[Job]>): ReturnType<Jobs[Job]> {
  worker ??= start();
  worker.postMessage({ id: ++lastId, job, args });
  return new Promise((resolve, reject) => pending.set(lastId, { resolve, reject })) as ReturnType<Jobs[Job]>;
}

/** A job cannot be interrupted, so the worker goes with it. */
export function stopWork(reason = "Stopped."): void {
  if (pending.size === 0) return;
  worker?.terminate();
  worker = undefined;
  for (const { reject } of pending.values()) reject(new Error(reason));
  pending.clear();
}

export interface Work<Result> {
  /** While it is set, the rest is of the input before. */
  busy: boolean;
  result?: Result;
  error?: string;
}

/** Runs `work` for each new `input`, and drops a result that comes too late. */
export function useWork<Input, Result>(input: Input, work: (input: Input) => Promise<Result>): Work<Result> {
  const [done, setDone] = useState<{ input: Input; result?: Result; error?: string }>();
  useLayoutEffect(() => {
    let current = true;
    work(input).then(
      (result) => current && setDone({ input, result }),
      ({ message }: Error) => current && setDone({ input, error: message }),
    );
    return () => {
      current = false;
    };
  }, [input]);
  return { busy: done?.input !== input, result: done?.result, error: done?.error };
}
