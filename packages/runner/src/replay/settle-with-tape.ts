import type { AgentRun } from "@eea/core";
import { toOutage } from "../trials/outage";
import { describeFailure } from "./add-exchanges";
import { mixedTrials } from "./sender-watch";
import { type Tape, TRIAL_IS_OVER } from "./tape";

/** Leaves a run without a label if its tape shows that the end was not the agent's doing. */
export function settleWithTape(run: AgentRun, { problem, exchanges }: Tape): AgentRun {
  // This trial was not over, so another's tape refused its request.
  if (String(run.metadata?.error).includes(TRIAL_IS_OVER)) throw mixedTrials();
  // A replayed reply's time is not the provider's present one.
  const timed = exchanges.some(({ by, isLive }) => by === "agent" && !isLive)
    ? { ...run, latencyMs: undefined }
    : run;
  if (problem) {
    const { metadata, ...unlabelled } = toOutage(timed, problem);
    return { ...unlabelled, metadata: { ...metadata, not_replayed: true } };
  }
  const last = exchanges.findLast(({ by }) => by === "agent");
  if (last?.end !== "outage") return timed;
  const message = describeFailure(last);
  return toOutage(timed, Object.assign(new Error(message), { headers: last.headers }));
}
