import { soundsLikeOutage } from "../errors/outage";
import { readError } from "./fields";
import type { AgentRun } from "./types";

/** The `outcome` of a run that a provider's outage ended. */
export const OUTAGE = "outage";

/** Outcomes that are written for a run that did not reach its own end. */
const CUT_SHORT =
  /^(error(ed)?|crash(ed)?|exception|outage|time(d[ _-]?)?out|limit|max[ _-]?(steps|turns))$/i;

/** Why a run was cut short by a crash, a limit or an outage, or `undefined` if it ended normally. */
export function findInterruption(run: AgentRun): string | undefined {
  const error = readError(run.metadata?.error);
  if (error !== undefined) return error;
  if (run.outcome !== undefined && CUT_SHORT.test(run.outcome)) return run.outcome;
  // An agent that gives up after a failed model request may throw nothing.
  const last = run.events.at(-1);
  return last?.kind === "llm" && !run.output && run.success !== true ? last.error : undefined;
}

/** Why a run crashed or hit a limit. An outage is no crash, since it says nothing about the agent. */
export function findCrash(run: AgentRun): string | undefined {
  const cause = findInterruption(run);
  return cause === undefined || isOutage(run, cause) ? undefined : cause;
}

/** The outage that ended a run: its `outcome` says so, or it has no label and its error does. */
export function findOutage(run: AgentRun): string | undefined {
  const cause = findInterruption(run);
  return cause !== undefined && isOutage(run, cause) ? cause : undefined;
}

function isOutage({ outcome, success }: AgentRun, cause: string): boolean {
  return outcome === OUTAGE || (success === undefined && soundsLikeOutage(cause));
}
