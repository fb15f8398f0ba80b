import { setTimeout as sleep } from "node:timers/promises";
import type { TurnTimes } from "../agents/agent";
import type { Inbox } from "./inbox";
import { BATCH_DELAY_MS } from "./tracing-environment";

/** Twice the five seconds for which an exporter holds a batch by default. */
const LONGEST_WAIT_MS = 10_000;
const POLL_MS = 10;
/** After so many trials without a span, an agent is taken to have no tracing. */
const ENOUGH_TO_TELL = 3;

/** An agent that stays up exports its spans some time after it has answered. This waits for them. */
export class SpanWait {
  /** For how long no span must have come, if there is none around the last turn to show that it is over. */
  readonly #quietMs: number;
  #expectsSpans: boolean;
  #trialsWithoutSpans = 0;

  /** The runner sets a worker's batch delay, so a short silence means that all has been sent. */
  static forWorker(needsCalls: boolean): SpanWait {
    return new SpanWait(5 * BATCH_DELAY_MS, needsCalls);
  }

  /** A server can send its spans only to a port that it knows. */
  static forServer(hasPort: boolean): SpanWait {
    const wait = new SpanWait(LONGEST_WAIT_MS, hasPort);
    if (!hasPort) wait.#trialsWithoutSpans = ENOUGH_TO_TELL;
    return wait;
  }

  private constructor(quietMs: number, expectsSpans: boolean) {
    this.#quietMs = quietMs;
    this.#expectsSpans = expectsSpans;
  }

  async untilWhole(inbox: Inbox, turns: readonly TurnTimes[], signal?: AbortSignal): Promise<void> {
    const startedAt = Date.now();
    const isOver = (): boolean => {
      const now = Date.now();
      const isQuiet = now - Math.max(startedAt, inbox.receivedAt) >= this.#quietMs;
      if (inbox.hasSpans) return inbox.looksWhole(turns) && (isQuiet || inbox.hasLastRoot(turns));
      return !this.#expectsSpans && (isQuiet || this.#trialsWithoutSpans >= ENOUGH_TO_TELL);
    };
    while (!isOver() && Date.now() - startedAt < LONGEST_WAIT_MS && !signal?.aborted)
      await sleep(POLL_MS);
    if (inbox.hasSpans) this.#expectsSpans = true;
    else this.#trialsWithoutSpans++;
  }
}
