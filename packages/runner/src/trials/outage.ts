import type { AgentRun } from "@eea/core";
import { errorChain, isOutageError } from "@eea/core/internal/errors";
import { findInterruption, OUTAGE } from "@eea/core/internal/record";
import { requestedWait } from "@eea/models/internal";
import type { EvalConfig } from "../config/eval-config";

/** `EX_TEMPFAIL` of sysexits.h: a command's way to say that it should be tried again. */
const TRY_AGAIN = 75;

/**
 * Settles whose fault it is that a run was cut short. An outage leaves the run without a label, and
 * anything else is the agent's failure.
 *
 * @param thrown What the agent threw. Without that, the error that its run records is tested.
 */
export function assignFault(
  run: AgentRun,
  thrown: { error: unknown } | undefined,
  retryOn: EvalConfig["retryOn"],
): AgentRun {
  const cause = findInterruption(run);
  if (cause === undefined) return run;
  const error = thrown ? thrown.error : new Error(cause);
  if (run.outcome === "timeout" || !isOutage(error, retryOn))
    return { ...run, success: false, outcome: run.outcome ?? "error" };
  const metadata = { ...run.metadata, error: cause, retry_after_ms: findRetryAfter(error) };
  return { ...run, success: undefined, outcome: OUTAGE, metadata };
}

function isOutage(error: unknown, retryOn: EvalConfig["retryOn"]): boolean {
  const { exitCode } = (error ?? {}) as { exitCode?: unknown };
  // A command's log may well mention an outage that it got over.
  const usual = exitCode === undefined ? isOutageError(error) : exitCode === TRY_AGAIN;
  try {
    return Boolean(retryOn?.(error) ?? usual);
  } catch {
    // A test such as `error.response.status === 429` throws on the errors that it isn't meant for.
    return false;
  }
}

type HeaderSource = Headers | Record<string, string> | undefined;

/** Where the providers' SDKs, the AI SDK and HTTP clients keep a failed response's headers. */
function findRetryAfter(error: unknown): number | undefined {
  const waits = errorChain(error).map((link) => {
    const { headers, responseHeaders, response, message } = (link ?? {}) as {
      headers?: HeaderSource;
      responseHeaders?: HeaderSource;
      response?: { headers?: HeaderSource };
      message?: unknown;
    };
    const found = headers ?? responseHeaders ?? response?.headers ?? {};
    const get = (name: string): string | null =>
      typeof found.get === "function"
        ? found.get(name)
        : (Object.entries(found).find(([key]) => key.toLowerCase() === name)?.[1] ?? null);
    return requestedWait({ headers: { get }, body: String(message) });
  });
  return waits.find((wait) => wait > 0);
}
