export { AnswerMetric, type AnswerOptions } from "./answers/answer-metric";
export { type EvaluateOptions, evaluate } from "./evaluate";
export { GoalAccuracyMetric } from "./judges/goal-accuracy";
export type { JudgeOptions } from "./judges/judge-metric";
export { RubricMetric, type RubricOptions } from "./judges/rubric";
export { TaskCompletionMetric } from "./judges/task-completion";
export type { Rule } from "./rules/parse-rules";
export { RulesMetric, type RulesOptions } from "./rules/rules-metric";
export type { StateChange } from "./state/state-change";
export { StateMetric, type StateOptions } from "./state/state-metric";
export type { CallFilterOptions } from "./tools/call-filter";
export { ToolCorrectnessMetric, type ToolCorrectnessOptions } from "./tools/tool-correctness";
export type {
  Agreement,
  GradeReport,
  Measurement,
  Metric,
  MetricContext,
  MetricResult,
  MetricSummary,
  TestCase,
  ToolCall,
} from "./types";
