/** A recorded reply goes to the agent as it once came, so that the agent's deadlines meet what they would live. */
import { PACE_MS, type StoredReply } from "./recording";
import { pause, type Reply } from "./reply";

interface Playing {
  /** Aborts when nobody waits for the reply any more. */
  stop: AbortController;
  /** False if the reply is to come at once. */
  isPaced: boolean;
  /** Is called once all that was recorded has been given. The reply ends, or fails, as this does. */
  finish(): Promise<void> | void;
  /** Is told what had come, if the client gives up before the rest has. */
  onGiveUp(part: Pick<StoredReply, "status" | "body" | "pace" | "durationMs">): void;
}

export async function playReply(
  stored: StoredReply,
  { stop, isPaced, finish, onGiveUp }: Playing,
): Promise<Reply> {
  const { status, headers, body, durationMs, pace, isCut } = stored;
  const { signal } = stop;
  const startedAt = performance.now();
  const pieces = pace ? splitBody(body, pace) : [];
  const giveUp = (): void => {
    const tookMs = performance.now() - startedAt;
    // A timer may fire a little early.
    const steps = pace?.filter(([ms]) => ms <= tookMs + 2) ?? [];
    const part = pieces.slice(0, steps.length).join("");
    if (steps.length === 0)
      onGiveUp({ status: undefined, body: "", pace: undefined, durationMs: tookMs });
    else if (part !== body) onGiveUp({ status, body: part, pace: steps, durationMs: tookMs });
  };
  signal.addEventListener("abort", giveUp);

  const reach = (ms: number): Promise<void> =>
    pause(isPaced ? startedAt + ms - performance.now() : 0, signal);
  const end = async (): Promise<void> => {
    await reach(durationMs);
    signal.removeEventListener("abort", giveUp);
    await finish();
    if (!isCut) return;
    // A client drops the pieces that it has not passed on when a stream breaks.
    if (!isPaced) await pause(PACE_MS, signal);
    // These are the errors of Node's `fetch`.
    throw new TypeError(status === undefined ? "fetch failed" : "terminated");
  };
  if (pace === undefined || !(isPaced || isCut || stored.end))
    return end().then(() => ({ status: status ?? 200, headers, body }));

  async function* stream(): AsyncGenerator<Uint8Array> {
    for (const [at, piece] of pieces.entries()) {
      await reach(pace?.[at]?.[0] ?? 0);
      if (piece) yield Buffer.from(piece);
    }
    await end();
  }
  await reach(pace[0]?.[0] ?? 0);
  return { status: status ?? 200, headers, body: stream(), cancel: (why) => stop.abort(why) };
}

/** The text that came at each step. The last one has whatever is left. */
function splitBody(body: string, pace: NonNullable<StoredReply["pace"]>): string[] {
  const lines = body.split(/(?<=\n)/);
  const ends = pace.map(([, count], at) =>
    at === pace.length - 1
      ? lines.length
      : Math.min(count, lines.length - (body.endsWith("\n") ? 0 : 1)),
  );
  return ends.map((end, at) => lines.slice(ends[at - 1] ?? 0, end).join(""));
}
