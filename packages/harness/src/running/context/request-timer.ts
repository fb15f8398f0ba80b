/** Times one request to an agent. It can be paused while the harness does work of its own. */
export class RequestTimer {
  readonly #limitMs: number;
  readonly #onTimeout: () => void;
  #elapsedMs = 0;
  #running: { since: number; timer: NodeJS.Timeout } | undefined;

  constructor(limitMs: number, onTimeout: () => void) {
    this.#limitMs = limitMs;
    this.#onTimeout = onTimeout;
  }

  start(): void {
    const timer = setTimeout(this.#onTimeout, Math.max(0, this.#limitMs - this.#elapsedMs));
    this.#running = { since: performance.now(), timer };
  }

  /** Returns the time elapsed so far. */
  stop(): number {
    if (this.#running) {
      clearTimeout(this.#running.timer);
      this.#elapsedMs += performance.now() - this.#running.since;
      this.#running = undefined;
    }
    return this.#elapsedMs;
  }
}
