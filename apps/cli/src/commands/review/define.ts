/** The commands that help to find out what went wrong in stored runs. */
import type { Command } from "commander";
import { addInputOptions, FILES_HELP } from "../../options/input";
import { addOutputOptions, FORMATS_WITHOUT_JUNIT } from "../../options/output";
import { commaList, wholeNumber } from "../../options/values";

export function defineExplain(program: Command): void {
  const command = program
    .command("explain")
    .description("show where the failing trials of a task diverge from the passing ones")
    .argument("<file...>", FILES_HELP)
    .requiredOption("--task <id>", "the task; `eea FILE --by task` lists them")
    .option("--only <globs>", "keep only these tools, as in 'book_*,cancel_*'", commaList())
    .option("--ignore-failed", "drop the calls that failed");
  addInputOptions(command);
  addOutputOptions(command, FORMATS_WITHOUT_JUNIT);

  command.action(async (files, flags) => (await import("./run")).runExplain(files, flags));
}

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

export function defineShow(program: Command): void {
  const command = program
    .command("show")
    .description("print one run as a conversation")
    .argument("<file...>", FILES_HELP)
    .requiredOption(
      "--run <id>",
      "the run's id, or its start or end; `eea triage FILE` lists some",
    );
  addInputOptions(command);
  addOutputOptions(command, FORMATS_WITHOUT_JUNIT);

  command.action(async (files, flags) => (await import("./run")).runShow(files, flags));
}
