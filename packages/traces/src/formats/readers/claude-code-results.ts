/** The `result` lines of Claude Code's stream, one at the end of each turn. */
import type { Usage } from "@eea/core";
import { type JsonObject, valueAt } from "@eea/core/internal/json";
import { readAmount, readError, readObject, totalUsage } from "@eea/core/internal/record";
import { readTokenUsage } from "@eea/recorder";

const OWN_USAGE = "model_usage_since_last_result";

/** Each model's share of each turn. Unlike the running totals, it leaves out a resumed session's past. */
function ownSpending(results: readonly JsonObject[]): unknown[] | undefined {
  if (results.length === 0 || results.some((it) => it[OWN_USAGE] == null)) return undefined;
  return results.flatMap((it) => Object.values(readObject(it[OWN_USAGE], OWN_USAGE) ?? {}));
}

export function costIn(results: readonly JsonObject[]): unknown {
  const own = ownSpending(results)?.map((it) => readAmount(valueAt(it, "costUSD"), "costUSD"));
  if (own?.every((cost) => cost !== undefined)) return own.reduce((sum, cost) => sum + cost, 0);
  // The running total is 0 after a crash.
  return (results.findLast((it) => it.total_cost_usd) ?? results.at(-1))?.total_cost_usd;
}

/** `modelUsage` is a running total of all agents. `usage` is one turn of the main agent alone. */
export function usageIn(
  results: readonly JsonObject[],
  events: readonly { agent?: string; usage?: Usage }[],
): Usage | undefined {
  const sum = (parts: unknown[]): Usage | undefined =>
    totalUsage(parts.map((it) => ({ usage: readTokenUsage(it) })));
  const own = ownSpending(results);
  if (own) return sum(own);
  const totals = results.map((it) =>
    sum(Object.values(readObject(it.modelUsage, "modelUsage") ?? {})),
  );
  const main = sum(results.map(({ usage }) => usage));
  const subagents = events.filter(({ agent }) => agent !== undefined);
  return totals.findLast(Boolean) ?? (main && totalUsage([{ usage: main }, ...subagents]));
}

export function errorIn(line: JsonObject | undefined): string | undefined {
  const { subtype, is_error, errors, result } = line ?? {};
  if (!is_error && !String(subtype).startsWith("error")) return undefined;
  return readError(valueAt(errors, "0") ?? result) ?? String(subtype);
}
