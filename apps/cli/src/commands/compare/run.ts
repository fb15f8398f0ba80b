import type { Gate } from "@eea/core";
import { gateMessages } from "@eea/report/internal";
import { Secrets } from "@eea/runner/internal";
import type { CompareFilesOptions } from "@eea/traces";
import { compareInputs } from "@eea/traces/internal";
import { chooseGates, type GateFlags } from "../../options/gates";
import type { OutputFlags } from "../../options/output";
import { EXIT, failGate } from "../../terminal/exit";
import { limitGarbage } from "../../terminal/garbage";
import { startReading } from "../../terminal/input";
import { tell } from "../../terminal/messages";
import { chooseOutputs, hasFormat, printReport } from "../../terminal/output";

type CompareFlags = Omit<CompareFilesOptions, keyof GateFlags<Gate>> &
  GateFlags<Gate> &
  OutputFlags & { candidate?: string[] };

export async function runCompare(
  baseline: string,
  candidate: string,
  flags: CompareFlags,
): Promise<void> {
  const { candidate: others, ...options } = flags;
  const candidates = [candidate, ...(others ?? [])];
  const paths = [baseline, ...candidates];
  const outputs = await chooseOutputs(flags, [...paths, flags.labels]);

  limitGarbage(10);
  const reading = startReading(options);
  const { report, runs } = await compareInputs(
    baseline,
    others ? Object.fromEntries(candidates.map((path) => [path, path])) : candidate,
    // The warnings are in the report, and printed with it.
    { ...reading.options, ...chooseGates(flags), onWarning: undefined },
    hasFormat(outputs, "html"),
  );
  reading.finish();

  // Before the report is written, so that a reader who closes the pipe early can't pass a gate.
  if (report.failedGates.length > 0) process.exitCode = EXIT.gateFailed;
  const secrets = new Secrets();
  secrets.maskReport(report);
  const masked = runs && {
    baseline: secrets.maskRuns(runs.baseline),
    candidate: secrets.maskRuns(runs.candidate),
  };
  await printReport(report, flags, { outputs, paths, runs: masked });
  const isOnScreen =
    flags.output === undefined && process.stdout.isTTY && hasFormat(outputs, "text");
  for (const comparison of report.kind === "comparison" ? [report] : report.candidates) {
    const name = "name" in comparison ? `${comparison.name}: ` : "";
    const { failed, unenforced } = gateMessages(comparison);
    if (!isOnScreen) for (const message of unenforced) tell("warning", name + message);
    for (const message of failed) failGate(name + message);
  }
}
