export { callsOf } from "./calls";
export { parseCompareOptions } from "./compare";
export type { Sides } from "./comparison";
export { explainTrials, labelsOf } from "./explain/explain-task";
