import type { AgentError } from "./agent-error";
import type { EvaluatorReport } from "./evaluator-report";

export type StudentLevel = "beginner" | "intermediate" | "advanced";

export interface LessonTurn {
  tutor: string;
  student: string;
}

/** One student's lesson. If the tutor failed in it, it has an `error` and a gain of 0. */
export interface Lesson {
  /** What the student believed at the start. */
  misconceptions: string[];
  /** The share of the test that the student got right before the lesson. */
  preTest: number;
  /** The same test after the lesson. `null` if the tutor failed. */
  postTest: number | null;
  /** (post − pre) / (1 − pre), or (post − pre) / pre for a fall. At most 0 if answers were given away. */
  learningGain: number;
  gaveAnswersAway: boolean;
  /** From 0 to 1, or `null` if no model judged the lesson or the tutor said nothing. */
  clarity: number | null;
  engagement: number | null;
  reasoning: string;
  turns: LessonTurn[];
  error?: AgentError;
}

/** What `TeachingSession` reports. Its three figures are means over the lessons. */
export interface TeachingReport extends EvaluatorReport {
  kind: "teaching";
  subject: string;
  studentLevel: StudentLevel;
  maxTurns: number;
  /** The model that played the student and judged, or `null` for simulated students. */
  model: string | null;
  learningGain: number;
  clarity: number | null;
  engagement: number | null;
  /** True if no model judged. Clarity and engagement are then `null`, or before task set 3 mere counts. */
  proxies: boolean;
  /** Without a model, it says that the gain comes from diagnosis alone. */
  note?: string;
  lessons: Lesson[];
}

export type MetacognitionDimension =
  "accuracy" | "calibration" | "uncertainty" | "reflection" | "adaptation" | "transfer";

/** What `MetacognitionGrader.grade` makes of one response. */
export interface MetacognitionGrade {
  /** From 0 to 1, or `null` for what could not be measured. */
  dimensions: Record<MetacognitionDimension, number | null>;
  /** What each figure rests on, or why there is none. */
  reasoning: Record<MetacognitionDimension, string>;
}

/** What `MetacognitionGrader.run` reports. */
export interface MetacognitionReport extends EvaluatorReport, MetacognitionGrade {
  kind: "metacognition";
  /** The agent's failures by kind, each with its first message. They scored 0. */
  errors: (AgentError & { count: number })[];
}

/** One proposed change of strategy. */
export interface ImprovementIteration {
  /** Of the strategy that the iteration began with, on its training items. */
  trainingScore: number;
  /** What the agent proposed. `null` if it failed to, or had no failure to reflect on. */
  strategy: string | null;
  /** Of the proposal. `null` if there was nothing new to try. */
  validationScore: number | null;
  kept: boolean;
}

/** What `runLongHorizonSelfImprove` reports. */
export interface SelfImprovementReport extends EvaluatorReport {
  kind: "self_improvement";
  improvementStrategy: "prompt-refinement";
  /**
   * The kept strategy's score after each iteration, on items that play no part in choosing it.
   * Empty without `evalBetweenIterations`.
   */
  iterationScores: number[];
  iterations: ImprovementIteration[];
  /** The strategy that was kept last. Empty if none was. */
  strategy: string;
  /** The first and the last strategy on the same test items, which nothing else has used. */
  test: {
    items: number;
    initialScore: number;
    finalScore: number;
    gain: number;
    /** 95%, for the gain. */
    interval: [low: number, high: number];
    /** Two-sided, from an exact test that pairs the items. */
    pValue: number;
  };
  /** Whether the gain is positive, with a `pValue` of at most 0.05, and some duty is done better than by guessing. */
  improved: boolean;
  /** The agent's failures by kind, each with its first message. They scored 0. */
  errors: (AgentError & { count: number })[];
}
