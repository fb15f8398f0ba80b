/** For the other `@eea` packages. It is not public API: any release may change it. */
export { runHarnessJob } from "./run-harness-job";
export { checkStarts } from "./running/context/check-starts";
export type { HarnessJob, RemoteAgent } from "./running/remote-agent";
export type { JobOutcome } from "./running/suite";
