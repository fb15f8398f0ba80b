export { withQueuedAgent } from "./harness-jobs";
export { evaluateOnQueue } from "./trace-jobs";
export { runOnQueue } from "./trial-jobs";
export { runWorker } from "./worker";
