import type { Command } from "commander";
import { addGateOptions } from "../../options/gates";
import { addInputOptions } from "../../options/input";
import { addOutputOptions } from "../../options/output";
import { commaList, number, repeatable, wholeNumber } from "../../options/values";

export function defineCompare(program: Command): void {
  const command = program
    .command("compare")
    .description("say whether a change made the agent worse, and what it does differently")
    .argument("<baseline>", "the runs before the change: a file, a folder or a quoted glob")
    .argument("<candidate>", "the runs after it; either may be - for standard input")
    .option("--candidate <path>", "a further candidate; may be repeated", repeatable);
  addGateOptions(command)
    .option(
      "--must-pass <globs>",
      "exit with 1 on any failed or missing trial of these tasks",
      commaList(),
    )
    .option(
      "--allow-missing",
      "the candidate is a deliberate subset: judge the runs that are there",
    )
    .option(
      "--alpha <chance>",
      "how often a test may raise a false alarm (default: 0.05)",
      number(0.001, 0.5),
    )
    .option(
      "--by <key>",
      "add a row for each task, model, day, or value of a metadata key or span attribute",
    )
    .option("--seed <n>", "seed of the shuffles (default: 0)", wholeNumber(0));
  addInputOptions(command);
  addOutputOptions(command);

  command.action(async (baseline, candidate, flags) =>
    (await import("./run")).runCompare(baseline, candidate, flags),
  );
}
