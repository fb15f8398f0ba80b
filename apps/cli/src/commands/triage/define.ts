import type { Command } from "commander";
import { addInputOptions, FILES_HELP } from "../../options/input";
import { addOutputOptions } from "../../options/output";
import { commaList, wholeNumber } from "../../options/values";

export function defineTriage(program: Command): void {
  const command = program
    .command("triage")
    .description("find crashes, loops, groups of errors, and the runs to read first")
    .argument("<file...>", FILES_HELP)
    .option("--top <n>", "how many runs the queue holds (default: 20)", wholeNumber(1))
    .option(
      "--only <globs>",
      "the tools that change something, as in 'book_*,cancel_*'",
      commaList(),
    );
  addInputOptions(command);
  addOutputOptions(command);

  command.action(async (files, flags) => (await import("./run")).runTriage(files, flags));
}
