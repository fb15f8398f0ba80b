import type { Command } from "commander";
import { addInputOptions, FILES_HELP } from "../../options/input";
import { addOutputOptions, FORMATS_WITHOUT_JUNIT } from "../../options/output";
import { commaList } from "../../options/values";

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
