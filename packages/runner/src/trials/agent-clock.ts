import { setImmediate } from "node:timers/promises";
import { currentTrial } from "./current-trial";
import { startStopwatch } from "./stalls";
import type { TrialRequest } from "./trial";

/** What an agent threw, or was stopped by. */
export class AgentFault extends Error {
  readonly isTimeout: boolean;

  constructor(cause: unknown, isTimeout: boolean) {
    super("The agent failed", { cause });
    this.isTimeout = isTimeout;
  }
}

/** Runs an agent's turns within the time of one trial. What passes between turns is not the agent's time. */
export class AgentClock {
  usedMs = 0;
  readonly #request: TrialRequest;
  readonly #interruption: AbortSignal;
  /** The agent's signal. It lasts through the trial, and aborts only if that is cut short. */
  readonly #stop = new AbortController();
  #fault: AgentFault | undefined;
  #isOver = false;
  /** The time of the turn in progress, and the timer that ends it. */
  #turn: { stopwatch: { read(): number }; timer?: NodeJS.Timeout } | undefined;

  constructor(request: TrialRequest, interruption: AbortSignal) {
    const { variant, taskId, trial, timeoutMs } = request;
    this.#request = { variant, taskId, trial, timeoutMs };
    this.#interruption = interruption;
  }

  get hasTimedOut(): boolean {
    return this.#fault?.isTimeout ?? false;
  }

  /** Counts time that a replayed reply once took. Returns false if the trial's time is then up. */
  skip(ms: number): boolean {
    this.usedMs += ms;
    const turn = this.#turn;
    const leftMs = this.#request.timeoutMs - this.usedMs - (turn?.stopwatch.read() ?? 0);
    clearTimeout(turn?.timer);
    if (leftMs < 0) this.#expire();
    else if (turn) turn.timer = setTimeout(() => this.skip(0), leftMs);
    return leftMs >= 0;
  }

  /** Rejects with an `AgentFault`, or with the reason of an interruption. */
  async run(turn: (signal: AbortSignal) => Promise<unknown>): Promise<unknown> {
    const { signal } = this.#stop;
    const cancel = (): void => this.#stop.abort(this.#interruption.reason);
    this.#interruption.throwIfAborted();
    this.#interruption.addEventListener("abort", cancel);
    const stopwatch = startStopwatch(this.#request);
    this.#turn = { stopwatch };
    this.skip(0);
    let tookMs: number | undefined;

    const reply = await new Promise((resolve) => {
      if (signal.aborted) return resolve(undefined);
      signal.onabort = resolve;
      currentTrial.run(
        { request: this.#request, crash: (error) => this.#fail(error, false) },
        async () => {
          try {
            // In a callback of its own, so that whoever watches this process sees the trial begin.
            await undefined;
            const result = await turn(signal);
            tookMs = stopwatch.read();
            clearTimeout(this.#turn?.timer);
            // A rejection that the agent left unhandled is reported by now, and is this trial's.
            await setImmediate();
            resolve(result);
          } catch (error) {
            this.#fail(error, false);
          }
        },
      );
    });
    clearTimeout(this.#turn.timer);
    this.#turn = undefined;
    tookMs ??= stopwatch.read();
    stopwatch.stop();
    this.#interruption.removeEventListener("abort", cancel);
    this.#interruption.throwIfAborted();
    // A timer can't fire while the agent blocks the event loop, so this may find that the time is up.
    this.skip(tookMs);
    if (this.#fault) throw this.#fault;
    return reply;
  }

  /** From now on, an error of the agent is no longer this trial's. Gives one that came between turns. */
  end(): AgentFault | undefined {
    this.#isOver = true;
    return this.#fault;
  }

  #expire(): void {
    const message = `No result after ${this.#request.timeoutMs} ms`;
    this.#fail(new DOMException(message, "TimeoutError"), true);
  }

  #fail(cause: unknown, isTimeout: boolean): boolean {
    // An agent that was stopped may well throw because of that, and its trial has failed already.
    if (this.#isOver) return this.#fault !== undefined;
    this.#fault ??= new AgentFault(cause, isTimeout);
    this.#stop.abort(cause);
    return true;
  }
}
