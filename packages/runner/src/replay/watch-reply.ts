/** A live reply goes to the agent as it comes, and into its exchange. */
import { isOutageError, OUTAGE_STATUSES } from "@eea/core/internal/errors";
import { readReply } from "@eea/traces/internal";
import type { Exchange } from "./recording";
import type { Reply, Send } from "./reply";

/** What a client acts on. The others, such as cookies and the organization's name, are never stored. */
const STORED_HEADERS = ["content-type", "retry-after", "retry-after-ms", "x-should-retry"];
/** Pieces that come within this time are noted as one. */
const PACE_MS = 20;

/**
 * @param stop Aborts when nobody waits for the reply any more.
 * @param onEnd Is told once whether the exchange ended that way.
 */
export async function watchReply(
  exchange: Exchange,
  send: Send,
  stop: AbortController,
  onEnd: (isGivenUp: boolean) => void,
): Promise<Reply> {
  const chunks: Uint8Array[] = [];
  const pace: [ms: number, bytes: number][] = [];
  const startedAt = performance.now();
  const notePiece = (bytes: number): void => {
    const [ms, last] = [Math.floor(performance.now() - startedAt), pace.at(-1)];
    if (last && ms - last[0] < PACE_MS) last[1] += bytes;
    else pace.push([ms, (last?.[1] ?? 0) + bytes]);
  };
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
    if (isCut && !stop.signal.aborted) exchange.isCut = true;
    const isSpread = performance.now() - startedAt - (pace[0]?.[0] ?? 0) >= PACE_MS;
    if (pace.length > 0 && status < 300 && (isCut || isSpread)) exchange.pace = pace;
    onEnd(isCut && exchange.end === undefined);
  };
  const fail = (error: unknown): never => {
    end(true);
    throw error;
  };
  stop.signal.addEventListener("abort", () => end(true));

  const reply = await send(stop.signal).catch(fail);
  const { status, headers } = reply;
  exchange.status = status;
  notePiece(0);
  for (const name of STORED_HEADERS)
    if (headers[name]) exchange.headers[name] = String(headers[name]);
  async function* relay(): AsyncGenerator<Uint8Array> {
    try {
      for await (const chunk of typeof reply.body === "string"
        ? [Buffer.from(reply.body)]
        : reply.body) {
        chunks.push(chunk);
        notePiece(chunk.length);
        yield chunk;
      }
    } catch (error) {
      fail(error);
    }
    end(false);
  }
  if (status < 300 && typeof reply.body !== "string")
    return { status, headers, body: relay(), cancel: (reason) => stop.abort(reason) };
  // A client that retries drops an error's body unread, and the recording needs it.
  for await (const _chunk of relay());
  return { status, headers, body: exchange.body };
}
