import { command, plainText } from "@eea/report/internal";
import { initEval } from "@eea/runner";
import { writeOutput } from "../../terminal/output";

export function runInit(folder: string | undefined): Promise<void> {
  const files = initEval(folder);
  const paths = folder === undefined ? [] : [folder];
  const lines = [
    `Wrote ${files.join(", ")}.`,
    "",
    "Next, record how the agent does now:",
    `  ${command("eea run", paths, { saveBaseline: true })}`,
    "Then change it, and see whether it got worse:",
    `  ${command("eea run", paths)}`,
  ];
  return writeOutput(undefined, [`${lines.map(plainText).join("\n")}\n`]);
}
