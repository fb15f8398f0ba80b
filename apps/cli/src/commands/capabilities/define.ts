import type { Command } from "commander";
import { addOutputOptions, type OutputFlags } from "../../options/output";
import { type AgentFlags, addAgentFlags } from "../harness/agent-flags";

export interface CapabilityFlags extends AgentFlags, OutputFlags {}

export const CAPABILITY_FORMATS = ["text", "json", "markdown"] as const;

export function defineCapabilities(harness: Command): void {
  const command = harness
    .command("capabilities")
    .description("score tool use, planning, reasoning, transfer and collaboration")
    .action(async (flags: CapabilityFlags) => (await import("./run")).runCapabilities(flags));
  addOutputOptions(addAgentFlags(command), CAPABILITY_FORMATS);
}
