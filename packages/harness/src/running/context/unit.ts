import type { AgentCost, AgentError, AgentEvent, Diagnosis, SecondOpinion } from "@eea/core";

export interface Task {
  /** Unique in the level and stable for a seed. The agent never sees it. */
  id: string;
  /** One question, an all-or-nothing set of them, or an episode. */
  kind: "question" | "set" | "episode";
  /** The question, the questions or the goal, for a reader of the report. */
  question: string;
  expected: unknown;
  /** Copied to the run's metadata: the family of the scenario, the age of the fact. */
  metadata?: Record<string, unknown>;
}

export interface Grade<Data = unknown> {
  /** From 0 to 1. Only 1 is a success. */
  score: number;
  answer: unknown;
  reasoning: string;
  /** The agent's own, where the unit is one question. */
  confidence?: number;
  /** Left out, the judge is asked about any question that was answered in prose. */
  judge?: SecondOpinion;
  diagnosis?: Diagnosis;
  /** Plain JSON that the level needs later. It survives a resume and is not reported. */
  data?: Data;
}

/** A finished task. With an `error` from its body, it has the answer `null` and no `data`. */
export interface Unit<Data = unknown> extends Task, Grade<Data> {
  error?: AgentError;
  events: AgentEvent[];
  latencyMs: number;
  cost?: AgentCost;
}
