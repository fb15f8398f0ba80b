import { readRuns } from "@eea/traces";
import { runLines } from "@eea/traces/internal";
import type { InputFlags } from "../../options/input";
import { startReading } from "../../terminal/input";
import { protectInputs, writeOutput } from "../../terminal/output";

interface ConvertFlags extends InputFlags {
  output?: string;
}

export async function runConvert(paths: string[], flags: ConvertFlags): Promise<void> {
  await protectInputs(flags.output, [...paths, flags.labels]);
  const reading = startReading(flags);
  await writeOutput(flags.output, runLines(readRuns(paths, reading.options)));
  reading.finish();
}
