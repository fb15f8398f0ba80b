import type { RunSummary, SummaryOptions } from "@eea/core";
import { InputError } from "@eea/core/internal/errors";
import { addParsedRun } from "@eea/core/internal/summary";
import { inWholeFile } from "../../bytes/located-error";
import type { Part } from "../../bytes/sources";
import { finishReading } from "../../runs/finish-reading";
import type { ReadOptions } from "../../runs/options";
import { trackProgress } from "../../runs/progress";
import { mergeStats } from "../../runs/read-stats";
import { RunCollector } from "../../runs/run-collector";
import type { Input } from "../../runs/settings";
import { RunFilter } from "../../runs/where/run-filter";
import type { JobSettings, PartReader } from "./job";
import { planParts } from "./plan";

/** Threads or machines that read parts of the input. */
export interface Workers {
  execute: PartReader;
  /** The size to cut large files to. */
  partBytes: number;
}

/** Adds all runs to a summary, with the warnings and errors that one thread would have given. */
export async function summarizeOnWorkers(
  { sources, settings, skipped }: Input,
  workers: Workers,
  summary: RunSummary,
  options: SummaryOptions & Pick<ReadOptions, "onProgress" | "onWarning">,
): Promise<void> {
  const collector = new RunCollector(settings, (run) => addParsedRun(summary, run));
  Object.assign(collector.stats, structuredClone(skipped));
  const onBytes = trackProgress(sources, collector.stats, options);
  const jobSettings = { ...settings, by: options.by };
  const parts = needsRunIds(jobSettings)
    ? sources
    : await planParts(sources, workers.partBytes, settings.from);
  const spillFile = collector.pieces.file;
  try {
    const job = { parts, settings: jobSettings, summary, spillFile, onBytes };
    for (const [index, result] of (await workers.execute(job)).entries()) {
      if ("error" in result) throw new InputError(result.error.code, result.error.message);
      const { firstSkipped } = result.stats;
      if (firstSkipped)
        collector.stats.firstSkipped ??= await inWholeFile(firstSkipped, parts[index] as Part);
      mergeStats(collector.stats, result.stats);
      collector.identities.merge(result.identities);
      for (const group of result.groups.splice(0)) collector.pieces.add(group);
      collector.pieces.addWaiting(result.waiting ?? []);
    }
    for (const _ of collector.assemble(true));
  } finally {
    spillFile.close();
  }
  onBytes(0);
  for (const warning of await finishReading(collector)) options.onWarning?.(warning);
}

/** A default run id holds the run's position in its file, which a byte range doesn't know. */
function needsRunIds({ labels, by, taskKey, where = [] }: JobSettings): boolean {
  const keys = [by, taskKey, ...new RunFilter(where).keys];
  return labels !== undefined || keys.some((key) => key === "run_id" || key === "runId");
}
