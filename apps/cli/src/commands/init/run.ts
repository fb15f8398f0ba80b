import { command, plainText } from "@eea/report/internal";
import { initEval } from "@eea/runner";
import { LAUNCHER } from "../../terminal/launcher";
import { writeOutput } from "../../terminal/output";

export function runInit(folder: string | undefined): Promise<void> {
  const files = initEval(folder);
  const paths = folder === undefined ? [] : [folder];
  const lines = [
    `Wrote ${files.join(", ")}.`,
    "",
    "Next, record how the agent does now:",
    `  ${LAUNCHER}${command("eea run", paths, { saveBaseline: true })}`,
    "Then change it, and see whether it got worse:",
    `  ${LAUNCHER}${command("eea run", paths)}`,
  ];
  return writeOutput(undefined, [`${lines.map(plainText).join("\n")}\n`]);
}
