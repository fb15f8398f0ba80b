import type { ScoreOptions } from "@eea/core";
import { invalidOption } from "@eea/core/internal/errors";
import { assertionFinding, startRunSample } from "@eea/report/internal";
import { evaluateWith } from "@eea/traces/internal";
import { EXIT, failGate } from "../../terminal/exit";
import { limitGarbage } from "../../terminal/garbage";
import { startReading } from "../../terminal/input";
import { chooseOutputs, hasFormat, printReport } from "../../terminal/output";
import { type PerRunFlags, printPerRun } from "./per-run";
import { withScore } from "./score-flags";

interface EvalFlags extends PerRunFlags, ScoreOptions {
  by?: string;
  assert?: string[];
  jobs?: number;
  queue?: string;
}

export async function runEval(paths: string[], flags: EvalFlags): Promise<void> {
  const outputs = await chooseOutputs(flags, [...paths, flags.labels]);
  if (flags.perRun) return printPerRun(paths, flags, outputs);
  if (flags.window !== undefined) throw invalidOption("--window needs --per-run.");
  if (hasFormat(outputs, "junit") && !flags.assert) {
    throw invalidOption("JUnit has a test for each --assert, so give at least one.");
  }

  const { queue, ...given } = flags;
  if (flags.by !== undefined) limitGarbage(50);
  const reading = startReading(withScore(given));
  // The report has the warnings, and is printed with them.
  const options = { ...reading.options, onWarning: undefined };
  // A page samples the runs as they are read here, or reads them itself once workers have.
  const sample = hasFormat(outputs, "html") && !queue ? await startRunSample() : undefined;
  const { report, runs } = await (queue === undefined
    ? evaluateWith(paths, options, { onRun: sample && ((run) => sample.add(run)) })
    : (await import("@eea/cluster")).evaluateOnQueue(queue, paths, options));
  reading.finish();

  const failed = report.assertions?.filter(({ passed }) => !passed) ?? [];
  // Before the report is written, so that a reader who closes the pipe early can't pass a gate.
  if (failed.length > 0) process.exitCode = EXIT.gateFailed;
  await printReport(report, flags, { outputs, paths, ...(sample ? { sample } : { runs }) });
  for (const result of failed) failGate(`${result.assertion}, but ${assertionFinding(result)}`);
}
