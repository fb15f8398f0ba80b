import { showRun } from "@eea/traces";
import type { InputFlags } from "../../options/input";
import { FORMATS_WITHOUT_JUNIT, type OutputFlags } from "../../options/output";
import { startReading } from "../../terminal/input";
import { chooseOutputs, printReport } from "../../terminal/output";

interface ShowFlags extends InputFlags, OutputFlags {
  run: string;
}

export async function runShow(paths: string[], flags: ShowFlags): Promise<void> {
  const outputs = await chooseOutputs(flags, [...paths, flags.labels], FORMATS_WITHOUT_JUNIT);
  const reading = startReading(flags);
  const conversation = await showRun(paths, { ...reading.options, run: flags.run });
  reading.finish();
  await printReport(conversation, flags, { outputs, paths });
}
