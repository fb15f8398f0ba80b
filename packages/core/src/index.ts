export * from "./benchmark";
export * from "./compare";
export { entropyCurve, rollingEntropyCurve } from "./entropy/entropy-curve";
export { informationGain } from "./entropy/information-gain";
export { normalizedEntropy, shannonEntropy } from "./entropy/shannon-entropy";
export { isInputError, isOperationError } from "./errors/errors";
export { EntropicAgentScore, type ScoreOptions } from "./evaluator/entropic-agent-score";
export { EntropyEvaluator } from "./evaluator/entropy-evaluator";
export type { RunReport } from "./evaluator/run-report";
export type { Blame } from "./experiment/blame";
export type { Experiment, ExperimentPlan } from "./experiment/experiment";
export * from "./grading";
export type * from "./harness/agent-error";
export type * from "./harness/capabilities";
export type * from "./harness/cost";
export type * from "./harness/diagnosis";
export type * from "./harness/learning-evaluators";
export type * from "./harness/long-horizon";
export type * from "./harness/memory-benchmark";
export type * from "./harness/result";
export type { Model, ModelRequest, ModelResponse } from "./model/model";
export { AgentRun } from "./run/agent-run";
export type {
  AgentEvent,
  ExpectedTool,
  RunRecord,
  Usage,
  UserTurn,
  Warning,
  Weights,
} from "./run/types";
export { fromJSON } from "./serialization/from-json";
export type { Report } from "./serialization/report";
export { type JsonOf, toJSON } from "./serialization/to-json";
export type { AssertionResult, EntropyReport } from "./summary/report";
export { RunSummary, type SummaryOptions } from "./summary/run-summary";
export type { SerializedSummary } from "./summary/state";
export * from "./triage";
