/** What the runner notes on a run that was made with `replay`, in `metadata.eea.replay`. */
import type { AgentRun } from "@eea/core";
import { valueAt } from "@eea/core/internal/json";
import * as z from "zod";
import type { Replay } from "../api";

const stampSchema = z.object({
  requests: z.number(),
  live_requests: z.number(),
  difference: z.object({ where: z.string(), old: z.string(), new: z.string() }).nullish(),
});

export function readReplay({ metadata, latencyMs }: AgentRun): Replay | undefined {
  const { data } = stampSchema.safeParse(valueAt(metadata, "eea.replay"));
  if (data === undefined) return undefined;
  const { requests, live_requests, difference } = data;
  const replayed = requests - live_requests;
  // The runner keeps the latency where only the simulated user's replies were replayed.
  return { requests, replayed, difference, isUntimed: replayed > 0 && latencyMs === undefined };
}

/** A replayed reply comes at once, so the times of the steps would make the run look fast. */
export function withoutTimes(run: AgentRun): AgentRun {
  const events = run.events.map(({ durationMs: _ms, timestamp: _at, ...event }) => event);
  return { ...run, events };
}
