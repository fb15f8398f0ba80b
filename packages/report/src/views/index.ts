import type { Report, RunReport, Warning } from "@eea/core";
import { entropyView } from "./entropy/entropy-view";
import type { View } from "./view";

/** All but the most common are loaded when they are needed, so that a command starts sooner. */
const VIEWS: { [Each in Report as Each["kind"]]: () => Promise<View<Each>> } = {
  blame: async () => (await import("./experiment/blame-view")).blameView,
  capabilities: async () => (await import("./capabilities/capabilities-view")).capabilitiesView,
  comparison: async () => (await import("./compare/comparison-view")).comparisonView,
  conversation: async () => (await import("./triage/transcript-view")).transcriptView,
  entropy: async () => entropyView,
  experiment: async () => (await import("./experiment/experiment-view")).experimentView,
  experiment_plan: async () => (await import("./experiment/plan-view")).planView,
  explanation: async () => (await import("./explain/explanation-view")).explanationView,
  grade: async () => (await import("./grade/grade-view")).gradeView,
  harness: async () => (await import("./harness/harness-view")).harnessView,
  long_horizon: async () => (await import("./long-horizon/long-horizon-view")).longHorizonView,
  memory_benchmark: async () => (await import("./harness/benchmark-views")).memoryBenchmarkView,
  metacognition: async () =>
    (await import("./learning-evaluators/metacognition-view")).metacognitionView,
  multi_comparison: async () =>
    (await import("./compare/multi-comparison-view")).multiComparisonView,
  retrieval: async () => (await import("./harness/benchmark-views")).retrievalView,
  run_estimate: async () => (await import("./harness/cost")).estimateView,
  self_improvement: async () =>
    (await import("./learning-evaluators/self-improvement-view")).selfImprovementView,
  teaching: async () => (await import("./learning-evaluators/teaching-view")).teachingView,
  triage: async () => (await import("./triage/triage-view")).triageView,
};

/** Whatever can be rendered. The reports on single runs are the only ones without a kind. */
export type Renderable = Report | RunReport | RunReport[];

export function hasView(value: object): value is Report {
  return "kind" in value && Object.hasOwn(VIEWS, String(value.kind));
}

export async function loadView(report: Renderable): Promise<View> {
  if ("kind" in report) return VIEWS[report.kind]();
  return (await import("./entropy/per-run-view")).perRunView;
}

export function reportWarnings(report: Renderable): Warning[] {
  return ("warnings" in report && report.warnings) || [];
}
