import { setTimeout as sleep } from "node:timers/promises";
import { preciseNow } from "@eea/recorder/internal";
import type { Secrets } from "../secrets/secrets";
import { fitsApiKey, isKeyRefused, isRealKey } from "./api-key";
import { restoreCopies } from "./mask-replies";
import { type ProviderRequest, RequestPacker } from "./provider-request";
import type { Exchange, Recording, Speaker, StoredReply } from "./recording";
import { type Reply, refuse, type Send } from "./reply";
import { watchReply } from "./watch-reply";

/** What a trial may be answered with. It is plain JSON, so a queue can carry it. */
export interface ReplaySource {
  replies: StoredReply[];
  /** Whether any other request fails, rather than go to its provider. */
  isOffline: boolean;
}

/** The trial's clock. */
interface TrialClock {
  readonly hasTimedOut: boolean;
  skip(ms: number): boolean;
}

/** A request that has not been answered yet. */
interface Flight {
  by: Speaker;
  stop: AbortController;
  overlaps: number;
  /** For a reply that is replayed whole, its place among those of the recorded trial. */
  order?: number;
  /** When it began, if it takes its real time to test the agent's patience. */
  timedSince?: number;
  onChange?(): void;
}

/** How providers refuse an id or a signature that they gave out too long ago, or to another account. */
const REFUSED_STATE =
  /previous.response|item with id.*not found|encrypted.content|(thinking|thought).{0,60}signature|signature.{0,60}thinking|container.{0,80}(expired|not found)/i;
export const TRIAL_IS_OVER = "The trial is over, so this request was not sent.";
const GAVE_UP =
  "The agent gave up on a reply that it waited for in the recorded trial, as with a shorter timeout. Run it with --no-replay.";
/** A request that follows another sooner than this was made beside it, and not because that took too long. */
const SHORTEST_PATIENCE_MS = 100;
const SLACK_MS = 1000;
/** Lets an agent take one reply before the next comes. */
const GAP_MS = 10;

/** Stands between one trial and its providers. It replays what it can, and records everything. */
export class Tape {
  /** Why the trial can't stand as a sample of its agent. That is no fault of the agent. */
  problem: string | undefined;
  readonly exchanges: Exchange[] = [];
  readonly #packer = new RequestPacker();
  readonly #unused: StoredReply[];
  readonly isOffline: boolean;
  readonly #clock: TrialClock;
  readonly #secrets: Secrets;
  readonly #flights = new Set<Flight>();
  #late: Exchange[] = [];
  #landed = 0;
  #isClosed = false;
  /** How many live requests the agent waits for, and up to when that time has been shared out. */
  #waiting = 0;
  #sharedUntil = 0;

  constructor({ replies, isOffline }: ReplaySource, clock: TrialClock, secrets: Secrets) {
    this.#unused = [...replies];
    this.isOffline = isOffline;
    this.#clock = clock;
    this.#secrets = secrets;
  }

  /** Takes the key of any request to a provider, also of one that is not recorded. */
  noteApiKey(key: string): void {
    if (isRealKey(key)) this.#secrets.learn(key);
  }

  /** Says that the agent's process has written a part of its answer. The last part is what counts. */
  noteAnswer(): void {
    for (const exchange of this.#late) exchange.isLate = undefined;
    this.#late = this.exchanges.filter((it) => it.isLive && it.status === undefined && !it.end);
    for (const exchange of this.#late) exchange.isLate = true;
  }

  /** Gives an unused reply to the same request, or else sends it. */
  async answer(request: ProviderRequest, send: Send, signal?: AbortSignal): Promise<Reply> {
    signal?.throwIfAborted();
    if (this.#isClosed) return refuse(TRIAL_IS_OVER);
    const { by, address, api, apiKey, secret = "" } = request;
    const packed = { by, address, api, ...this.#packer.pack(request), sentAt: preciseNow() };
    const stored = this.#takeReply(packed.key, apiKey);
    const exchange: Exchange = {
      apiKey,
      headers: {},
      body: "",
      durationMs: 0,
      ms: 0,
      overlaps: 0,
      order: 0,
      ...stored,
      ...packed,
      isTimed: undefined,
      isLive: !stored,
    };
    this.exchanges.push(exchange);
    // If the trial is still on its recorded course, it didn't wait for a reply in progress then either.
    if (stored) for (const flight of this.#flights) flight.timedSince = undefined;
    else this.#checkPatience(SHORTEST_PATIENCE_MS);
    if (!stored && this.isOffline) {
      exchange.status = 400;
      return this.refuseOffline("A request is not in the recording");
    }
    const isWhole = stored?.end === undefined || stored.end === "outage";
    if (stored && by === "user" && isWhole) return { status: 200, ...stored };

    const stop = new AbortController();
    const cancel = (): void => stop.abort(signal?.reason);
    signal?.addEventListener("abort", cancel, { once: true });
    const flight = this.#takeOff(by, stop);
    const land = (): void => {
      signal?.removeEventListener("abort", cancel);
      this.#flights.delete(flight);
      exchange.order = this.#landed++;
      for (const other of this.#flights) setTimeout(() => other.onChange?.(), GAP_MS);
    };
    if (stored && isWhole && (await this.#passTime(stored, flight).finally(land)))
      return { status: 200, ...stored };
    if (stored) return this.#replayUnfinished(stored, flight);
    const startedAt = performance.now();
    if (by === "agent" && this.#waiting++ === 0) this.#sharedUntil = startedAt;
    return watchReply(exchange, send, stop, (isGivenUp) => {
      land();
      exchange.overlaps = flight.overlaps;
      // A provider may quote the key that it refuses.
      const { status = 0, body } = exchange;
      if (isKeyRefused(exchange) || status === 403 || (status === 400 && body.includes(secret)))
        this.#secrets.learn(secret);
      this.#finish(exchange, startedAt, isGivenUp);
    });
  }

  /** Answers with an error of EEA's own, which leaves the trial without a result. */
  refuse(problem: string): Reply {
    this.problem ??= problem;
    return refuse(this.problem);
  }

  /** @param cause A sentence without its full stop. */
  refuseOffline(cause: string): Reply {
    return this.refuse(
      `${cause}, so this can't be tested offline. Run it with a key, and without --offline.`,
    );
  }

  /** Ends the requests in progress, and takes no more. */
  close(): Pick<Recording, "parts" | "exchanges"> {
    if (!this.#isClosed && !this.#clock.hasTimedOut) this.#checkPatience(0);
    this.#isClosed = true;
    for (const { stop } of this.#flights) stop.abort();
    return { parts: this.#packer.parts, exchanges: this.exchanges };
  }

  /** An agent may stop waiting without aborting its request, as with `Promise.race`. */
  #checkPatience(shortestMs: number): void {
    for (const { timedSince = Number.NaN } of this.#flights)
      if (performance.now() - timedSince >= shortestMs) this.problem ??= GAVE_UP;
  }

  #takeReply(key: string, apiKey: string[]): StoredReply | undefined {
    // Offline, a placeholder stands in for the key.
    const at = this.#unused.findIndex(
      (it) => it.key === key && (this.isOffline || fitsApiKey(it, apiKey)),
    );
    const [taken] = at === -1 ? [] : this.#unused.splice(at, 1);
    const restored = taken && restoreCopies(taken, this.#packer.parts);
    return restored?.masked ? undefined : restored;
  }

  #takeOff(by: Speaker, stop: AbortController): Flight {
    const others = [...this.#flights].filter((it) => it.by === by);
    for (const other of others) {
      other.overlaps++;
      queueMicrotask(() => other.onChange?.());
    }
    const flight = { by, stop, overlaps: others.length };
    this.#flights.add(flight);
    return flight;
  }

  /**
   * Counts the time that a reply once took, and returns false if the trial's time is then up. Requests
   * share their time only if they still overlap, so a reply waits for the others and for its turn, at most
   * for its real time.
   */
  async #passTime(stored: StoredReply, flight: Flight): Promise<boolean> {
    const { signal } = flight.stop;
    flight.order = stored.order;
    const isNext = (): boolean =>
      ![...this.#flights].some(({ order = stored.order }) => order < stored.order);
    const isReady = (): boolean =>
      !stored.isTimed && !stored.isLate && flight.overlaps >= stored.overlaps && isNext();
    if (isReady()) return this.#clock.skip(stored.ms);
    const startedAt = performance.now();
    if (stored.isTimed) flight.timedSince = startedAt;
    const ready = new AbortController();
    flight.onChange = () => isReady() && ready.abort();
    await sleep(stored.durationMs, undefined, {
      signal: AbortSignal.any([signal, ready.signal]),
    }).catch(() => {});
    if (signal.aborted && !this.#isClosed && !this.#clock.hasTimedOut) this.problem ??= GAVE_UP;
    signal.throwIfAborted();
    return this.#clock.skip(Math.max(0, stored.ms - (performance.now() - startedAt)));
  }

  #finish(exchange: Exchange, startedAt: number, isGivenUp: boolean): void {
    const now = performance.now();
    exchange.durationMs = now - startedAt;
    if (exchange.by === "agent") {
      exchange.ms = now - this.#sharedUntil;
      this.#sharedUntil = now;
      this.#waiting--;
    }
    if (isGivenUp) exchange.end = this.#clock.hasTimedOut ? "timeout" : "abandoned";
    // Running it again from its start would redraw just the trials that the change reached, and so hide the change.
    const isRefused =
      [400, 404].includes(exchange.status ?? 0) && REFUSED_STATE.test(exchange.body);
    if (isRefused && this.exchanges.some(({ isLive }) => !isLive))
      this.problem ??=
        "The provider no longer accepts an id or a signature in a replayed reply. Save the baseline again with --no-replay.";
  }

  /** A request that was never answered whole gets no second chance, which would favour the candidate. */
  async #replayUnfinished(stored: StoredReply, flight: Flight): Promise<Reply> {
    const { stop } = flight;
    const { signal } = stop;
    this.#flights.add(flight);
    signal.addEventListener("abort", () => this.#flights.delete(flight));
    const waited = sleep(1.1 * stored.durationMs + SLACK_MS, undefined, { signal }).then(
      () => {
        if (stored.end === "abandoned")
          this.problem ??=
            "The agent waits for a reply that it gave up on in the recorded trial. Run it with --no-replay.";
        throw new Error("The recorded reply ends here.");
      },
      () => Promise.reject(signal.reason),
    );
    if (stored.end !== "abandoned") this.#clock.skip(Number.POSITIVE_INFINITY);
    if (stored.end !== "abandoned" || stored.status === undefined) return waited;
    waited.catch(() => {});
    async function* play(): AsyncGenerator<Uint8Array> {
      if (stored.body) yield Buffer.from(stored.body);
      await waited;
    }
    return { status: 200, ...stored, body: play(), cancel: (reason) => stop.abort(reason) };
  }
}
