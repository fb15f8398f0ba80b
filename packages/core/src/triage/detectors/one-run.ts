/** The findings that one run shows by itself. */
import { findLoops } from "../../findings/loops";
import { findRepeats } from "../../findings/repeated-calls";
import { findInterruption } from "../../run/crash";
import type { AgentEvent, AgentRun } from "../../run/types";
import { tellsToolErrors } from "../../summary/gaps";
import { type Detection, sighting } from "./detector";

const FEWEST_IN_A_ROW = 3;

/** The run was ended by an error or a limit. */
export function crashed(run: AgentRun): Detection {
  const last = run.events.at(-1);
  const failedLast = last?.error === undefined ? undefined : last;
  const error = findInterruption(run);
  return error ? sighting(run, failedLast, error) : "clear";
}

/** One to five equal calls, three times running. The sighting is the start of the longest loop. */
export function loop(run: AgentRun, calls: readonly AgentEvent[]): Detection {
  if (!calls.some(({ args }) => args !== undefined)) return "not_measured";
  const loops = findLoops(calls, { strict: true });
  const [longest] = loops.sort((a, b) => b.end - b.start - (a.end - a.start));
  if (longest === undefined) return "clear";
  const { start, end, period } = longest;
  const tools = calls.slice(start, start + period).map(({ name }) => name);
  const rounds = Math.floor((end - start) / period);
  return sighting(run, calls[start], `${tools.join(" → ")} × ${rounds}`);
}

export function lastCallFailed(run: AgentRun, calls: readonly AgentEvent[]): Detection {
  const last = calls.at(-1);
  return last && hasFailed(last) ? failureAt(run, last) : absence(run, calls);
}

/** The same call, arguments and all, fails twice. */
export function repeatedFailure(run: AgentRun, calls: readonly AgentEvent[]): Detection {
  const failed = calls.filter(hasFailed);
  const again = failed[findRepeats(failed)[0] ?? -1];
  if (again) return failureAt(run, again);
  return calls.some(({ args }) => args !== undefined) ? absence(run, calls) : "not_measured";
}

export function errorsInARow(run: AgentRun, calls: readonly AgentEvent[]): Detection {
  let streak = 0;
  for (const call of calls) {
    streak = hasFailed(call) ? streak + 1 : 0;
    if (streak === FEWEST_IN_A_ROW) return failureAt(run, call);
  }
  return absence(run, calls);
}

/** Whether a run has calls, and would show it if one had failed. */
export function showsFailures(run: AgentRun, calls: readonly AgentEvent[]): boolean {
  return (
    calls.some(hasFailed) || (calls.some(({ kind }) => kind === "tool") && tellsToolErrors(run))
  );
}

function hasFailed({ error }: AgentEvent): boolean {
  return error !== undefined;
}

function failureAt(run: AgentRun, call: AgentEvent): Detection {
  return sighting(run, call, `${call.name}: ${call.error}`);
}

function absence(run: AgentRun, calls: readonly AgentEvent[]): Detection {
  return showsFailures(run, calls) ? "clear" : "not_measured";
}
