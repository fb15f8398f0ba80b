import type { Command } from "commander";
import { wholeNumber } from "../../options/values";
import { addAgentCommandFlags } from "../harness/agent-flags";

export function defineWorker(program: Command): void {
  const command = program
    .command("worker")
    .description("take jobs from a queue")
    .requiredOption("--queue <url>", "a Valkey or Redis server, as in redis://HOST:6379")
    .option("--concurrency <n>", "jobs to run at once (default: 1)", wholeNumber(1, 256))
    .option("--config <file>", "run the trials of `eea run` for this config")
    .option("--allow-dir <dir...>", "folders whose trace files jobs may read")
    .option("--judge-model <provider:name>", "add a second opinion on answers in prose");
  addAgentCommandFlags(command);

  command.action(async (flags) => (await import("./run")).runWorkerCommand(flags));
}
