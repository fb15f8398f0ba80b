import type { AgentEvent, AgentRun, Usage } from "@eea/core";
import { listCalls } from "@eea/core/internal/compare";
import { isObject, valueAt } from "@eea/core/internal/json";
import { totalUsage } from "@eea/core/internal/record";
import { asText, groupDigits, plural } from "@eea/core/internal/text";
import { amount, duration } from "../../document/numbers";

/** What a run took, as phrases such as "12 calls" and "3.4 s". What wasn't recorded is left out. */
export function runFacts(run: AgentRun): string[] {
  const calls = listCalls(run);
  const usage = run.usage ?? totalUsage(run.events);
  const failed = calls.filter(({ error }) => error !== undefined).length;
  return [
    plural(calls.length, "call") + (failed > 0 ? ` (${groupDigits(failed)} failed)` : ""),
    run.latencyMs !== undefined && duration(run.latencyMs),
    usage !== undefined && tokens(usage),
    run.cost !== undefined && `cost ${amount(run.cost)}`,
    isUntimed(run) && "replayed, so not timed",
  ].filter((fact) => fact !== false);
}

/** Whether a reply of the agent was replayed. The runner keeps the latency if only the simulated user's were. */
export function isUntimed({ metadata, latencyMs }: AgentRun): boolean {
  const count = (name: string): number => Number(valueAt(metadata, `eea.replay.${name}`));
  return latencyMs === undefined && count("live_requests") < count("requests");
}

/** A replayed reply comes at once, so the times of the steps would make the run look fast. */
export function hideReplayedTimes(run: AgentRun): AgentRun {
  if (!isUntimed(run)) return run;
  const events = run.events.map(({ durationMs: _ms, timestamp: _at, ...event }) => event);
  return { ...run, events };
}

export function eventFacts({ agent, model, durationMs, usage }: AgentEvent): string[] {
  const facts = [
    agent,
    model,
    durationMs === undefined ? undefined : duration(durationMs),
    usage && tokens(usage),
  ];
  return facts.filter((fact) => fact !== undefined);
}

function tokens({ inputTokens, outputTokens, cachedInputTokens }: Usage): string {
  const cached = cachedInputTokens ? ` (${groupDigits(cachedInputTokens)} cached)` : "";
  return `${plural(inputTokens, "token")} in${cached}, ${groupDigits(outputTokens)} out`;
}

/** What the metrics made of a run, which `eea run` keeps in `metadata.eea.grades`. */
export function storedGrades({
  metadata,
}: AgentRun): Record<"metric" | "status" | "reason", string>[] {
  const grades = valueAt(metadata, "eea.grades");
  return (Array.isArray(grades) ? grades : [])
    .filter(isObject)
    .map(({ metric, status, reason = "" }) => ({
      metric: asText(metric),
      status: asText(status),
      reason: asText(reason),
    }));
}
