/** A live reply goes to the agent as it comes, and into its exchange. */
import { isOutageError, OUTAGE_STATUSES } from "@eea/core/internal/errors";
import { readReply } from "@eea/traces/internal";
import type { Exchange } from "./recording";

/** What a client acts on. The others, such as cookies and the organization's name, are never stored. */
const STORED_HEADERS = ["content-type", "retry-after", "retry-after-ms", "x-should-retry"];

/** Sends a request to its provider. */
export type Send = (signal: AbortSignal) => Promise<Response>;

/**
 * @param stop Aborts when nobody waits for the reply any more.
 * @param onEnd Is told once whether the exchange ended that way.
 */
export async function watchReply(
  exchange: Exchange,
  send: Send,
  stop: AbortController,
  onEnd: (isGivenUp: boolean) => void,
): Promise<Response> {
  const chunks: Uint8Array[] = [];
  let isOver = false;
  const end = (isBroken: boolean): void => {
    if (isOver) return;
    isOver = true;
    exchange.body = Buffer.concat(chunks).toString();
    const { status = 0, api, body } = exchange;
    // Reading every stream here would be slow, and one that has no such word has no error.
    const read =
      isBroken || /"error"\s*:\s*[^n\s]|"type"\s*:\s*"error"/.test(body)
        ? readReply(api, body)
        : undefined;
    const isCut = isBroken && !read?.isComplete;
    const hasOutage = status === 200 && read?.error && isOutageError(JSON.stringify(read.error));
    if (OUTAGE_STATUSES.includes(status) || hasOutage || (isCut && !stop.signal.aborted))
      exchange.end = "outage";
    onEnd(isCut && exchange.end === undefined);
  };
  const fail = (error: unknown): never => {
    end(true);
    throw error;
  };
  stop.signal.addEventListener("abort", () => end(true));

  const response = await send(stop.signal).catch(fail);
  exchange.status = response.status;
  for (const name of STORED_HEADERS)
    if (response.headers.has(name)) exchange.headers[name] = response.headers.get(name) as string;
  if (response.body === null) {
    end(false);
    return response;
  }
  // A client that retries drops an error's body unread, and the recording needs it.
  if (!response.ok) {
    chunks.push(new Uint8Array(await response.arrayBuffer().catch(fail)));
    end(false);
    return new Response(Buffer.concat(chunks), response);
  }
  const reader = response.body.getReader();
  const body = new ReadableStream<Uint8Array>(
    {
      async pull(stream) {
        const { value } = await reader.read().catch(fail);
        if (value) chunks.push(value);
        else end(false);
        return value ? stream.enqueue(value) : stream.close();
      },
      cancel: (reason) => stop.abort(reason),
    },
    // Nothing is read ahead, since a stream that breaks would drop what the client has not taken yet.
    { highWaterMark: 0 },
  );
  return new Response(body, response);
}
