import { type Command, Option } from "commander";
import { addInputOptions, FILES_HELP } from "../../options/input";

export function defineConvert(program: Command): void {
  const command = program
    .command("convert")
    .description("write any traces as EEA's own runs or as a dataset, in JSON Lines")
    .argument("<file...>", FILES_HELP)
    .addOption(
      new Option(
        "--to <kind>",
        "runs, or tasks with their user turns and the calls that changed something",
      )
        .choices(["runs", "dataset"])
        .default("runs"),
    )
    .option("-o, --output <file>", "write to a file, gzipped if it ends in .gz");
  addInputOptions(command);

  command.action(async (files, flags) => (await import("./run")).runConvert(files, flags));
}
