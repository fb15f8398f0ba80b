import { findInterruption } from "../../run/crash";
import { type Detector, eachRunAlone, sighting } from "./detector";

/** The run was ended by an error or a limit. */
export function crashed(): Detector {
  return eachRunAlone({ kind: "crashed", probablyFailed: true }, (run) => {
    const last = run.events.at(-1);
    const failedLast = last?.error === undefined ? undefined : last;
    const error = findInterruption(run);
    return error ? sighting(run, failedLast, error) : "clear";
  });
}
