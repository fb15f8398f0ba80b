import type { Command } from "commander";
import { addInputOptions, FILES_HELP } from "../../options/input";
import { commaList, repeatable, wholeNumber } from "../../options/values";

export function defineView(program: Command): void {
  const command = program
    .command("view")
    .description("browse, search and label runs in a local web app")
    .argument("[file...]", `${FILES_HELP} (default: the newest result in eea-results/)`)
    .option("--baseline <file>", "earlier runs to compare with", repeatable)
    .option("--only <globs>", "the tools that change something, as for triage", commaList())
    .option("--save-labels <file>", "the CSV file for your labels (default: with the input)")
    .option("--port <n>", "the port on 127.0.0.1 (default: a free one)", wholeNumber(0, 65_535))
    .option("--no-open", "print the address without opening a browser");
  addInputOptions(command);

  command.action(async (files, flags) => (await import("./run")).runView(files, flags));
}
