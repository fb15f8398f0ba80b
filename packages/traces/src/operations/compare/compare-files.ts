import { existsSync } from "node:fs";
import { realpath } from "node:fs/promises";
import { basename, join } from "node:path";
import type { AgentRun, CompareOptions, Comparison, MultiComparison, Warning } from "@eea/core";
import {
  compareCandidateLists,
  compareLists,
  compareOptionsShape,
  type Sides,
  TrialList,
} from "@eea/core/internal/compare";
import { invalidOption, wrongValue } from "@eea/core/internal/errors";
import { isObject } from "@eea/core/internal/json";
import { runIdentity } from "@eea/core/internal/record";
import { plural } from "@eea/core/internal/text";
import { findSources, STANDARD_INPUT } from "../../bytes/sources";
import { openRuns } from "../../runs/open-runs";
import { checkOptions, type ReadOptions } from "../../runs/options";

/** Files, folders or globs. `-` is standard input. */
type Paths = string | readonly string[];
type Candidates = Readonly<Record<string, Paths>>;

/** The options for reading apply to every side. Their warnings also open the report's own. */
export interface CompareFilesOptions extends CompareOptions, ReadOptions {}

interface Side {
  list: TrialList;
  runs: AsyncIterable<AgentRun>;
}

const BASELINE = "the baseline";
const HARNESS_FILES = ["runs.jsonl", "result.json", "journal.jsonl"];

/**
 * All that `eea compare` does: reads each side as a stream, compares them and applies the gates.
 * With several candidates by name, it gives what `compareCandidates` does.
 *
 * @example
 * const { failedGates } = await compareFiles("main.jsonl", "branch/", { failOn: ["regressed", "cost"] });
 */
export function compareFiles(
  baseline: Paths,
  candidate: Paths,
  options?: CompareFilesOptions,
): Promise<Comparison>;
export function compareFiles(
  baseline: Paths,
  candidates: Candidates,
  options?: CompareFilesOptions,
): Promise<MultiComparison>;
export async function compareFiles(
  baseline: Paths,
  candidate: Paths | Candidates,
  options: CompareFilesOptions = {},
): Promise<Comparison | MultiComparison> {
  return (await compareInputs(baseline, candidate, options, false)).report;
}

/** `compareFiles`, with the whole runs of both sides for a page. They are read only if it asks for them. */
export async function compareInputs(
  baseline: Paths,
  candidate: Paths | Candidates,
  options: CompareFilesOptions,
  isForPage: boolean,
): Promise<{ report: Comparison | MultiComparison; runs?: Sides<AsyncIterable<AgentRun>> }> {
  const settings = checkOptions(options, compareOptionsShape, "compare options");
  const named = isObject(candidate) ? Object.entries(candidate as Candidates) : undefined;
  const inputs = [baseline, ...(named?.map(([, paths]) => paths) ?? [candidate as Paths])];
  if (inputs.length < 2) throw wrongValue("candidates: expected paths by name", candidate);
  if (inputs.filter((paths) => [paths].flat().includes(STANDARD_INPUT)).length > 1)
    throw invalidOption("Only one side can come from standard input.");
  const isByLevel = settings.by === undefined && inputs.every(isHarnessFolder);
  if (isByLevel) settings.by = "level";

  const warnings: Warning[] = [];
  const read = async (name: string, paths: Paths): Promise<Side> => {
    const onWarning = ({ code, message }: Warning): void => {
      const warning = { code, message: `In ${name}: ${message}` };
      warnings.push(warning);
      options.onWarning?.(warning);
    };
    const input = await openRuns(
      isHarnessFolder(paths) ? join(paths as string, "runs.jsonl") : paths,
      { ...options, onWarning },
      { again: isForPage && !named, countsOnce: true },
    );
    const list = new TrialList(settings);
    await input.readInto((run) => list.add(run));
    list.close();
    if (name !== BASELINE)
      for (const warning of await checkOverlap(baseline, paths, options)) onWarning(warning);
    return { list, runs: withoutRepeats(input.again()) };
  };

  const before = await read(BASELINE, baseline);
  // The runs of an evaluator or a benchmark have no level.
  if (isByLevel && before.list.trials.every(({ group }) => group === null)) settings.by = undefined;
  if (named === undefined) {
    const after = await read("the candidate", candidate as Paths);
    const report = compareLists({ baseline: before.list, candidate: after.list }, settings);
    const runs = { baseline: before.runs, candidate: after.runs };
    return { report: withWarnings(report, warnings), runs };
  }
  const lists = new Map<string, TrialList>();
  for (const [name, paths] of named) lists.set(name, (await read(name, paths)).list);
  return { report: withWarnings(compareCandidateLists(before.list, lists, settings), warnings) };
}

async function* withoutRepeats(runs: AsyncIterable<AgentRun>): AsyncGenerator<AgentRun> {
  const seen = new Set<string | undefined>();
  for await (const run of runs) {
    const identity = runIdentity(run);
    if (identity === undefined || !seen.has(identity)) yield run;
    seen.add(identity);
  }
}

/** The reader's warning of duplicates names their places, so it replaces the comparison's own. */
function withWarnings<Report extends { warnings: Warning[] }>(
  report: Report,
  read: Warning[],
): Report {
  const isDuplicate = ({ code }: Warning): boolean => code === "duplicate_runs";
  const own = report.warnings.filter(
    (warning) => !(isDuplicate(warning) && read.some(isDuplicate)),
  );
  return { ...report, warnings: [...read, ...own] };
}

/** A folder that also holds the baseline would dilute the candidate. Equal sides have their own warning. */
async function checkOverlap(
  baseline: Paths,
  candidate: Paths,
  { labels }: ReadOptions,
): Promise<Warning[]> {
  const listFiles = async (paths: Paths): Promise<string[]> => {
    const sources = await findSources([paths].flat(), { except: labels, onUnreadable: () => {} });
    return Promise.all(
      sources.flatMap(({ path, size }) => (size === undefined ? [] : realpath(path))),
    );
  };
  const [before, after] = [new Set(await listFiles(baseline)), await listFiles(candidate)];
  const shared = after.filter((path) => before.has(path));
  if (shared.length === 0 || shared.length === Math.max(before.size, after.length)) return [];
  const message = `The baseline also reads ${plural(shared.length, "file")} of this side, such as ${basename(shared[0] as string)}, which makes the sides look more alike than they are.`;
  return [{ code: "overlapping_inputs", message }];
}

function isHarnessFolder(paths: Paths): boolean {
  return typeof paths === "string" && HARNESS_FILES.every((name) => existsSync(join(paths, name)));
}
