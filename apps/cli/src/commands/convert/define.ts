import type { Command } from "commander";
import { addInputOptions, FILES_HELP } from "../../options/input";

export function defineConvert(program: Command): void {
  const command = program
    .command("convert")
    .description("write any traces as EEA's own runs, in JSON Lines")
    .argument("<file...>", FILES_HELP)
    .option("-o, --output <file>", "write to a file, gzipped if it ends in .gz");
  addInputOptions(command);

  command.action(async (files, flags) => (await import("./run")).runConvert(files, flags));
}
