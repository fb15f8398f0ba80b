/** What the runner notes on a run that was made with `replay`, in `metadata.eea.replay`. */
import type { AgentRun } from "@eea/core";
import { valueAt } from "@eea/core/internal/json";
import { isUntimed } from "@eea/report/internal";
import * as z from "zod";
import type { Replay } from "../api";

const stampSchema = z.object({
  requests: z.number(),
  live_requests: z.number(),
  difference: z.object({ where: z.string(), old: z.string(), new: z.string() }).nullish(),
});

export function readReplay(run: AgentRun): Replay | undefined {
  const { data } = stampSchema.safeParse(valueAt(run.metadata, "eea.replay"));
  if (data === undefined) return undefined;
  const { requests, live_requests, difference } = data;
  return { requests, replayed: requests - live_requests, difference, isUntimed: isUntimed(run) };
}
