import type { Command } from "commander";
import { repeatable } from "./values";

export const FILES_HELP = "files, folders or globs; - is standard input";

/** The flags of every command that reads runs. */
export function addInputOptions(command: Command): Command {
  return command
    .optionsGroup("Input:")
    .option("--from <format>", "the files' format (default: detected)")
    .option("--task-key <path>", "where in a record the task id is")
    .option("--session-key <path>", "join the traces with the same id there into one run, or none")
    .option("--labels <file>", "CSV or JSON Lines of success, cost and task_id by run_id")
    .option(
      "--where <condition>",
      "keep the runs that meet it, as in 'model=m2', 'day>=2026-03-01' or 'tool=refund' (repeatable)",
      repeatable,
    )
    .option(
      "--error-pattern <regex>",
      "count a call as failed if its result matches (repeatable)",
      repeatable,
    )
    .option("--skip-invalid", "drop bad records instead of stopping")
    .optionsGroup("Options:");
}
