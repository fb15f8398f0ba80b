export { type CompareOptions, compare } from "./compare";
export type { BehaviorFinding, Comparison, Gate, Verdict } from "./comparison";
export { type ExplainOptions, explainTask } from "./explain/explain-task";
export type { TaskExplanation, TaskFinding } from "./explain/explanation";
