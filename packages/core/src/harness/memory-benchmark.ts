import type { Warning } from "../run/types";
import type { AgentError } from "./agent-error";
import type { AgentCost } from "./cost";
import type { DiagnosisCounts } from "./diagnosis";

interface BenchmarkRun {
  formatVersion: 1;
  /** The layout of the file. */
  benchmark: "locomo" | "longmemeval" | "custom";
  /** When the run began, in ISO 8601. */
  timestamp: string;
  memory: string;
  conversations: number;
  cost?: AgentCost;
  minScore?: number;
  failedGates?: "min_score"[];
  warnings: Warning[];
}

export interface BenchmarkScores {
  /** Those that have a score, the agent's failures included. */
  questions: number;
  /** The mean, by the report's `metric`. */
  score: number | null;
  /** 95%, for the score on other questions like these. */
  interval: [low: number, high: number] | null;
  /** On LoCoMo with a judge: the share that the judge passed. It never changes `score`. */
  judgeScore?: number | null;
  diagnoses: DiagnosisCounts;
}

/** How well an agent answers a memory benchmark's questions. */
export interface MemoryBenchmarkReport extends BenchmarkRun, BenchmarkScores {
  kind: "memory_benchmark";
  agentName: string;
  isolation: "process" | "sandbox";
  contextBudget?: number;
  metric: "locomo_f1" | "token_f1" | "judge";
  judgeModel?: string;
  /** The score without the questions that have no answer, which always abstaining would pass. */
  answerableScore: number | null;
  /** Answers on which the judge failed. Where it gives the score, they are left out. */
  judgeErrors: number;
  categories: (BenchmarkScores & { category: string })[];
  /** The agent's failures by kind, each with its first message. They scored 0. */
  errors: (AgentError & { count: number })[];
}

export interface RecallScores {
  /** Those that have evidence. */
  questions: number;
  /** The mean share of a question's evidence turns that are among the first k results. */
  recallAtK: Record<"5" | "10", number | null>;
  /** The share of questions with all their evidence among those results. Release 0.2.0 lacks it. */
  recallAll?: Record<"5" | "10", number | null>;
  /**
   * On LongMemEval: `recallAll` as its authors set it up, in a memory of the user's turns alone, on
   * the `questions` that have evidence among those.
   */
  userTurnRecallAll?: Record<"5" | "10", number | null> & { questions: number };
  /** On LongMemEval: `recallAtK` for its evidence sessions, among the sessions of those k turns. */
  sessionRecallAtK?: Record<"5" | "10", number | null>;
}

/** How well a memory backend finds the evidence for a benchmark's questions. */
export interface RetrievalReport extends BenchmarkRun, RecallScores {
  kind: "retrieval";
  /** Questions with no answer or no evidence. */
  skipped: number;
  categories: (RecallScores & { category: string })[];
}
