/** A registered symbol, so that every copy of this package in a process reads the same clock. */
const CLOCK = Symbol.for("eea.clock");
const SLACK_MS = 0.25;

interface Clock {
  /** What `performance.now()` counts from. */
  origin: number;
  /** `Date.now` as it was at first, since an agent may replace it to be repeatable. */
  readSystemTime(): number;
}

const shared = globalThis as { [CLOCK]?: Clock };
const clock: Clock = shared[CLOCK] ?? { origin: performance.timeOrigin, readSystemTime: Date.now };
shared[CLOCK] = clock;

/**
 * The time in milliseconds since 1970, with a fraction. It orders steps among spans and timestamps, so it
 * follows the system's clock when that jumps, as it does after a laptop's sleep.
 */
export function preciseNow(): number {
  // The system's time is read on both sides, since the process may be paused in between.
  const earliest = clock.readSystemTime() - SLACK_MS;
  const elapsed = performance.now();
  const latest = clock.readSystemTime() + 1 + SLACK_MS;
  clock.origin = Math.min(Math.max(clock.origin, earliest - elapsed), latest - elapsed);
  return clock.origin + elapsed;
}
