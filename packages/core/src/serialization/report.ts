import type { Comparison, MultiComparison } from "../compare/comparison";
import type { TaskExplanation } from "../compare/explain/explanation";
import type { Blame } from "../experiment/blame";
import type { Experiment, ExperimentPlan } from "../experiment/experiment";
import type { GradeReport } from "../grading/types";
import type { CapabilityReport } from "../harness/capabilities";
import type { RunEstimate } from "../harness/cost";
import type {
  MetacognitionReport,
  SelfImprovementReport,
  TeachingReport,
} from "../harness/learning-evaluators";
import type { LongHorizonReport } from "../harness/long-horizon";
import type { MemoryBenchmarkReport, RetrievalReport } from "../harness/memory-benchmark";
import type { HarnessResult } from "../harness/result";
import type { EntropyReport } from "../summary/report";
import type { TriageReport } from "../triage/report";
import type { Transcript } from "../triage/transcript";

/** Any report of EEA. Its `kind` tells which. */
export type Report =
  | Blame
  | CapabilityReport
  | Comparison
  | Transcript
  | EntropyReport
  | Experiment
  | ExperimentPlan
  | GradeReport
  | HarnessResult
  | LongHorizonReport
  | MemoryBenchmarkReport
  | MetacognitionReport
  | MultiComparison
  | RetrievalReport
  | RunEstimate
  | SelfImprovementReport
  | TaskExplanation
  | TeachingReport
  | TriageReport;
