/** For the other `@eea` packages. Nothing here is a promise: any release may change it. */

export { compareInputs } from "./compare-files";
export { agentView } from "./datasets/agent-view";
export { defaultMetrics } from "./datasets/default-metrics";
export { readDataset, readTasks } from "./datasets/read-dataset";
export type { Task } from "./datasets/task";
export { withTask } from "./datasets/with-task";
export { type Evaluation, evaluateWith } from "./evaluate-files";
export { loadMetrics } from "./grading/load-metrics";
export { columnName, readTable } from "./input/read-table";
export { readText } from "./input/read-text";
export { parseYaml } from "./input/read-yaml";
export { findSources, hasPipe, type Part } from "./input/sources";
export { readYesNo } from "./input/yes-no";
export type { Executor, JobResult, JobSettings, PartResult } from "./jobs/job";
export { limitIdentities } from "./jobs/job";
export { readJsonValues } from "./json/read-json-values";
export { openRuns, type RunInput } from "./open-runs";
export { endOnFullHeap } from "./reading/full-heap";
export { SpanCollector } from "./spans/span-collector";
export { readOnThread } from "./threads";
export { runLine, runLines } from "./write-runs";
