export { type BenchmarkOptions, runBenchmark } from "./run-benchmark";
export type { BenchmarkAgent, BenchmarkTask, TrialContext } from "./run-trial";
export { CODING_TASKS, MULTI_HOP_TASKS, QA_TASKS } from "./task-sets";
