import type { AgentError } from "./agent-error";
import type { EvaluatorReport } from "./evaluator-report";

export type Capability = "toolUse" | "planning" | "reasoning" | "transfer" | "collaboration";

export interface CapabilityTask {
  /** Its family and number: "by-owner-2". */
  id: string;
  question: string;
  answer: unknown;
  expected: unknown;
  /** From 0 to 1. Only planning gives partial credit. */
  score: number;
  reasoning: string;
  /** Present if the agent failed, rather than answered wrongly. */
  error?: AgentError;
}

/** What `GeneralCapabilityEval` reports. */
export interface CapabilityReport extends EvaluatorReport {
  kind: "capabilities";
  /** The mean of the five capabilities. */
  overallScore: number;
  /** The mean score of each capability's tasks, from 0 to 1. */
  capabilities: Record<Capability, number>;
  /** 95%, for the score on other tasks like these. */
  intervals: Record<Capability, [low: number, high: number]>;
  tasks: Record<Capability, CapabilityTask[]>;
}
