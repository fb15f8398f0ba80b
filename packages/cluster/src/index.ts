export { runHarnessOnQueue } from "./harness-jobs";
export { evaluateOnQueue } from "./trace-jobs";
export { runWorker } from "./worker";
