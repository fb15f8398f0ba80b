/**
 * Trials share one process. While one agent or environment blocks it, as with `execSync`, the other
 * trials stand still, and that time is not theirs.
 */
import { AsyncLocalStorage, createHook } from "node:async_hooks";
import { currentTrial } from "./current-trial";

/** Shorter ones are the ordinary work of a busy process, and a trial's own waiting goes on meanwhile. */
const SHORTEST_STALL_MS = 100;

const environment = new AsyncLocalStorage<object>();
const byOwner = new WeakMap<object, number>();
let totalMs = 0;
/** Whose callback ran last, and how long the process had been busy when it began. */
let owner: object | undefined;
let busyBefore = 0;
let watchers = 0;

function account(next: object | undefined): void {
  if (owner === undefined && next === undefined) return;
  const busy = performance.now() - performance.nodeTiming.idleTime;
  if (owner && busy - busyBefore >= SHORTEST_STALL_MS) {
    totalMs += busy - busyBefore;
    byOwner.set(owner, (byOwner.get(owner) ?? 0) + busy - busyBefore);
  }
  [owner, busyBefore] = [next, busy];
}

const hook = createHook({
  before: () => account(currentTrial.getStore()?.request ?? environment.getStore()),
});

/** A stopwatch for one trial, which leaves out the stalls that others cause. Stop it when it is done. */
export function startStopwatch(own: object): { read(): number; stop(): void } {
  const readTime = (): number => {
    account(owner);
    return performance.now() - totalMs + (byOwner.get(own) ?? 0);
  };
  if (watchers++ === 0) hook.enable();
  const startedAt = readTime();
  return {
    read: () => Math.max(0, readTime() - startedAt),
    stop() {
      if (--watchers > 0) return;
      hook.disable();
      owner = undefined;
    },
  };
}

/** Calls a function of the config's `environment`, in a callback of its own. */
export function inEnvironment<Value>(call: () => Value | Promise<Value>): Promise<Value> {
  return environment.run({}, () => Promise.resolve().then(call));
}
