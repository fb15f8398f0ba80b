import type { Command } from "commander";
import { addEvaluatorFlags, type EvaluatorFlags } from "../harness/evaluator-flags";

export function defineCapabilities(harness: Command): void {
  const command = harness
    .command("capabilities")
    .description("score tool use, planning, reasoning, transfer and collaboration")
    .action(async (flags: EvaluatorFlags) => (await import("./run")).runCapabilities(flags));
  addEvaluatorFlags(command);
}
