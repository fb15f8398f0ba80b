export { type BlameOptions, blameRun } from "./blame/blame-run";
export {
  type AgentFunction,
  type AgentTask,
  defineEval,
  type Environment,
  type EvalConfig,
  type EvalContext,
} from "./config/eval-config";
export type { ExperimentOptions } from "./experiment/options";
export { planExperiment } from "./experiment/plan-experiment";
export { runExperiment } from "./experiment/run-experiment";
export { initEval } from "./init/init-eval";
