import type { Warning } from "../run/types";
import type { AgentError } from "./agent-error";
import type { AgentCost } from "./cost";
import type { Diagnosis, DiagnosisCounts } from "./diagnosis";
import type { LongHorizonReport } from "./long-horizon";
import type { SecondOpinions } from "./second-opinions";

export type LevelId = `L${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12}`;

/** How much text the memory levels teach. */
export type TaskSize = "small" | "medium" | "large";

/** What a model judge made of an answer. It is reported beside the score and never changes it. */
export type SecondOpinion = { score: number; reasoning: string } | { error: string };

/** One question, all-or-nothing set of questions, or episode, in one trial. */
export interface QuestionResult {
  /** The `taskId` of its run. */
  id: string;
  level: LevelId;
  /** From 1. */
  trial: number;
  kind: "question" | "set" | "episode";
  question: string;
  answer: unknown;
  expected: unknown;
  /** From 0 to 1. */
  score: number;
  reasoning: string;
  confidence?: number;
  error?: AgentError;
  judge?: SecondOpinion;
  /** Why it was missed, on a level that tests memory. */
  diagnosis?: Diagnosis;
}

export interface LevelResult {
  level: LevelId;
  /** It says what was tested: L6 is "Teaching" only with a judge. */
  name: string;
  /** Where the tasks came from. */
  source: "generated" | "news";
  /** The mean over the trials. `null` if the level had no tasks, or leaked, and `reason` says why. */
  score: number | null;
  /** 95%, for the score on other tasks like these. */
  interval: [low: number, high: number] | null;
  reason?: string;
  /** The agent still knew the answers with an empty memory. */
  leaked?: true;
  /** What the score leaves out, where the level tested less than it can. */
  note?: string;
  /** Over all trials. */
  questions: number;
  /** Those that scored 1, even by a lucky guess. */
  correct: number;
  /** The questions that scored 0 because the agent failed, rather than answered wrongly. */
  failed: number;
  /** Measured beside the score, such as a control. Each is the mean over the trials. */
  figures: { name: string; value: number | null }[];
  /** The score on each kind of task, where a memory level has several. */
  familyScores?: { family: string; score: number | null }[];
  /** L10's score by the age of the fact, over all trials. */
  forgettingCurve?: LongHorizonReport["forgettingCurve"];
  /** The version of its tasks. It differs from the result's where a resumed run started it again. */
  taskSet?: number;
  /** On a level that tests memory. */
  diagnoses?: DiagnosisCounts;
  /** Over all trials, with learning and probes. Absent where release 0.1.0 did some of the work. */
  cost?: AgentCost;
}

/** One kind of failure on one level, with the message of the first. */
export interface LevelError extends AgentError {
  level: LevelId;
  count: number;
}

/** What `runHarness` gives, and writes to `result.json`. */
export interface HarnessResult {
  kind: "harness";
  formatVersion: 1;
  agentName: string;
  /** When the run began, in ISO 8601. */
  timestamp: string;
  /** Whether the run has an overall score, and failed no gate. Without `minScore`, a low score is a success. */
  success: boolean;
  /** The mean of the levels that have a score. `null` if knowledge leaked on any. */
  overallScore: number | null;
  overallInterval: [low: number, high: number] | null;
  levelScores: Partial<Record<LevelId, number | null>>;
  dimensionScores: {
    /** The share of questions and sets that were right. Episodes don't count. */
    accuracy: number | null;
    /** The score of L11, whose problems have known chances. Before task set 3, a Brier skill score. */
    calibration: number | null;
    /** The score of L10. */
    retention: number | null;
  };
  /** All that were set, whatever came of them. */
  questionsAnswered: number;
  /** Where a guess can be right, as with a verdict of yes or no, no more than the score credits. */
  questionsCorrect: number;
  questionsFailed: number;
  seed: number;
  trials: number;
  memory: string;
  /** The version of the tasks that the run began with. Versions are not comparable. */
  taskSet: number;
  size: TaskSize;
  /** The characters that the agent could read from memory for one question, if that was limited. */
  contextBudget?: number;
  cost?: AgentCost;
  /** The least overall score that was asked for. */
  minScore?: number;
  failedGates?: "min_score"[];
  isolation: "process" | "sandbox";
  judge?: SecondOpinions;
  levels: LevelResult[];
  errors: LevelError[];
  warnings: Warning[];
  questions: QuestionResult[];
}
