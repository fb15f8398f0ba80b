import { findRepeats } from "../../findings/repeated-calls";
import type { AgentEvent, AgentRun } from "../../run/types";
import { tellsToolErrors } from "../../summary/gaps";
import { type Detection, type Detector, eachRunAlone, sighting } from "./detector";

const FEWEST_IN_A_ROW = 3;

export function lastCallFailed(): Detector {
  return eachRunAlone({ kind: "last_call_failed", probablyFailed: true }, (run, calls) => {
    const last = calls.at(-1);
    return last && hasFailed(last) ? failureAt(run, last) : absence(run, calls);
  });
}

/** The same call, arguments and all, fails twice. */
export function repeatedFailure(): Detector {
  return eachRunAlone({ kind: "repeated_failure", probablyFailed: false }, (run, calls) => {
    const failed = calls.filter(hasFailed);
    const again = failed[findRepeats(failed)[0] ?? -1];
    if (again) return failureAt(run, again);
    return calls.some(({ args }) => args !== undefined) ? absence(run, calls) : "not_measured";
  });
}

export function errorsInARow(): Detector {
  return eachRunAlone({ kind: "errors_in_a_row", probablyFailed: false }, (run, calls) => {
    let streak = 0;
    for (const call of calls) {
      streak = hasFailed(call) ? streak + 1 : 0;
      if (streak === FEWEST_IN_A_ROW) return failureAt(run, call);
    }
    return absence(run, calls);
  });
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
