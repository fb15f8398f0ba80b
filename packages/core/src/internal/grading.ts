export type { CaseGrade, GradedCase } from "../grading/grade-case";
export { Grader } from "../grading/grader";
export {
  concurrencySchema,
  functionSchema,
  metricSchema,
  modelSchema,
  shareSchema,
} from "../grading/metric-options";
export { forbiddenTool, readBrokenRules } from "../grading/rules/broken-rules";
export { findStateChange, type StateChange } from "../grading/state/state-change";
export { findStateDifferences } from "../grading/state/state-differences";
export { readStoredGrades } from "../grading/stored-grades";
export {
  type LazyGradeReport,
  type LazyMetricSummary,
  metricsBelow,
  withPlainLists,
} from "../grading/summarize-results";
export { mayLackCalls, parseTestCase } from "../grading/test-case";
export { argumentDifferences, describeDifferences } from "../grading/tools/argument-differences";
export { callFilterShape, changesSomething, patternList } from "../grading/tools/call-filter";
export { isFatal } from "../model/model";
