import { existsSync } from "node:fs";
import { type Command, Option } from "commander";
import { addInputOptions, FILES_HELP } from "../../options/input";
import { addOutputOptions } from "../../options/output";
import { number, repeatable, wholeNumber } from "../../options/values";
import { runEval } from "./run";
import { SCORE_FLAGS } from "./score-flags";

const WHOLE_REPORT_FLAGS = ["by", "assert", ...SCORE_FLAGS];

export function defineEval(program: Command): void {
  const command = program
    .command("eval", { isDefault: true })
    .description("report how the agent behaves and how reliable it is (the default)")
    .argument("[file...]", FILES_HELP)
    .addOption(
      new Option("--per-run", "report on each run by itself").conflicts(WHOLE_REPORT_FLAGS),
    )
    .option("--window <n>", "with --per-run: add the entropy of the last n actions", wholeNumber(1))
    .option(
      "--by <key>",
      "add a report for each agent, task, model, day, or value of a metadata key or span attribute",
    )
    .option(
      "--assert <check>",
      "exit with 1 unless it holds, as in 'success_rate>=0.4' (repeatable)",
      repeatable,
    )
    .option(
      "--jobs <n>",
      "threads to read with (default: one a core, for large input)",
      wholeNumber(1, 256),
    )
    .addOption(
      new Option("--queue <url>", "have the workers of a queue read the files").conflicts([
        "jobs",
        "perRun",
      ]),
    )
    .optionsGroup("Score (each is 1 by default):")
    .option("--success-weight <w>", "weight of the success rate", number(0))
    .option("--information-gain-weight <w>", "weight of the information gain", number(0))
    .option(
      "--exploration-efficiency-weight <w>",
      "weight of success per bit of entropy",
      number(0),
    )
    .option("--cost-weight <w>", "weight of the mean cost", number(0))
    .option("--entropy-floor <bits>", "least entropy that efficiency divides by", number(0));
  addInputOptions(command);
  addOutputOptions(command);

  command.action(async (files: string[], flags) => {
    if (files.length === 0) program.help({ error: true });
    const [first = ""] = files;
    if (/^[a-z]+$/.test(first) && !existsSync(first)) {
      const names = program.commands.map((other) => other.name()).join(", ");
      program.error(`error: ${first}: no such file, folder or command. The commands are ${names}.`);
    }
    await runEval(files, flags);
  });
}
