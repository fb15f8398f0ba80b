import type { AgentRun } from "@eea/core";
import { invalidOption } from "@eea/core/internal/errors";
import { type ReadOptions, readRuns } from "@eea/traces";
import { runLines, runsAsTasks } from "@eea/traces/internal";
import { startReading } from "../../terminal/input";
import { tell } from "../../terminal/messages";
import { protectInputs, writeOutput } from "../../terminal/output";

interface ConvertFlags extends ReadOptions {
  to: "runs" | "dataset";
  output?: string;
}

export async function runConvert(paths: string[], given: ConvertFlags): Promise<void> {
  const { to, output, ...flags } = given;
  await protectInputs(output, [...paths, flags.labels]);
  const reading = startReading(flags);
  const runs = readRuns(paths, reading.options);
  await writeOutput(output, to === "dataset" ? taskLines(runs, output) : runLines(runs));
  reading.finish();
}

/** A list of JSON objects is YAML too. */
async function* taskLines(runs: AsyncIterable<AgentRun>, path = ""): AsyncGenerator<string> {
  if (/\.([ct]sv|xlsx)$/i.test(path))
    throw invalidOption(`A dataset is written as JSON Lines or YAML, which ${path} is not.`);
  const start = /\.ya?ml$/i.test(path) ? "- " : "";
  for await (const task of runsAsTasks(runs, (message) => tell("warning", message)))
    yield `${start}${JSON.stringify(task)}\n`;
}
