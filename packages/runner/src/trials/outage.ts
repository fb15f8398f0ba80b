import type { AgentRun } from "@eea/core";
import { describeError, errorChain, isOutageError } from "@eea/core/internal/errors";
import { findInterruption, OUTAGE } from "@eea/core/internal/record";
import { requestedWait } from "@eea/models/internal";
import type { EvalConfig } from "../config/eval-config";

/** `EX_TEMPFAIL` of sysexits.h: a command's way to say that it should be tried again. */
export const TRY_AGAIN = 75;

/** A failure of the environment or of the simulated user. Like an outage, it says nothing about the agent. */
export class NotTheAgentsFault extends Error {}

/** Leaves a run without a label, to be tried again. */
export function toOutage(run: AgentRun, error: unknown): AgentRun {
  const metadata = {
    ...run.metadata,
    error: describeError(error),
    retry_after_ms: findRetryAfter(error),
  };
  return { ...run, success: undefined, outcome: OUTAGE, metadata };
}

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
  const failed = { ...run, success: false, outcome: run.outcome ?? "error" };
  if (run.outcome === "timeout") return failed;
  const error = thrown ? thrown.error : cause && new Error(cause);
  if (cause !== undefined && isOutage(error, retryOn)) return toOutage(run, error);
  // A framework may swallow the error of its last request, and an agent may apologize for it.
  const request = run.events.findLast(({ kind }) => kind === "llm")?.error;
  if (request !== undefined && isOutage(new Error(request), retryOn)) return toOutage(run, request);
  return cause === undefined ? run : failed;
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
    return requestedWait({ get }, String(message));
  });
  return waits.find((wait) => wait > 0);
}
