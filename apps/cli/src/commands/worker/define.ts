import type { Command } from "commander";
import { wholeNumber } from "../../options/values";
import type { AgentFlags } from "../harness/agent-flags";

export interface WorkerFlags extends Omit<AgentFlags, "memory" | "timeout" | "seed"> {
  queue: string;
  concurrency?: number;
  allowDir?: string[];
  judgeModel?: string;
}

export function defineWorker(program: Command): void {
  program
    .command("worker")
    .description("take jobs from a queue")
    .requiredOption("--queue <url>", "a Valkey or Redis server, as in redis://HOST:6379")
    .option("--concurrency <n>", "jobs to run at once (default: 1)", wholeNumber(1, 256))
    .option("--allow-dir <dir...>", "folders whose trace files jobs may read")
    .optionsGroup("Agent for harness jobs:")
    .option("--agent <command>", "a command in quotes, baseline (the default) or llm")
    .option("--model <provider:name>", "the model of the llm agent")
    .option("--judge-model <provider:name>", "add a second opinion on answers in prose")
    .option("--name <name>", "the agent's name in reports")
    .option("--pass-env <name...>", "environment variables that the agent gets")
    .option("--sandbox", "run each phase in bubblewrap (Linux)")
    .option("--mount <dir...>", "with --sandbox: further folders that the agent may read")
    .option("--allow-network", "with --sandbox: leave the network on")
    .action(async (flags: WorkerFlags) => (await import("./run")).runWorkerCommand(flags));
}
