import type { Command } from "commander";
import { addOutputOptions, type OutputFlags } from "../../options/output";
import { type AgentFlags, addAgentFlags } from "./agent-flags";

export interface EvaluatorFlags extends AgentFlags, OutputFlags {}

export const EVALUATOR_FORMATS = ["text", "json", "markdown"] as const;

export function addEvaluatorFlags(command: Command): void {
  addOutputOptions(addAgentFlags(command), EVALUATOR_FORMATS);
}
