/** The page of a result folder. It shows the report that was stored, and judges nothing again. */
import type { Experiment, Report, Warning } from "@eea/core";
import { experimentGateDetail } from "@eea/report/internal";
import type { GateRow, Verdict } from "../../api";
import { drawReport } from "../drawn-reports";
import { type Loaded, rowsAt } from "../run-lists";
import { listBlamedRuns, readBlames } from "./blames";
import type { GateExamples } from "./gate-examples";

const MOST_TASKS = 200;

export async function showVerdict(
  loaded: Loaded,
  { folder, report }: { folder: string; report: Report },
  examples: GateExamples | undefined,
  warnings: readonly Warning[],
): Promise<Verdict> {
  const { blames, warnings: unreadable } = readBlames(folder);
  const drawn = await drawReport(report, [...warnings, ...unreadable]);
  if (report.kind !== "experiment")
    return { ...drawn, gates: [], variants: [], tasks: [], blamed: [] };
  return {
    ...drawn,
    gates: report.failedGates.map((gate) => showGate(loaded, report, gate, examples?.find(gate))),
    variants: report.variants.map((name) => ({
      name,
      ...loaded.index.database.one<{ runs: number; passed: number }>(
        "SELECT count(*) AS runs, count(*) FILTER (WHERE success) AS passed FROM runs WHERE agent = ? AND NOT is_baseline",
        [name],
      ),
    })),
    tasks: report.failingTasks.slice(0, MOST_TASKS),
    blamed: await listBlamedRuns(loaded, blames),
  };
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
  const [baseline] = loaded.index.database.column<number>(
    `SELECT place AS item FROM runs WHERE task_id = ? AND (is_baseline OR agent = ?)
     ORDER BY success DESC, trial = ? DESC, place LIMIT 1`,
    [run.taskId, experiment.variants[0] ?? null, run.trial],
  );
  return { gate, detail, run, baseline };
}
