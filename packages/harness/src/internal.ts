/** For the other `@eea` packages. It is not public API: any release may change it. */
export { BUILT_IN_MEMORIES } from "./memory/resolve-memory";
export { runHarnessJob } from "./run-harness-job";
export { type AgentChoice, createExecutor, type HarnessExecutor } from "./running/executor";
export { journalFormat } from "./running/run-store";
