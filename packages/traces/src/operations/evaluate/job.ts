import { isInputError, type RunSummary, type SummaryOptions } from "@eea/core";
import { addParsedRun, type PackedGroups } from "@eea/core/internal/summary";
import { describeProblem, inWholeFile, unwrapProblem } from "../../bytes/located-error";
import type { Part } from "../../bytes/sources";
import type { SpillFile } from "../../bytes/spill-file";
import { type PieceGroup, PieceStore, type Waiting } from "../../runs/pieces/piece-store";
import { readPart } from "../../runs/read-part";
import type { ReadStats } from "../../runs/read-stats";
import { type PackedIdentities, RUNS_CHECKED } from "../../runs/repeated-runs";
import { RunCollector } from "../../runs/run-collector";
import type { Settings } from "../../runs/settings";

export interface JobSettings extends Settings, SummaryOptions {}

/** What a part gave besides its runs. Bad input is a result, so that the earliest can be chosen. */
export type PartResult =
  | { stats: ReadStats; identities: PackedIdentities; groups: PieceGroup[]; waiting?: Waiting[] }
  | { error: { code: string; message: string } };

/**
 * Reads parts somewhere else: on threads, or on a cluster. It adds their runs to `summary`, and gives
 * the result of each part in order, up to at least the first with an error. Threads also assemble
 * the pieces that they read, and add a result each for that.
 */
export type PartReader = (job: {
  parts: Part[];
  settings: JobSettings;
  summary: RunSummary;
  spillFile: SpillFile;
  onBytes(count: number): void;
}) => Promise<PartResult[]>;

/** The work of one thread or cluster job. */
export interface JobResult {
  summary: PackedGroups;
  results: [part: number, result: PartResult][];
}

/**
 * Adds the runs of one part to a summary.
 *
 * @param pieces Keeps the pieces of runs. Without it they are in the result.
 */
export async function summarizePart(
  part: Part,
  settings: Settings,
  summary: RunSummary,
  onBytes?: (count: number) => void,
  pieces?: PieceStore,
): Promise<PartResult> {
  const store = pieces ?? new PieceStore({ inMemory: true });
  const collector = new RunCollector(settings, (run) => addParsedRun(summary, run), store);
  try {
    for await (const _ of readPart(part, collector, onBytes));
  } catch (error) {
    if (!isInputError(error)) throw error;
    const problem = unwrapProblem(error);
    const message = problem ? describeProblem(await inWholeFile(problem, part)) : error.message;
    return { error: { code: error.code, message } };
  }
  return {
    stats: collector.stats,
    groups: pieces ? [] : store.takeGroups(),
    identities: collector.identities.pack(),
  };
}

/** Given results in the order of the input, it drops the identities that will not be checked. */
export function limitIdentities(): (result: PartResult) => PartResult {
  let earlier = 0;
  return (result) => {
    if ("error" in result) return result;
    if (earlier >= RUNS_CHECKED) result.identities.rows = "";
    earlier += result.identities.count;
    return result;
  };
}
