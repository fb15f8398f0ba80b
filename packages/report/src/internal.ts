/** For the CLI and the viewer. Nothing here is a promise: any release may change it. */

export type { Block } from "./document/block";
export { command } from "./document/command";
export { amount, bits, duration, percent } from "./document/numbers";
export { plainText, withoutCiCommands } from "./document/plain-text";
export { groupedReportJson, perRunJson } from "./formats/streamed-json";
export type { RunSample } from "./html/run-sample";
export { renderFor, startRunSample } from "./render";
export { comparisonView } from "./views/compare/comparison-view";
export { gateMessages } from "./views/compare/gates";
export { assertionFinding } from "./views/entropy/assertions";
export { experimentGateDetail } from "./views/experiment/wording";
export { evidenceLines, stepsOf } from "./views/explain/steps";
export { describeEstimate } from "./views/harness/cost";
export { describeMissedScore } from "./views/harness/wording";
export { eventFacts, gradesOf, runFacts } from "./views/triage/run-facts";
export {
  effectSentence,
  FINDING_WORDS,
  onsetOf,
  reasonWords,
  TRIAGE_CAVEAT,
  triageHeadline,
} from "./views/triage/wording";
export { warningText } from "./views/warning-text";
