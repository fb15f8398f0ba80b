import { crashOf } from "../../run/crash";
import { type Detector, eachRunAlone, sighting } from "./detector";

/** Outcomes that users and earlier releases write for a run that didn't reach its own end. */
const CUT_SHORT =
  /^(error(ed)?|crash(ed)?|exception|time(d[ _-]?)?out|limit|max[ _-]?(steps|turns))$/i;

/** The run was ended by an error or a limit. */
export function crashed(): Detector {
  return eachRunAlone({ kind: "crashed", probablyFailed: true }, (run) => {
    const last = run.events.at(-1);
    const failedLast = last?.error === undefined ? undefined : last;
    const error =
      crashOf(run) ||
      (CUT_SHORT.test(run.outcome ?? "") && run.outcome) ||
      (last?.kind === "llm" && !run.output && last.error);
    return error ? sighting(run, failedLast, error) : "clear";
  });
}
