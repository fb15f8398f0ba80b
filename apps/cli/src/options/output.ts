import type { Format } from "@eea/report";
import { type Command, Option } from "commander";
import { repeatable, wholeNumber } from "./values";

export interface OutputFlags {
  format?: Format;
  output?: string[];
  indent?: number;
}

const FORMATS: readonly Format[] = ["text", "json", "markdown", "junit", "html"];

export const FORMATS_WITHOUT_JUNIT = FORMATS.filter((format) => format !== "junit");

/** The flags of every command that prints a report. */
export function addOutputOptions(command: Command, formats = FORMATS): Command {
  const format = new Option(
    "--format <format>",
    "by default as --output ends, else text on a terminal and JSON in a pipe",
  );
  return command
    .optionsGroup("Output:")
    .addOption(format.choices(formats))
    .option("-o, --output <file>", "write to a file; repeat it for several formats", repeatable)
    .option("--indent <n>", "spaces for each level of JSON (default: 2)", wholeNumber(0, 10))
    .optionsGroup("Options:");
}
