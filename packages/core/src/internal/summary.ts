export { toScore } from "../evaluator/entropic-agent-score";
export { reportRun } from "../evaluator/run-report";
export { UNCOUNTED_CALLS } from "../summary/gap-warnings";
export {
  type Gap,
  gapFields,
  gapsOf,
  isMissingCall,
} from "../summary/gaps";
export { fieldOf, groupKey } from "../summary/group-key";
export type { PackedGroups } from "../summary/group-tallies";
export {
  addParsedRun,
  lazyReport,
  mergePacked,
  packSummary,
  withPlainGroups,
} from "../summary/run-summary";
export { microsecondsOf, startTimeOf, timeOf } from "../summary/start-time";
export { TASK_ID_FROM_INPUT } from "../summary/totals";
export { callsInUnknownFields, suggestedBy, unknownContent } from "../summary/unknown-content";
