import type { RunReport } from "@eea/core";
import { invalidOption } from "@eea/core/internal/errors";
import { reportRun } from "@eea/core/internal/summary";
import { perRunJson } from "@eea/report/internal";
import { type ReadOptions, readRuns } from "@eea/traces";
import type { OutputFlags } from "../../options/output";
import { startReading } from "../../terminal/input";
import { hasFormat, type Output, printReport, writeOutput } from "../../terminal/output";

export interface PerRunFlags extends ReadOptions, OutputFlags {
  perRun?: boolean;
  window?: number;
}

export async function printPerRun(
  paths: string[],
  flags: PerRunFlags,
  outputs: readonly Output[],
): Promise<void> {
  if (hasFormat(outputs, "junit") || hasFormat(outputs, "html")) {
    throw invalidOption("--per-run writes text, JSON or Markdown.");
  }
  const { perRun: _, window, ...options } = flags;
  const reading = startReading(options);
  async function* reports(): AsyncGenerator<RunReport> {
    for await (const run of readRuns(paths, reading.options)) yield reportRun(run, window);
    reading.finish();
  }
  const [first, second] = outputs;
  if (first?.format === "json" && !second)
    return writeOutput(first.path, perRunJson(reports(), flags.indent));

  const all: RunReport[] = [];
  for await (const report of reports()) all.push(report);
  await printReport(all, flags, { outputs, paths });
}
