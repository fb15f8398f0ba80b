export { type EvaluateOptions, evaluate } from "./evaluate";
export { GoalAccuracyMetric } from "./judges/goal-accuracy";
export type { JudgeOptions } from "./judges/judge-metric";
export { TaskCompletionMetric } from "./judges/task-completion";
export type { CallFilterOptions } from "./tools/call-filter";
export { ToolCorrectnessMetric, type ToolCorrectnessOptions } from "./tools/tool-correctness";
export type {
  GradeReport,
  Measurement,
  Metric,
  MetricContext,
  MetricResult,
  MetricSummary,
  TestCase,
  ToolCall,
} from "./types";
