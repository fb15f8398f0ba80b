import { join } from "node:path";
import { parseArgs } from "node:util";
import { fromUserFolder, positiveInteger, runCommand } from "../experiment/command-line";
import { publishResults } from "../experiment/results";
import { runPolicies } from "./run-policies";

await runCommand(async () => {
  const { values } = parseArgs({
    options: {
      trials: { type: "string", default: "10" },
      seed: { type: "string", default: "1" },
      out: { type: "string", default: join(import.meta.dirname, "results") },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) return console.log("Options: --trials N (10), --seed TEXT (1), --out FOLDER");

  const runs = await runPolicies(positiveInteger(values.trials, "--trials"), values.seed);
  console.log("Scripted policies with seeded mistakes. No model was called.\n");
  await publishResults(fromUserFolder(values.out), runs, [
    ["tool errors", ({ toolErrors }) => String(toolErrors)],
    ["mean cost", ({ meanCost }) => meanCost.toFixed(3)],
  ]);
});
