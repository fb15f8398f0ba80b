import type { Warning } from "../run/types";
import type { AgentError } from "./agent-error";
import type { EvaluatorReport } from "./evaluator-report";
import type { SecondOpinions } from "./second-opinions";

export type MemoryCategory = "facts" | "procedures" | "episodes";

/** How a group of questions went. A retraction and its twin count as one question. */
export interface Retention {
  questions: number;
  correct: number;
  /** `correct / questions`, or `null` if nothing was asked. */
  retentionRate: number | null;
  /** 95%. Questions about one topic at several checkpoints don't count as independent. */
  interval: [low: number, high: number] | null;
}

/** What an agent kept from a long conversation. The totals are over all checkpoints. */
export interface LongHorizonReport extends EvaluatorReport, Retention {
  kind: "long_horizon";
  totalTurns: number;
  checkpointInterval: number;
  categoryBreakdowns: (Retention & { category: MemoryCategory })[];
  /** By what became of a topic after it was first told. */
  changeBreakdowns: (Retention & { change: "unchanged" | "updated" | "retracted" })[];
  /** By the turns since a topic was last mentioned. Both ends are included. */
  forgettingCurve: (Retention & { minAge: number; maxAge: number })[];
  /** By the turns that had passed when the questions were asked. */
  checkpoints: (Retention & { turn: number })[];
  /** Questions missed after a failure to learn or to reply, by its kind, with the first message. */
  errors: (AgentError & { count: number })[];
  judge?: SecondOpinions;
  warnings?: Warning[];
}
