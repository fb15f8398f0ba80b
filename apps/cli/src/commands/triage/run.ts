import { triageFiles } from "@eea/traces";
import type { InputFlags } from "../../options/input";
import type { OutputFlags } from "../../options/output";
import { startReading } from "../../terminal/input";
import { chooseOutputs, printReport } from "../../terminal/output";

interface TriageFlags extends InputFlags, OutputFlags {
  top?: number;
  only?: string[];
}

export async function runTriage(paths: string[], flags: TriageFlags): Promise<void> {
  const outputs = await chooseOutputs(flags, [...paths, flags.labels]);
  const { top, only } = flags;
  const reading = startReading(flags);
  // The report holds the reader's warnings, and `printReport` shows them.
  const report = await triageFiles(paths, { ...reading.options, onWarning: undefined, top, only });
  reading.finish();
  await printReport(report, flags, { outputs, paths });
}
