import type { Command } from "commander";
import { addInputOptions, FILES_HELP } from "../../options/input";
import { addOutputOptions, FORMATS_WITHOUT_JUNIT } from "../../options/output";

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
