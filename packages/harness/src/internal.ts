/** For the other `@eea` packages. Nothing here is a promise: any release may change it. */
export { checkStarts } from "./context/with-context";
export { type HarnessJob, type JobOptions, type JobOutcome, runHarnessJob } from "./run/job";
export { type JobExecutor, runHarnessWith } from "./run/run-harness";
