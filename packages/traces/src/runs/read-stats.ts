import type { LocatedProblem } from "../bytes/located-error";

/** What happened to the input, beyond the runs that it gave. Plain data that merges across jobs. */
export class ReadStats {
  runsByFormat: Record<string, number> = {};
  skipped = 0;
  firstSkipped?: LocatedProblem;
  /** Files of a folder that hold no traces. */
  leftOut: string[] = [];
  /** Entries of a folder that could not be opened, each with the cause. */
  unreadable: string[] = [];
  /** Files that were not read, because an earlier one has the same content. */
  copies: [copy: string, original: string][] = [];
  /** Sessions that open with a copy of another one, which was left out. */
  copiedHistory: [copy: string, original: string][] = [];
  /** Runs that `where` did not select, and those of its keys that some run has. */
  unselected = 0;
  keysSeen: string[] = [];
  /** Groups of pieces that were no agent's run. */
  notRuns = 0;
  taskKeyHits = 0;
  labelledRunIds: string[] = [];
}

/** Adds the stats of a later part of the input. */
export function mergeStats(stats: ReadStats, later: ReadStats): void {
  for (const [format, runs] of Object.entries(later.runsByFormat)) {
    stats.runsByFormat[format] = (stats.runsByFormat[format] ?? 0) + runs;
  }
  stats.skipped += later.skipped;
  stats.firstSkipped ??= later.firstSkipped;
  stats.notRuns += later.notRuns;
  stats.taskKeyHits += later.taskKeyHits;
  stats.unselected += later.unselected;
  stats.keysSeen = [...new Set([...stats.keysSeen, ...later.keysSeen])];
  for (const list of ["leftOut", "unreadable", "labelledRunIds"] as const)
    for (const item of later[list]) stats[list].push(item);
}
