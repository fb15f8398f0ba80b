/** A recorded reply goes to the agent as it once came, so that the agent's deadlines meet what they would live. */
import { setTimeout as sleep } from "node:timers/promises";
import type { StoredReply } from "./recording";
import type { Reply } from "./reply";

interface Playing {
  /** Aborts when nobody waits for the reply any more. */
  stop: AbortController;
  /** False if the reply is to come at once. */
  isPaced: boolean;
  /** Is called once all that was recorded has been given. The reply ends, or fails, as this does. */
  finish(): Promise<void> | void;
  /** Is told what had been given, if the client gives up before the end. Without a body, nothing had. */
  onGiveUp(body: string | undefined): void;
}

export async function playReply(
  stored: StoredReply,
  { stop, isPaced, finish, onGiveUp }: Playing,
): Promise<Reply> {
  const { status, headers, body, durationMs, pace, isCut } = stored;
  const { signal } = stop;
  const startedAt = performance.now();
  let given: Buffer | undefined;
  const giveUp = (): void => onGiveUp(given?.toString());
  signal.addEventListener("abort", giveUp);

  const reach = async (ms: number): Promise<void> => {
    const leftMs = startedAt + ms - performance.now();
    if (isPaced && leftMs >= 1) await sleep(leftMs, undefined, { signal }).catch(() => {});
    signal.throwIfAborted();
  };
  const end = async (): Promise<void> => {
    await reach(durationMs);
    signal.removeEventListener("abort", giveUp);
    await finish();
    // These are the errors of Node's `fetch`.
    if (isCut) throw new TypeError(status === undefined ? "fetch failed" : "terminated");
  };
  if (pace === undefined || !(isPaced || stored.end))
    return end().then(() => ({ status: status ?? 200, headers, body }));

  const bytes = Buffer.from(body);
  async function* stream(steps: [number, number][]): AsyncGenerator<Uint8Array> {
    for (const [at, [ms, length]] of steps.entries()) {
      await reach(ms);
      const from = given?.length ?? 0;
      // Masking a secret may have changed the body's length.
      given = bytes.subarray(0, at === steps.length - 1 ? undefined : length);
      if (given.length === bytes.length) signal.removeEventListener("abort", giveUp);
      if (given.length > from) yield given.subarray(from);
    }
    await end();
  }
  await reach(pace[0]?.[0] ?? 0);
  given = bytes.subarray(0, 0);
  return { status: status ?? 200, headers, body: stream(pace), cancel: (why) => stop.abort(why) };
}
