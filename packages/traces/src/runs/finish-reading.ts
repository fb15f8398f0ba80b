import type { Warning } from "@eea/core";
import { describeValue, InputError, invalidOption, listWarnings } from "@eea/core/internal/errors";
import { firstFew, groupDigits, plural } from "@eea/core/internal/text";
import { describeProblem } from "../bytes/located-error";
import type { ReadStats } from "./read-stats";
import { RUNS_CHECKED, type RunIdentities } from "./repeated-runs";
import type { RunCollector } from "./run-collector";
import { RunFilter } from "./where/run-filter";

/**
 * The warnings for a finished read. Throws where going on would report on nothing, or on a typo.
 *
 * @param countsOnce Whether the caller counts runs with the same identity once.
 */
export async function finishReading(
  { stats, settings, identities }: RunCollector,
  countsOnce = false,
): Promise<Warning[]> {
  const { taskKey, labels = [], where = [] } = settings;
  const warnings = aboutWhatWasLeftOut(stats);
  const isEmpty = Object.keys(stats.runsByFormat).length === 0;
  if (isEmpty && stats.unselected === 0) throw noRuns("The input has no runs.", warnings);
  if (taskKey !== undefined && stats.taskKeyHits === 0) {
    throw invalidOption(`No run has a value at the task key ${describeValue(taskKey)}.`);
  }
  for (const key of new RunFilter(where).keys) {
    if (stats.keysSeen.includes(key)) continue;
    const message = `No run has a value for ${describeValue(key)}. Check its spelling.`;
    warnings.push({ code: "unknown_where_key", message });
  }
  if (isEmpty) {
    const conditions = where.map(describeValue).join(" and ");
    throw noRuns(`No run meets ${conditions}, of ${groupDigits(stats.unselected)} read.`, warnings);
  }

  const matched = new Set(stats.labelledRunIds);
  const unmatched = labels
    .filter(([key]) => !matched.has(key))
    .map(([key, { runId }]) => runId ?? key);
  if (unmatched.length > 0) {
    const message = `${plural(unmatched.length, "row")} of the labels matched no run: ${firstFew(unmatched)}. \`eea convert\` shows each run's run_id.`;
    warnings.push({ code: "unmatched_labels", message });
  }
  return [...warnings, ...(await aboutRepeats(identities, countsOnce))];
}

function aboutWhatWasLeftOut({ unreadable, ...stats }: ReadStats): Warning[] {
  const warnings: Warning[] = [];
  if (stats.firstSkipped) {
    const message = `Skipped ${plural(stats.skipped, "invalid record")}. The first: ${describeProblem(stats.firstSkipped)}`;
    warnings.push({ code: "skipped_records", message });
  }
  // A copy of a file that holds no traces repeats no run.
  const noTraces = new Set(stats.leftOut);
  for (const [copy, original] of stats.copies) if (noTraces.has(original)) noTraces.add(copy);
  const copies = stats.copies
    .filter(([copy]) => !noTraces.has(copy))
    .map(([copy, original]) => `${copy} is a copy of ${original}`);
  const leftOut = (code: string, items: string[], noun: string, why: string): void => {
    const message = `Left out ${plural(items.length, noun)} ${why}: ${firstFew(items)}`;
    if (items.length > 0) warnings.push({ code, message });
  };
  leftOut("skipped_files", [...noTraces], "file", "without traces");
  leftOut("skipped_files", unreadable, "path", "that could not be read, so runs may be missing");
  leftOut("duplicate_runs", copies, "file", "so that no run counts twice");
  if (stats.copiedHistory.length > 0) {
    const pairs = stats.copiedHistory.map(([copy, original]) => `${copy} repeats ${original}`);
    const message = `Left out the copied history in ${plural(pairs.length, "session file")}, so that no call counts twice: ${firstFew(pairs)}`;
    warnings.push({ code: "duplicate_runs", message });
  }
  if (stats.notRuns > 0) {
    const message = `Left out ${plural(stats.notRuns, "trace")} with no agent, model or tool call.`;
    warnings.push({ code: "skipped_traces", message });
  }
  return warnings;
}

async function aboutRepeats(identities: RunIdentities, countsOnce: boolean): Promise<Warning[]> {
  const repeats = await identities.findRepeats();
  const effect = countsOnce ? "Each run counts once" : "Each counts as one more run";
  return listWarnings({
    duplicate_runs:
      repeats &&
      `Found ${plural(repeats.count, "record")} with the run id, task, trial and agent of an earlier one. ${effect}. The first: ${repeats.first.join(" repeats ")}`,
    duplicates_unchecked:
      identities.count > RUNS_CHECKED &&
      !countsOnce &&
      `Only the first ${groupDigits(RUNS_CHECKED)} of ${plural(identities.count, "run id")} were checked for duplicates.`,
  });
}

function noRuns(cause: string, warnings: readonly Warning[]): InputError {
  return new InputError("no_runs", [cause, ...warnings.map(({ message }) => message)].join(" "));
}
