import type { RunSummary } from "@eea/core";
import { InputError } from "@eea/core/internal/errors";
import { inWholeFile } from "../../bytes/located-error";
import type { Part, Source } from "../../bytes/sources";
import type { ReadSources } from "../../runs/open-runs";
import { mergeStats } from "../../runs/read-stats";
import { RunFilter } from "../../runs/where/run-filter";
import type { JobSettings, PartReader } from "./job";
import { planParts } from "./plan";

/** Threads or machines that read parts of the input. */
export interface Workers {
  execute: PartReader;
  /** The size to cut large files to. */
  partBytes: number;
}

/**
 * Has workers add their runs to a summary. The collector gets the rest of what they found, so that
 * it gives the warnings and errors that one thread would have given.
 */
export function summarizeOnWorkers(
  sources: Source[],
  settings: JobSettings,
  workers: Workers,
  summary: RunSummary,
): ReadSources {
  return async function* ({ stats, identities, pieces }, onBytes) {
    const parts = needsRunIds(settings)
      ? sources
      : await planParts(sources, workers.partBytes, settings.from);
    const job = { parts, settings, summary, spillFile: pieces.file, onBytes };
    for (const [index, result] of (await workers.execute(job)).entries()) {
      if ("error" in result) throw new InputError(result.error.code, result.error.message);
      const { firstSkipped } = result.stats;
      if (firstSkipped)
        stats.firstSkipped ??= await inWholeFile(firstSkipped, parts[index] as Part);
      mergeStats(stats, result.stats);
      identities.merge(result.identities);
      for (const group of result.groups.splice(0)) pieces.add(group);
      pieces.addWaiting(result.waiting ?? []);
      yield;
    }
  };
}

/** A default run id holds the run's position in its file, which a byte range doesn't know. */
function needsRunIds({ labels, by, taskKey, where = [] }: JobSettings): boolean {
  const keys = [by, taskKey, ...new RunFilter(where).keys];
  return labels !== undefined || keys.some((key) => key === "run_id" || key === "runId");
}
