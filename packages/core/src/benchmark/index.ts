export { type BenchmarkOptions, runBenchmark } from "./run-benchmark";
export { CODING_TASKS, MULTI_HOP_TASKS, QA_TASKS } from "./task-sets";
export type { BenchmarkAgent, BenchmarkTask, TrialContext } from "./types";
