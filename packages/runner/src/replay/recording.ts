import type { JsonObject } from "@eea/core/internal/json";
import { type ModelApi, readReply } from "@eea/traces/internal";

/** Pieces of a reply that come within this time are noted as one. */
export const PACE_MS = 20;

export type Speaker = "agent" | "user";

/** What a provider answered. It is all that replaying needs. */
export interface StoredReply {
  /** The digest of everything in the request that can change the reply. */
  key: string;
  by: Speaker;
  /** What the request's API key is known by, as `nameApiKey` gives it. */
  apiKey: string[];
  /** Absent if no reply had begun. */
  status?: number;
  headers: Record<string, string>;
  body: string;
  /** How long the client waited for it. */
  durationMs: number;
  /** Its share of the time for which the agent waited. Requests that overlap divide that time. */
  ms: number;
  /** How many of the agent's other requests were in progress at some time meanwhile. */
  overlaps: number;
  /** How many of the trial's requests had ended before it did. */
  order: number;
  /** Why it is not a whole reply: an outage, the end of the trial's time, or a client that gave up. */
  end?: "outage" | "timeout" | "abandoned";
  /** Whether its connection broke, which may happen even after the whole reply has come. */
  isCut?: true | undefined;
  /** For a reply that came in pieces: how many lines had come by each time, from that of its headers on. */
  pace?: [ms: number, lines: number][] | undefined;
  /** Present while a secret in the body is masked. */
  masked?: {
    /** The digest that the body has once its secrets are put back. */
    digest: string;
    /** Where the JSON text of one of the trial's `parts` has such a secret, which the model then copied. */
    copies: [start: number, end: number][];
    /** The lengths of the pieces of each streamed text, which is stored in one piece. */
    lengths?: number[][];
  };
}

export interface Exchange extends StoredReply {
  /** The provider's host and the path. */
  address: string;
  /** Absent for what is no turn of a model, such as an embedding. */
  api?: ModelApi;
  /** Each field of the request as its place in `parts`, and a conversation as those of its messages. */
  request: Record<string, number | number[]>;
  isLive: boolean;
  /** In milliseconds since 1970. */
  sentAt: number;
}

/** The exchanges of one trial, in the order in which they began. */
export interface Recording {
  version: 1;
  now: string;
  seed: number;
  timeoutMs: number;
  /** Each request repeats nearly all of the one before, so what they hold is stored once. */
  parts: unknown[];
  exchanges: Exchange[];
}

/** Where a trial first left its recording. */
export interface Difference {
  where: string;
  /** The texts around the first character that differs. */
  old: string;
  new: string;
}

/** What a run's stamp says of its requests, the simulated user's included. */
export interface ReplayStamp {
  requests: number;
  live_requests: number;
  has_agent_requests: boolean;
  /** Whether a reply has a secret that can't be put back, and so can't be replayed. */
  is_masked?: true | undefined;
  /** The share of the run's cost that was paid for. */
  live_share: number;
  /** What its broken streams cost besides, in US dollars, or `null` if they can't be priced. */
  lost_usd?: number | null | undefined;
  /** Absent if it had no recording to replay, and `null` if it never left that. */
  difference?: Difference | null;
}

/** The fields that hold a conversation, in the four APIs. */
export const HISTORY_FIELDS: readonly string[] = ["messages", "input", "contents"];

/** A request's body as it was sent, but for the fields that can't change the reply. */
export function unpackRequest(
  { request }: Exchange,
  { parts }: Pick<Recording, "parts">,
): JsonObject {
  return Object.fromEntries(
    Object.entries(request).map(([field, at]) => [
      field,
      Array.isArray(at) ? at.map((place) => parts[place]) : parts[at],
    ]),
  );
}

const READ = new WeakMap<Exchange, ReturnType<typeof readReply>>();

/** An ended exchange's reply as one object. A stream is slow to read, so that is done once. */
export function readWholeReply(exchange: Exchange): ReturnType<typeof readReply> {
  const read = READ.get(exchange) ?? readReply(exchange.api, exchange.body);
  READ.set(exchange, read);
  return read;
}

/**
 * Whether the agent gave a request up after this outage and went on, as by asking another model. That shaped
 * the trial, so it is replayed. Otherwise only the trials that had bad luck would get a second chance.
 */
export function isLastingOutage(exchange: Exchange, exchanges: readonly Exchange[]): boolean {
  const { key, end, sentAt, pace, durationMs } = exchange;
  // An equal request that was sent before this one could fail is another sample, and no retry.
  const failedAt = sentAt + (pace?.[0]?.[0] ?? durationMs) - 1;
  const isRetry = (it: Exchange): boolean =>
    it.key === key && it.end !== "outage" && it.sentAt >= failedAt;
  return end === "outage" && exchange !== exchanges.at(-1) && !exchanges.some(isRetry);
}

/** Whether it is a turn of the model or of the simulated user, which counts even if it failed. */
export function isStep({ api, by, end }: Exchange): boolean {
  return (api !== undefined || by === "user") && end !== "outage";
}
