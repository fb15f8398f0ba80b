import { setTimeout as sleep } from "node:timers/promises";
import { preciseNow } from "@eea/recorder/internal";
import type { Secrets } from "../secrets/secrets";
import { fitsApiKey, isKeyRefused, isRealKey } from "./api-key";
import { restoreCopies } from "./mask-replies";
import { playReply } from "./play-reply";
import { type ProviderRequest, RequestPacker } from "./provider-request";
import type { Exchange, Recording, Speaker, StoredReply } from "./recording";
import { pause, type Reply, refuse, type Send } from "./reply";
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
  onChange?(): void;
}

/** How providers refuse an id or a signature that they gave out too long ago, or to another account. */
const REFUSED_STATE =
  /previous.response|item with id.*not found|encrypted.content|(thinking|thought).{0,60}signature|signature.{0,60}thinking|container.{0,80}(expired|not found)/i;
export const TRIAL_IS_OVER = "The trial is over, so this request was not sent.";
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
  readonly #isInstant: boolean;
  readonly #clock: TrialClock;
  readonly #secrets: Secrets;
  readonly #flights = new Set<Flight>();
  #landed = 0;
  #isClosed = false;
  /** How many live requests the agent waits for, and up to when that time has been shared out. */
  #waiting = 0;
  #sharedUntil = 0;

  constructor(
    { replies, isOffline, isInstant = false }: ReplaySource & { isInstant?: boolean },
    clock: TrialClock,
    secrets: Secrets,
  ) {
    this.#unused = [...replies];
    this.isOffline = isOffline;
    this.#isInstant = isInstant;
    this.#clock = clock;
    this.#secrets = secrets;
  }

  /** Takes the key of any request to a provider, also of one that is not recorded. */
  noteApiKey(key: string): void {
    if (isRealKey(key)) this.#secrets.learn(key);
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
      isLive: !stored,
    };
    this.exchanges.push(exchange);
    if (!stored && this.isOffline) {
      exchange.status = 400;
      return this.refuseOffline("A request is not in the recording");
    }

    const stop = new AbortController();
    const cancel = (): void => stop.abort(signal?.reason);
    signal?.addEventListener("abort", cancel, { once: true });
    const flight = this.#takeOff(by, stop);
    const land = (): void => {
      if (!this.#flights.delete(flight)) return;
      signal?.removeEventListener("abort", cancel);
      exchange.order = this.#landed++;
      for (const other of this.#flights) setTimeout(() => other.onChange?.(), GAP_MS);
    };
    if (stored) {
      stop.signal.addEventListener("abort", land);
      return this.#replay(exchange, stored, flight, land);
    }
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
    this.#isClosed = true;
    for (const { stop } of this.#flights) stop.abort();
    return { parts: this.#packer.parts, exchanges: this.exchanges };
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

  async #replay(
    exchange: Exchange,
    stored: StoredReply,
    flight: Flight,
    land: () => void,
  ): Promise<Reply> {
    const { stop } = flight;
    // The simulated user's time is not the agent's.
    const isPaced = stored.by === "agent" && !this.#isInstant;
    const isWhole = stored.end === undefined || stored.end === "outage";
    const startedAt = performance.now();
    if (stored.by === "agent" && this.#isInstant && isWhole)
      await this.#skipTime(stored, flight).finally(land);
    return playReply(stored, {
      stop,
      isPaced,
      finish: () => (isWhole ? land() : this.#withhold(stored, startedAt, stop.signal)),
      onGiveUp: (part) => {
        const end = this.#clock.hasTimedOut ? "timeout" : "abandoned";
        if (isWhole && isPaced) Object.assign(exchange, part, { end, isCut: undefined });
      },
    });
  }

  /**
   * Counts the time that a reply once took, without waiting for it. Requests share their time only if they
   * still overlap, so a reply waits for the others and for its turn, at most for its real time.
   */
  async #skipTime(stored: StoredReply, flight: Flight): Promise<void> {
    flight.order = stored.order;
    const isNext = (): boolean =>
      ![...this.#flights].some(({ order = stored.order }) => order < stored.order);
    const isReady = (): boolean => flight.overlaps >= stored.overlaps && isNext();
    const startedAt = performance.now();
    if (!isReady()) {
      const ready = new AbortController();
      flight.onChange = () => isReady() && ready.abort();
      await sleep(stored.durationMs, undefined, {
        signal: AbortSignal.any([flight.stop.signal, ready.signal]),
      }).catch(() => {});
    }
    flight.stop.signal.throwIfAborted();
    if (!this.#clock.skip(Math.max(0, stored.ms - (performance.now() - startedAt))))
      throw new Error("The trial's time is up.");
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
  async #withhold(stored: StoredReply, startedAt: number, signal: AbortSignal): Promise<never> {
    if (stored.end === "timeout") this.#clock.skip(Number.POSITIVE_INFINITY);
    await pause(startedAt + 1.1 * stored.durationMs + SLACK_MS - performance.now(), signal);
    if (stored.end === "abandoned")
      this.problem ??=
        "The agent waits for a reply that it gave up on in the recorded trial. Run it with --no-replay.";
    throw new Error("The recorded reply ends here.");
  }
}
