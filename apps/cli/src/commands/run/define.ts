import type { Command } from "commander";
import { addGateOptions } from "../../options/gates";
import { addOutputOptions } from "../../options/output";
import { commaList, number, wholeNumber } from "../../options/values";
import type { RunFlags } from "./flags";

export function defineRun(program: Command): void {
  const command = program
    .command("run")
    .description("run an agent on a dataset, grade it, and compare it with the baseline")
    .argument("[config]", "a config's file or folder (default: eea.config.mjs or the like)")
    .optionsGroup("Trials:")
    .option("--trials <n>", "the most trials of each task (default: 8)", wholeNumber(1))
    .option("--concurrency <n>", "trials to run at once (default: 4)", wholeNumber(1))
    .option("--timeout <seconds>", "the time for one trial (default: 600)", number(0.001))
    .option(
      "--retries <n>",
      "further tries of a trial while an outage lets none through (default: 3)",
      wholeNumber(0),
    )
    .option("--task <globs>", "run only these tasks", commaList())
    .option("--no-stop-early", "run every trial, even once the verdict is known")
    .option("--max-cost <amount>", "start no trial once the runs have cost this much", number(0))
    .option("--output-dir <dir>", "where the runs go (default: a new folder in eea-results)")
    .option("--resume", "go on with the experiment in that folder, or the latest one")
    .option("--dry-run", "check everything and count the runs")
    .option("--queue <url>", "run the trials on the workers of a Valkey or Redis server")
    .option("--no-replay", "with replay in the config, only record, and make every request afresh")
    .option("--offline", "with replay in the config, fail rather than call a provider")
    .optionsGroup("Gates:")
    .option("--baseline <file>", "the runs to compare with (default: eea.baseline.jsonl)")
    .option("--save-baseline", "run every trial, and replace the baseline");
  addGateOptions(command, ["must_pass", "min_pass_rate"]).option(
    "--min-pass-rate <share>",
    "exit with 1 if fewer of the trials pass (default: 1 for tasks without a baseline)",
    number(0, 1),
  );
  addOutputOptions(command);

  command.action(async (config: string | undefined, flags: RunFlags) => {
    await (await import("./run")).runRun(config, flags);
  });
}
