export { type CompareFilesOptions, compareFiles } from "./operations/compare/compare-files";
export { type EvaluateFilesOptions, evaluateFiles } from "./operations/evaluate/evaluate-files";
export * from "./operations/grade";
export * from "./operations/review";
export type { ReadOptions, ReadProgress } from "./runs/options";
export { readRuns } from "./runs/read-runs";
export { writeRuns } from "./runs/write-runs";
