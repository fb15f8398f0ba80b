import type { AgentCost } from "./cost";

/** What the report of every evaluator has. */
export interface EvaluatorReport {
  formatVersion: 1;
  agentName: string;
  seed: number;
  /** The version of the tasks. Absent, it is 1. */
  taskSet?: number;
  cost?: AgentCost;
}
