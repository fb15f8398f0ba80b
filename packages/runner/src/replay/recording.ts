import type { JsonObject } from "@eea/core/internal/json";
import type { ModelApi } from "@eea/traces/internal";

export type Speaker = "agent" | "user";

/** What a provider answered. It is all that replaying needs. */
export interface StoredReply {
  /** The digest of everything in the request that can change the reply. */
  key: string;
  by: Speaker;
  /** Absent if no reply had begun. */
  status?: number;
  headers: Record<string, string>;
  body: string;
  /** Its share of the time for which the agent waited. Requests that overlap divide that time. */
  ms: number;
  /** Why it is not a whole reply: an outage, the end of the trial's time, or a client that gave up. */
  end?: "outage" | "timeout" | "abandoned";
  /** How long that client waited. */
  patienceMs?: number;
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
  /** Where a secret in the body was masked: the digest that the body has once it is put back. */
  unmasked?: string;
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
  /** The share of the run's cost that was paid for. */
  live_share: number;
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

/** Whether the model or the simulated user spoke in it. */
export function isStep({ api, by, status = 0, end }: Exchange): boolean {
  return (api !== undefined || by === "user") && status >= 200 && status < 300 && end !== "outage";
}
