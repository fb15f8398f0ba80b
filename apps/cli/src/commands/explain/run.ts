import { explainFiles } from "@eea/traces";
import type { InputFlags } from "../../options/input";
import { FORMATS_WITHOUT_JUNIT, type OutputFlags } from "../../options/output";
import { startReading } from "../../terminal/input";
import { chooseOutputs, printReport } from "../../terminal/output";

interface ExplainFlags extends InputFlags, OutputFlags {
  task: string;
  only?: string[];
  ignoreFailed?: boolean;
}

export async function runExplain(paths: string[], flags: ExplainFlags): Promise<void> {
  const outputs = await chooseOutputs(flags, [...paths, flags.labels], FORMATS_WITHOUT_JUNIT);
  const { task, only, ignoreFailed } = flags;
  const reading = startReading(flags);
  const explanation = await explainFiles(paths, { ...reading.options, task, only, ignoreFailed });
  reading.finish();
  await printReport(explanation, flags, { outputs, paths });
}
