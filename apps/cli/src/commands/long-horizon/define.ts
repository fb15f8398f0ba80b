import type { MemoryCategory } from "@eea/core";
import type { Command } from "commander";
import { addOutputOptions, type OutputFlags } from "../../options/output";
import { commaList, wholeNumber } from "../../options/values";
import { type AgentFlags, addAgentFlags } from "../harness/agent-flags";

export interface LongHorizonFlags extends AgentFlags, OutputFlags {
  turns?: number;
  checkpointInterval?: number;
  categories?: MemoryCategory[];
}

export const LONG_HORIZON_FORMATS = ["text", "json", "markdown", "html"] as const;

export function defineLongHorizon(harness: Command): void {
  const command = harness
    .command("long-horizon")
    .description("measure what the agent retains from a long conversation with restarts")
    .option(
      "--turns <n>",
      "the length of the conversation (default: 1000)",
      wholeNumber(1, 100_000),
    )
    .option("--checkpoint-interval <n>", "turns between tests (default: 100)", wholeNumber(1))
    .option(
      "--categories <list>",
      "any of facts, procedures and episodes (default: all)",
      commaList<MemoryCategory>(["facts", "procedures", "episodes"]),
    );
  addAgentFlags(command);
  addOutputOptions(command, LONG_HORIZON_FORMATS);

  command.action(async (flags: LongHorizonFlags) => (await import("./run")).runLongHorizon(flags));
}
