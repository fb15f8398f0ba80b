import { setTimeout as sleep } from "node:timers/promises";

/** A provider's response on its way to an agent. It is far cheaper than a `Response` and its web streams. */
export interface Reply {
  status: number;
  /** Their names are in lower case. */
  headers: Record<string, string | string[] | undefined>;
  body: string | AsyncIterable<Uint8Array>;
  /** Says that nobody will read the rest. */
  cancel?(reason?: unknown): void;
}

/** Sends a request to its provider. */
export type Send = (signal: AbortSignal) => Promise<Reply>;

/** Waits, and fails as `fetch` would if the request is aborted meanwhile. */
export async function pause(ms: number, signal: AbortSignal): Promise<void> {
  if (ms >= 1) await sleep(ms, undefined, { signal }).catch(() => {});
  signal.throwIfAborted();
}

/** No client tries a request again after this. */
export function refuse(message: string): Reply {
  const error = { type: "invalid_request_error", code: 400, message: `EEA: ${message}` };
  const headers = { "content-type": "application/json", "x-should-retry": "false" };
  return { status: 400, headers, body: JSON.stringify({ error }) };
}

export function fromResponse({ status, headers, body }: Response): Reply {
  return { status, headers: Object.fromEntries(headers), body: body ?? "" };
}

export function toResponse({ status, headers, body, cancel }: Reply): Response {
  const init = { status, headers: headers as Record<string, string> };
  if (typeof body === "string") return new Response(body || null, init);
  const chunks = body[Symbol.asyncIterator]();
  const pull = async (stream: ReadableStreamDefaultController): Promise<void> => {
    const { done, value } = await chunks.next();
    return done ? stream.close() : stream.enqueue(value);
  };
  // Nothing is read ahead, since a stream that breaks would drop what the client has not taken yet.
  return new Response(new ReadableStream({ pull, cancel }, { highWaterMark: 0 }), init);
}
