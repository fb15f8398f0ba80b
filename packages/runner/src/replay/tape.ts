import { setTimeout as sleep } from "node:timers/promises";
import { preciseNow } from "@eea/recorder/internal";
import { type ModelRequest, RequestPacker } from "./model-request";
import type { Exchange, Recording, StoredReply } from "./recording";
import { type Send, watchReply } from "./watch-reply";

/** What a trial may be answered with. It is plain JSON, so a queue can carry it. */
export interface ReplaySource {
  replies: StoredReply[];
  /** Whether any other request fails, rather than go to its provider. */
  isOffline: boolean;
}

/** The trial's clock. */
interface Clock {
  readonly hasTimedOut: boolean;
  skip(ms: number): boolean;
}

/** How providers refuse an id or a signature that they gave out too long ago, or to another account. */
const REFUSED_STATE =
  /previous.response|item with id.*not found|encrypted.content|(thinking|thought).{0,60}signature|signature.{0,60}thinking|container.{0,80}(expired|not found)/i;
const SLACK_MS = 1000;

/** Stands between one trial and its providers. It replays what it can, and records everything. */
export class Tape {
  /** Why the trial can't stand as a sample of its agent. That is no fault of the agent. */
  problem: string | undefined;
  readonly exchanges: Exchange[] = [];
  readonly #packer = new RequestPacker();
  readonly #unused: StoredReply[];
  readonly #isOffline: boolean;
  readonly #clock: Clock;
  readonly #open = new Set<AbortController>();
  #isClosed = false;
  /** How many live requests the agent waits for, and up to when that time has been shared out. */
  #waiting = 0;
  #sharedUntil = 0;

  constructor({ replies, isOffline }: ReplaySource, clock: Clock) {
    this.#unused = [...replies];
    this.#isOffline = isOffline;
    this.#clock = clock;
  }

  /** Gives an unused reply to the same request, or else sends it. */
  async answer(request: ModelRequest, send: Send, signal?: AbortSignal): Promise<Response> {
    signal?.throwIfAborted();
    if (this.#isClosed) return refuse("The trial is over, so this request was not sent.");
    const { by, address, api } = request;
    const packed = { by, address, api, ...this.#packer.pack(request), sentAt: preciseNow() };
    const at = this.#unused.findIndex(({ key }) => key === packed.key);
    const [stored] = at === -1 ? [] : this.#unused.splice(at, 1);
    const exchange: Exchange = {
      headers: {},
      body: "",
      ms: 0,
      ...stored,
      ...packed,
      isLive: !stored,
    };
    this.exchanges.push(exchange);
    if (stored && stored.end === undefined && (by === "user" || this.#clock.skip(stored.ms)))
      return toResponse(stored, stored.body || null);
    if (!stored && this.#isOffline) return this.pass(send);

    const stop = new AbortController();
    const cancel = (): void => stop.abort(signal?.reason);
    signal?.addEventListener("abort", cancel, { once: true });
    this.#open.add(stop);
    if (stored) return this.#replayUnfinished(stored, stop);
    if (by === "agent" && this.#waiting++ === 0) this.#sharedUntil = exchange.sentAt;
    return watchReply(exchange, send, stop, (isGivenUp) => {
      signal?.removeEventListener("abort", cancel);
      this.#open.delete(stop);
      this.#finish(exchange, isGivenUp);
    });
  }

  /** For a provider's other requests, such as for a file, which are neither stored nor replayed. */
  async pass(send: Send, signal = new AbortController().signal): Promise<Response> {
    if (!this.#isOffline) return send(signal);
    this.problem ??=
      "A request is not in the recording, and no provider may be called while offline.";
    return refuse(this.problem);
  }

  /** Ends the requests in progress, and takes no more. */
  close(): Pick<Recording, "parts" | "exchanges"> {
    this.#isClosed = true;
    for (const stop of this.#open) stop.abort();
    return { parts: this.#packer.parts, exchanges: this.exchanges };
  }

  #finish(exchange: Exchange, isGivenUp: boolean): void {
    const now = preciseNow();
    if (exchange.by === "agent") {
      exchange.ms = now - this.#sharedUntil;
      this.#sharedUntil = now;
      this.#waiting--;
    }
    if (isGivenUp && this.#clock.hasTimedOut) exchange.end = "timeout";
    else if (isGivenUp)
      Object.assign(exchange, { end: "abandoned", patienceMs: now - exchange.sentAt });
    // Running it again from its start would redraw just the trials that the change reached, and so hide the change.
    const isRefused =
      [400, 404].includes(exchange.status ?? 0) && REFUSED_STATE.test(exchange.body);
    if (isRefused && this.exchanges.some(({ isLive }) => !isLive))
      this.problem ??=
        "The provider no longer accepts an id or a signature in a replayed reply. Save the baseline again with --no-replay.";
  }

  /** A request that was never answered whole gets no second chance, which would favour the candidate. */
  async #replayUnfinished(stored: StoredReply, stop: AbortController): Promise<Response> {
    const { signal } = stop;
    const waited = sleep(1.1 * (stored.patienceMs ?? 0) + SLACK_MS, undefined, { signal }).then(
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
    const body = new ReadableStream<Uint8Array>({
      start(stream) {
        if (stored.body) stream.enqueue(Buffer.from(stored.body));
        waited.catch((error) => stream.error(error));
      },
      cancel: (reason) => stop.abort(reason),
    });
    return toResponse(stored, body);
  }
}

function toResponse(
  { status, headers }: StoredReply,
  body: string | ReadableStream | null,
): Response {
  return new Response(body, { status, headers });
}

/** No client tries a request again after this. */
export function refuse(message: string): Response {
  const error = { type: "invalid_request_error", code: 400, message: `EEA: ${message}` };
  return Response.json({ error }, { status: 400, headers: { "x-should-retry": "false" } });
}
