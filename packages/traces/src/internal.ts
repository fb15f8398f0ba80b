/** For the other `@eea` packages. Nothing here is a promise: any release may change it. */

export { readJsonValues } from "./bytes/json/read-json-values";
export { columnName, readTable } from "./bytes/read-table";
export { defaultEncoding, readText } from "./bytes/read-text";
export { parseYaml } from "./bytes/read-yaml";
export { findSources, hasPipe, type Part } from "./bytes/sources";
export { type Extent, SpillFile } from "./bytes/spill-file";
export { readYesNo } from "./bytes/yes-no";
export { agentView } from "./datasets/agent-view";
export { defaultMetrics } from "./datasets/default-metrics";
export { readDataset, readTasks } from "./datasets/read-dataset";
export { runsAsTasks } from "./datasets/runs-as-tasks";
export type { Task } from "./datasets/task";
export { withMaskedExpectations, withTask } from "./datasets/with-task";
export {
  type ModelExchange,
  readExchanges,
  readReplyUsage,
  readSentItem,
} from "./formats/exchanges/exchange-log";
export { type ModelApi, readReply } from "./formats/exchanges/read-reply";
export { readSpanRecords, SpanCollector, type SpanRecord } from "./formats/spans/span-collector";
export { compareInputs } from "./operations/compare/compare-files";
export { type Evaluation, evaluateWith } from "./operations/evaluate/evaluate-files";
export type { JobResult, PartReader, PartResult } from "./operations/evaluate/job";
export { limitIdentities } from "./operations/evaluate/job";
export { readOnThread } from "./operations/evaluate/threads";
export { gradeLazily } from "./operations/grade/grade-files";
export { loadMetrics } from "./operations/grade/load-metrics";
export { openBatches, type RunBatch } from "./operations/review/read-batches";
export { failureMarker } from "./runs/error-patterns";
export {
  Fingerprinter,
  fingerprints,
  type RunName,
  withFullPath,
} from "./runs/labels/fingerprints";
export { saysRandom } from "./runs/labels/label";
export { runLine, runLines } from "./runs/write-runs";
