import type { KeyedCall } from "./call-keys";

/** A stretch of calls, from `start` up to `end`, that repeats itself every `period` calls. */
export interface Loop {
  start: number;
  end: number;
  period: number;
}

const FEWEST_ROUNDS = 3;

/**
 * The stretches in which a trial goes round a cycle of calls at least three times and gets nowhere.
 *
 * A call matches the one a round earlier if it has the same tool and either the same arguments or
 * the same result, since a stuck agent often rewords what it sends. But three different writes that
 * each return "ok" are progress. So one call of the cycle must keep its arguments or keep failing.
 */
export function findLoops(calls: readonly KeyedCall[]): Loop[] {
  let loops: Loop[] = [];
  for (let period = 1; period * FEWEST_ROUNDS <= calls.length; period++) {
    const matchesNextRound = (at: number): boolean => areAlike(calls[at], calls[at + period]);
    // Three rounds span several multiples of the period, so it is enough to look from those.
    for (let at = 0; at + period < calls.length; at += period) {
      if (!matchesNextRound(at)) continue;
      if (loops.some(({ start, end }) => start <= at && at + period < end)) continue;
      let start = at;
      while (matchesNextRound(start - 1)) start--;
      while (matchesNextRound(at + 1)) at++;
      const loop = { start, end: at + 1 + period, period };
      if (loop.end - start < FEWEST_ROUNDS * period || !isStuck(calls, loop)) continue;
      loops = [...loops.filter((inner) => inner.start < start || inner.end > loop.end), loop];
    }
  }
  return loops.sort((a, b) => a.start - b.start);
}

function areAlike(a: KeyedCall | undefined, b: KeyedCall | undefined): boolean {
  if (a === undefined || b === undefined) return false;
  return a.callKey === b.callKey || (a.resultKey !== undefined && a.resultKey === b.resultKey);
}

/** This is asked of every period of a long stretch of progress, so each place gives up at once. */
function isStuck(calls: readonly KeyedCall[], { start, end, period }: Loop): boolean {
  const holdsFrom = (first: number, test: (call: KeyedCall) => boolean): boolean => {
    for (let at = first; at < end; at += period) if (!test(calls[at] as KeyedCall)) return false;
    return true;
  };
  for (let first = start; first < start + period; first++) {
    if (holdsFrom(first, ({ callKey }) => callKey === calls[first]?.callKey)) return true;
    if (holdsFrom(first, ({ error }) => error !== undefined)) return true;
  }
  return false;
}
