/** A live reply goes to the agent as it comes, and into its exchange. */
import { isOutageError, OUTAGE_STATUSES } from "@eea/core/internal/errors";
import { readReply } from "@eea/traces/internal";
import { type Exchange, PACE_MS } from "./recording";
import type { Reply, Send } from "./reply";

/** What a client acts on. The others, such as cookies and the organization's name, are never stored. */
const STORED_HEADERS = ["content-type", "retry-after", "retry-after-ms", "x-should-retry"];
const LINGER_MS = 250;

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
  const pace: [ms: number, lines: number][] = [];
  const startedAt = performance.now();
  const notePiece = (lines: number): void => {
    const [ms, last] = [Math.floor(performance.now() - startedAt), pace.at(-1)];
    if (last && ms - last[0] < PACE_MS) last[1] += lines;
    else pace.push([ms, (last?.[1] ?? 0) + lines]);
  };
  let isOver = false;
  let wake = (): void => {};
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
    const isCut = isBroken && !stop.signal.aborted;
    const tookMs = performance.now() - startedAt;
    // A client may leave at the last event. One that leaves much later was waiting for the stream to close.
    const hasWaited = !isCut && tookMs - (pace.at(-1)?.[0] ?? 0) > LINGER_MS;
    const isPartial = isBroken && (hasWaited || !read?.isComplete);
    const hasOutage = status === 200 && read?.error && isOutageError(JSON.stringify(read.error));
    if (OUTAGE_STATUSES.includes(status) || hasOutage || (isPartial && isCut))
      exchange.end = "outage";
    if (isCut) exchange.isCut = true;
    const isSpread = tookMs - (pace[0]?.[0] ?? 0) >= PACE_MS;
    if (pace.length > 0 && status < 300 && (isPartial || isCut || isSpread)) exchange.pace = pace;
    onEnd(isPartial && exchange.end === undefined);
    wake();
  };
  const fail = (error: unknown): never => {
    end(true);
    throw error;
  };
  stop.signal.addEventListener("abort", () => end(true));

  const { status, headers, body } = await send(stop.signal).catch(fail);
  exchange.status = status;
  notePiece(0);
  for (const name of STORED_HEADERS)
    if (headers[name]) exchange.headers[name] = String(headers[name]);
  // It is read as it comes, and not as the agent reads it. Otherwise the agent's pace would be recorded as
  // the model's, and Node would cancel a body that nobody has begun to read once it collects its response.
  const reading = (async () => {
    for await (const chunk of typeof body === "string" ? [Buffer.from(body)] : body) {
      if (isOver) break;
      chunks.push(chunk);
      notePiece(countLines(chunk));
      wake();
    }
    stop.signal.throwIfAborted();
    end(false);
  })().catch(fail);
  if (status >= 300 || typeof body === "string")
    return reading.then(() => ({ status, headers, body: exchange.body }));

  reading.catch(() => {});
  async function* relay(): AsyncGenerator<Uint8Array> {
    for (let at = 0; at < chunks.length || !isOver; ) {
      if (at < chunks.length) yield chunks[at++] as Uint8Array;
      else await new Promise<void>((resolve) => (wake = resolve));
      stop.signal.throwIfAborted();
    }
    await reading;
  }
  return { status, headers, body: relay(), cancel: (reason) => stop.abort(reason) };
}

function countLines(bytes: Uint8Array): number {
  let count = 0;
  for (let at = bytes.indexOf(10); at !== -1; at = bytes.indexOf(10, at + 1)) count++;
  return count;
}
