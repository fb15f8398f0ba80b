import { type DetectorEntry, eachRunAlone } from "./detector";
import { noAnswer } from "./no-answer";
import { crashed, errorsInARow, lastCallFailed, loop, repeatedFailure } from "./one-run";
import { outlier } from "./outlier";
import { unseenId } from "./unseen-id";

/** In the order of a report's findings. */
export const DETECTORS: readonly DetectorEntry[] = [
  { kind: "crashed", probablyFailed: true, create: eachRunAlone(crashed) },
  { kind: "no_answer", probablyFailed: true, create: noAnswer },
  { kind: "last_call_failed", probablyFailed: true, create: eachRunAlone(lastCallFailed) },
  { kind: "loop", probablyFailed: false, create: eachRunAlone(loop) },
  { kind: "repeated_failure", probablyFailed: false, create: eachRunAlone(repeatedFailure) },
  { kind: "errors_in_a_row", probablyFailed: false, create: eachRunAlone(errorsInARow) },
  { kind: "unseen_id", probablyFailed: false, create: unseenId },
  { kind: "outlier", probablyFailed: false, create: outlier },
];
