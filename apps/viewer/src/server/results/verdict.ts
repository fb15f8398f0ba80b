/** The page of a result folder. It shows the report that was stored, and judges nothing again. */
import type { Experiment, Report, Warning } from "@eea/core";
import { experimentGateDetail } from "@eea/report/internal";
import type { GateRow, StoredVerdict, TaskResult } from "../../api";
import { drawReport } from "../drawn-reports";
import type { IndexRow } from "../run-index";
import { type Loaded, rowsAt } from "../run-lists";
import { listBlamedRuns, readBlames } from "./blames";
import type { GateExamples } from "./gate-examples";

const MOST_TASKS = 200;

export async function showVerdict(
  loaded: Loaded,
  { folder, report }: { folder: string; report: Report },
  examples: GateExamples | undefined,
  warnings: readonly Warning[],
): Promise<StoredVerdict> {
  const { blames, warnings: unreadable } = readBlames(folder);
  const drawn = await drawReport(report, [...warnings, ...unreadable]);
  if (report.kind !== "experiment")
    return { ...drawn, gates: [], variants: [], tasks: [], blamed: [] };
  return {
    ...drawn,
    gates: report.failedGates.map((gate) => showGate(loaded, report, gate, examples?.find(gate))),
    variants: report.variants.map((name) => {
      const own = loaded.index.rows.filter(
        ({ agent, isBaseline }) => agent === name && !isBaseline,
      );
      return { name, runs: own.length, passed: own.filter(({ success }) => success).length };
    }),
    tasks: report.failingTasks.slice(0, MOST_TASKS).map(showTask),
    blamed: await listBlamedRuns(loaded, blames),
  };
}

function showTask({
  runs,
  failed,
  unlabelled,
  reason,
  ...task
}: Experiment["failingTasks"][number]): TaskResult {
  const candidate = { successes: runs - failed - unlabelled, runs };
  const row: TaskResult = { ...task, detail: reason, candidate, tone: "bad" };
  if (!task.baseline || task.mustPass || unlabelled > 0) return row;
  const gain = candidate.successes * task.baseline.runs - task.baseline.successes * runs;
  if (gain === 0) return { ...row, baseline: null, tone: "same" };
  return { ...row, tone: gain > 0 ? "good" : "bad" };
}

function showGate(
  loaded: Loaded,
  experiment: Experiment,
  gate: Experiment["failedGates"][number],
  place: number | undefined,
): GateRow {
  const detail = experimentGateDetail(experiment, gate);
  const [run] = place === undefined ? [] : rowsAt(loaded, [place]);
  if (run === undefined) return { gate, detail };
  // A trial that passed shows what should have happened, and the one of the same number is its twin.
  const rank = ({ success, trial }: IndexRow): number =>
    2 * Number(success ?? -1) + Number(trial === run.trial);
  const [baseline] = loaded.index
    .listTrials(run.taskId)
    .filter(({ isBaseline, agent }) => isBaseline || agent === experiment.variants[0])
    .sort((a, b) => rank(b) - rank(a));
  return { gate, detail, run, baseline: baseline?.place };
}
