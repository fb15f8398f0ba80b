export { toScore } from "../evaluator/entropic-agent-score";
export { reportRun } from "../evaluator/run-report";
export { reportJson } from "../serialization/report-json";
export { UNCOUNTED_CALLS } from "../summary/gap-warnings";
export {
  type Gap,
  gapFields,
  isMissingCall,
  readGaps,
} from "../summary/gaps";
export { groupKey, readRunField } from "../summary/group-key";
export type { PackedGroups } from "../summary/group-tallies";
export {
  addParsedRun,
  lazyReport,
  mergePacked,
  packSummary,
  withPlainGroups,
} from "../summary/run-summary";
export { findStartTime, toMicroseconds, toMilliseconds } from "../summary/start-time";
export { TASK_ID_FROM_INPUT } from "../summary/totals";
export { callsInUnknownFields, suggestedBy, unknownContent } from "../summary/unknown-content";
