import { type TrialId, trialKey } from "../trials/trial";

/** A server that asks for a longer pause has run out of quota, and waiting would look like a hang. */
const LONGEST_WAIT_MS = 120_000;
const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 30_000;
/** Once so many trials have met an outage with none getting through, no further one is begun. */
const ENOUGH_TO_TELL = 8;

/** An attempt that an outage ended. */
export interface Outage {
  retryAfterMs: number;
  /** Stores the attempt as the trial's result. */
  giveUp(): void;
}

export interface QueueOptions {
  concurrency: number;
  retries: number;
  /** Aborts the attempts in progress. */
  signal: AbortSignal;
  isDone(trial: TrialId): boolean;
  /** Whether a trial must wait for another, which comes before it in every list. It takes no place meanwhile. */
  isHeld?(trial: TrialId): boolean;
  /** Whether another attempt may start. If it throws, those in progress finish first. */
  mayStart(): boolean;
  attempt(trial: TrialId, signal: AbortSignal): Promise<Outage | undefined>;
}

interface Pending {
  trial: TrialId;
  attempts: number;
  /** Its outages since any trial last got through, and how many had got through by then. */
  strikes: number;
  throughBefore: number;
  /** It may be tried again from the first time if another trial gets through, and else from the second. */
  readyAt: [number, number];
}

/**
 * Runs trials a few at a time, and tries again those that an outage ended. Each outage halves the
 * number that run at once, and each trial that gets through adds one back.
 */
export class TrialQueue {
  /** Whether so many trials were given up in a row that the rest were not begun. */
  isProviderDown = false;
  readonly #options: QueueOptions;
  readonly #pending = new Map<string, Pending>();
  readonly #waiting = new Set<Pending>();
  readonly #running = new Set<AbortController>();
  #limit: number;
  #through = 0;
  /** The trials that have met an outage since any got through. */
  #struck = 0;
  /** The most retries that a trial has needed to get through. */
  #mostRetriesNeeded = 0;
  #failure: { error: unknown } | undefined;
  #wake = (): void => {};

  constructor(options: QueueOptions) {
    this.#options = options;
    this.#limit = options.concurrency;
    options.signal.addEventListener("abort", () => {
      for (const attempt of this.#running) attempt.abort(options.signal.reason);
      this.#wake();
    });
  }

  /**
   * Finishes some trials. Returns false if it could not, since none may start or the provider is down.
   *
   * @param spare Gives a trial for a place that would stay idle meanwhile. It is not waited for.
   */
  async finish(trials: Iterable<TrialId>, spare?: () => TrialId | undefined): Promise<boolean> {
    const needed = new Set<Pending>();
    const fresh = this.#unbegun(trials, needed);
    let next = fresh.next().value;
    const isFinished = (): boolean => {
      for (const one of needed) if (!this.#pending.has(trialKey(one.trial))) needed.delete(one);
      return next === undefined && needed.size === 0;
    };
    while (!isFinished() && !this.#options.signal.aborted && !this.#failure) {
      let isStopped = false;
      while (this.#running.size < this.#limit && !isFinished()) {
        const retry = this.#findRetry();
        const mayBegin = this.#struck < Math.max(ENOUGH_TO_TELL, this.#options.concurrency);
        const trial = retry?.trial ?? (mayBegin ? (next ?? spare?.()) : undefined);
        if (trial === undefined) break;
        isStopped = !this.#mayStart();
        if (isStopped) break;
        const pending = retry ?? {
          trial,
          attempts: 0,
          strikes: 0,
          throughBefore: -1,
          readyAt: [0, 0],
        };
        this.#pending.set(trialKey(trial), pending);
        if (this.#options.isHeld?.(trial)) this.#waiting.add(pending);
        else this.#start(pending);
        if (trial !== next) continue;
        needed.add(pending);
        next = fresh.next().value;
      }
      if (this.#running.size === 0 && (isStopped || this.#waiting.size === 0)) {
        this.isProviderDown = !isStopped;
        break;
      }
      await this.#nextChange(!isStopped && this.#running.size < this.#limit);
    }
    if (isFinished() && !this.#failure && !this.#options.signal.aborted) return true;
    await this.drain();
    return false;
  }

  /** Waits for the attempts in progress, so that nothing is left running and nothing paid for is lost. */
  async drain(): Promise<void> {
    while (this.#running.size > 0) await this.#nextChange(false);
    this.#options.signal.throwIfAborted();
    if (this.#failure) throw this.#failure.error;
  }

  /** Whether a trial has been begun and has no result yet. */
  isPending(trial: TrialId): boolean {
    return this.#pending.has(trialKey(trial));
  }

  *#unbegun(trials: Iterable<TrialId>, needed: Set<Pending>): Generator<TrialId, undefined> {
    for (const trial of trials) {
      const pending = this.#pending.get(trialKey(trial));
      if (pending) needed.add(pending);
      else if (!this.#options.isDone(trial)) yield trial;
    }
  }

  #mayStart(): boolean {
    try {
      return this.#options.mayStart();
    } catch (error) {
      this.#failure ??= { error };
      return false;
    }
  }

  #start(pending: Pending): void {
    // Each attempt has its own signal, since Node warns of a leak at the eleventh listener on one.
    const attempt = new AbortController();
    const startedAt = performance.now();
    this.#waiting.delete(pending);
    this.#running.add(attempt);
    pending.attempts++;
    this.#options
      .attempt(pending.trial, attempt.signal)
      .then((outage) =>
        outage
          ? this.#onOutage(pending, outage, performance.now() - startedAt)
          : this.#onThrough(pending),
      )
      .catch((error) => {
        this.#failure ??= { error };
      })
      .finally(() => {
        this.#running.delete(attempt);
        this.#wake();
      });
  }

  #onThrough({ trial, attempts }: Pending): void {
    this.#pending.delete(trialKey(trial));
    this.#through++;
    this.#struck = 0;
    this.#mostRetriesNeeded = Math.max(this.#mostRetriesNeeded, attempts - 1);
    this.#limit = Math.min(this.#options.concurrency, this.#limit + 1);
  }

  /**
   * The last trials have no others left to show that the provider is up. So a trial first gets as
   * many retries as any other has needed, and then `retries` more.
   */
  #onOutage(pending: Pending, outage: Outage, durationMs: number): void {
    this.#limit = Math.ceil(this.#limit / 2);
    if (pending.throughBefore < this.#through) {
      Object.assign(pending, { strikes: 0, throughBefore: this.#through });
      this.#struck++;
    }
    const { retries } = this.#options;
    if (
      ++pending.strikes > retries + this.#mostRetriesNeeded ||
      outage.retryAfterMs > LONGEST_WAIT_MS
    ) {
      this.#pending.delete(trialKey(pending.trial));
      outage.giveUp();
      return;
    }
    // A trial that keeps failing while others pass is tried ever less often, since each try costs.
    const soonest = Math.max(
      outage.retryAfterMs,
      Math.min(LONGEST_PAUSE_MS, pending.attempts * durationMs),
    );
    const pause = Math.min(LONGEST_PAUSE_MS, FIRST_PAUSE_MS * 2 ** (pending.strikes - 1));
    pending.readyAt = [soonest, Math.max(soonest, pause)].map(
      (wait) => performance.now() + wait,
    ) as [number, number];
    this.#waiting.add(pending);
  }

  #readyAt({ trial, readyAt, throughBefore }: Pending): number {
    if (this.#options.isHeld?.(trial)) return Number.POSITIVE_INFINITY;
    return readyAt[throughBefore < this.#through ? 0 : 1];
  }

  #findRetry(): Pending | undefined {
    const now = performance.now();
    for (const pending of this.#waiting) if (this.#readyAt(pending) <= now) return pending;
    return undefined;
  }

  async #nextChange(orRetry: boolean): Promise<void> {
    let soonest = Number.POSITIVE_INFINITY;
    if (orRetry)
      for (const pending of this.#waiting) soonest = Math.min(soonest, this.#readyAt(pending));
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      this.#wake = resolve;
      if (Number.isFinite(soonest))
        timer = setTimeout(resolve, Math.max(1, soonest - performance.now()));
    });
    clearTimeout(timer);
  }
}
