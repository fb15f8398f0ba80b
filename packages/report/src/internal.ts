/** For the CLI and the viewer. Nothing here is a promise: any release may change it. */

export { command } from "./document/command";
export { amount, bits, duration, percent } from "./document/numbers";
export { plainText, withoutCiCommands } from "./document/plain-text";
export { perRunJson } from "./formats/streamed-json";
export { renderFor, startRunSample } from "./render";
export type { RunSample } from "./sample/run-sample";
export { takeInTurns } from "./sample/take-in-turns";
export { gateMessages } from "./views/compare/gates";
export { assertionFinding } from "./views/entropy/assertions";
export {
  describeReplacedBaseline,
  experimentGateDetail,
  outcomeLine,
} from "./views/experiment/wording";
export { describeEstimate } from "./views/harness/cost";
export { DIAGNOSIS_NAMES } from "./views/harness/diagnoses";
export { describeMissedScore } from "./views/harness/wording";
export * from "./views/triage/run-facts";
export { listTurns, type RunTurn, SPEAKERS } from "./views/triage/turns";
export * from "./views/triage/wording";
export { warningText } from "./views/warning-text";
