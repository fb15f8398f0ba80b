/** The folders that `eea run` and the harness write: their runs, and the report that they stored. */
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, normalize, relative, resolve } from "node:path";
import type { Warning } from "@eea/core";
import { type Experiment, fromJSON, type Report } from "@eea/core";
import { InputError, toMessage } from "@eea/core/internal/errors";
import { outcomeLine } from "@eea/report/internal";
import type { ResultRow } from "../../api";

const RESULTS = "eea-results";
const RUNS = "runs.jsonl";
const REPORTS = ["experiment.json", "result.json"];
/** Each one's report is read for the list. */
const MOST_LISTED = 100;

/** The folder, if the paths name one or its runs. */
export function findResultFolder(paths: readonly string[]): string | undefined {
  const [path] = paths;
  if (path === undefined || paths.length > 1) return undefined;
  const folder = basename(path) === RUNS ? dirname(path) : path;
  const has = (name: string): boolean => existsSync(join(folder, name));
  const isResult =
    has("journal.jsonl") ||
    has("experiment.json") ||
    basename(dirname(resolve(folder))) === RESULTS;
  return has(RUNS) && isResult ? folder : undefined;
}

export function runsFile(folder: string): string {
  return join(folder, RUNS);
}

/** An experiment's paths start from where it was run, which its own folder shows even after a move. */
export function locatePath({ folder: asStored }: Experiment, folder: string, path: string): string {
  const isInPlace =
    !isAbsolute(asStored) && join(resolve(folder), "/").endsWith(join("/", asStored, "/"));
  return resolve(isInPlace ? resolve(folder, relative(normalize(asStored), "")) : "", path);
}

/** A run that didn't finish has no report, and nor has an experiment of release 0.2.0. */
export function readStoredReport(folder: string): Report | undefined {
  const file = REPORTS.map((name) => join(folder, name)).find((path) => existsSync(path));
  return file === undefined ? undefined : readReport(file);
}

export function readReport(file: string): Report {
  try {
    return fromJSON<Report>(JSON.parse(readFileSync(file, "utf8")));
  } catch (cause) {
    throw new InputError("invalid_report", `${file} can't be read: ${toMessage(cause)}`, { cause });
  }
}

/** The project's result folders, the newest first. They lie beside the open one, or in the working directory. */
export function listResultFolders(open?: string): { folder: string; time: number }[] {
  const beside = open === undefined ? undefined : join(open, "..");
  const root = beside !== undefined && basename(resolve(beside)) === RESULTS ? beside : RESULTS;
  return (statSync(root, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(root) : [])
    .map((name) => join(root, name))
    .filter((folder) => existsSync(runsFile(folder)))
    .map((folder) => ({ folder, time: findTime(folder) }))
    .sort((a, b) => b.time - a.time)
    .slice(0, MOST_LISTED);
}

/** From a name such as `2031-05-04T09-30-00-000Z`, which survives copying, or else from the disk. */
function findTime(folder: string): number {
  const named = Date.parse(
    basename(folder).replace(/T(\d\d)-(\d\d)-(\d\d)-(\d{3})Z$/, "T$1:$2:$3.$4Z"),
  );
  return /^\d{4}-.*Z$/.test(basename(folder)) && named ? named : statSync(runsFile(folder)).mtimeMs;
}

export function findNewestResult(): string {
  const [newest] = listResultFolders();
  if (newest) return newest.folder;
  throw new InputError(
    "no_runs",
    `There is no earlier run in ${RESULTS}/. Name the files to view.`,
  );
}

export function describeKind(report: Report | undefined): string {
  if (report === undefined) return "runs with no stored verdict";
  return report.kind === "experiment" ? "an experiment" : "a harness run";
}

/** A damaged report must not take the list of the others with it. */
export function summarizeResult({ folder, time }: { folder: string; time: number }): ResultRow {
  const row = { name: basename(folder), time, commit: null, passRate: null, cost: null };
  try {
    const report = readStoredReport(folder);
    if (report?.kind === "experiment") return { ...row, ...summarizeExperiment(report) };
    if (report === undefined)
      return {
        ...row,
        verdict: "No verdict",
        tone: "quiet",
        detail: "It is unfinished, or stored no report.",
      };
    const score =
      "overallScore" in report ? report.overallScore : "score" in report ? report.score : null;
    const detail = score === null ? "" : `It scored ${score.toFixed(2)}.`;
    return { ...row, verdict: "Harness", tone: "quiet", detail };
  } catch (error) {
    return { ...row, verdict: "Unreadable", tone: "caution", detail: toMessage(error) };
  }
}

function summarizeExperiment(experiment: Experiment): Omit<ResultRow, "name" | "time"> {
  const { label, text, tone } = outcomeLine(experiment);
  const { commit, passRate, cost } = experiment;
  return { verdict: label, tone, detail: text, commit, passRate, cost };
}

/** The runs that an experiment was compared with, as far as they are still there. `named` is its baseline's file. */
export function findBaselineRuns(
  experiment: Experiment,
  folder: string,
): { named?: string; path?: string; warnings: Warning[] } {
  const { baseline } = experiment;
  if (baseline === null) return { warnings: [] };
  const locate = (path: string): string => locatePath(experiment, folder, path);
  const inProject = baseline.runs?.match(/\.eea[\\/]baselines[\\/].*$/)?.[0];
  const whole = [baseline.runs, inProject].flatMap((it) => (it ? locate(it) : [])).find(existsSync);
  const path = locate(baseline.path);
  if (whole) return { named: path, path: whole, warnings: [] };

  const warn = (problem: string): Warning[] => [
    {
      code: "baseline_changed",
      message: `The baseline ${baseline.path} ${problem}. The verdict is the stored one.`,
    },
  ];
  if (!existsSync(path)) return { warnings: warn("is gone, so its trials are not shown") };
  const isNewer = statSync(path).mtimeMs > statSync(runsFile(folder)).mtimeMs;
  const problem =
    "was written after this experiment, so its trials may not be those that were compared";
  return { named: path, path, warnings: isNewer ? warn(problem) : [] };
}
