import { setTimeout as sleep } from "node:timers/promises";
import { plural } from "@eea/core/internal/text";
import { ModelError } from "../model-error";
import type { ModelSettings } from "../model-options";
import type { Completion } from "../providers/provider";
import {
  type Failure,
  networkFailure,
  type Rejection,
  rejectionFailure,
  statusInBody,
} from "./failure";

type AskOnce = (fetch: typeof globalThis.fetch) => Promise<Completion>;

interface RetryContext {
  id: string;
  settings: ModelSettings;
  signal?: AbortSignal;
}

const FIRST_DELAY_MS = 500;
const LONGEST_DELAY_MS = 30_000;

/**
 * Tries until a server answers. The clients' own retries are off: they differ, Gemini's ignores
 * `Retry-After`, and OpenAI's repeats a request that timed out, which may be billed each time.
 */
export async function askWithRetries(attempt: AskOnce, context: RetryContext): Promise<Completion> {
  const { id, settings } = context;
  // A signal of its own, since Node warns of a leak when over ten waits listen to one signal.
  const signal = context.signal && AbortSignal.any([context.signal]);
  for (let attempts = 1; ; attempts++) {
    signal?.throwIfAborted();
    const outcome = await attemptOnce(attempt, context);
    signal?.throwIfAborted();
    if ("text" in outcome) return outcome;
    if (!outcome.retry || attempts > settings.maxRetries) {
      const tried = attempts > 1 ? ` (${plural(attempts, "attempt")})` : "";
      throw new ModelError(outcome.code, `${id}: ${outcome.message}${tried}`, outcome);
    }
    await sleep(Math.max(outcome.waitMs ?? 0, backoff(attempts)), undefined, { signal });
  }
}

/** Doubles with each attempt. Jitter keeps requests that failed together from retrying together. */
function backoff(attempts: number): number {
  const delay = Math.min(FIRST_DELAY_MS * 2 ** (attempts - 1), LONGEST_DELAY_MS);
  return delay * (1 - Math.random() / 2);
}

/**
 * The client gets a `fetch` that watches the exchange. So the deadline covers the body too, a
 * failure is read from HTTP rather than from each client's errors, and a key that a server echoes
 * is gone before any code can quote it.
 */
async function attemptOnce(attempt: AskOnce, context: RetryContext): Promise<Completion | Failure> {
  const { settings } = context;
  const deadline = AbortSignal.timeout(Math.ceil(settings.timeoutMs));
  const signal = context.signal ? AbortSignal.any([deadline, context.signal]) : deadline;
  let received: Rejection | undefined;
  try {
    return await attempt(async (url, init) => {
      const response = await (settings.fetch ?? fetch)(url, { ...init, signal });
      const { headers } = response;
      const body = withoutKey(await response.text(), settings);
      const status = (response.ok && statusInBody(body)) || response.status;
      received = { status, headers, body };
      return new Response(body || null, { status, headers });
    });
  } catch (error) {
    if (received) return rejectionFailure(received, settings);
    if (deadline.aborted) {
      return { code: "model_timeout", message: `no reply within ${settings.timeoutMs / 1000} s` };
    }
    const failure = networkFailure(error, settings);
    return { ...failure, message: withoutKey(failure.message, settings) };
  }
}

/** A placeholder such as "x" or "ollama" is not a secret, and removing it would garble replies. */
function withoutKey(text: string, { apiKey = "" }: ModelSettings): string {
  return apiKey.length < 8 ? text : text.replaceAll(apiKey, "[key]");
}
