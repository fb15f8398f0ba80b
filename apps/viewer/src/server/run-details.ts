/** Whole runs: alone, or side by side. */
import type { Comparison } from "@eea/core";
import { explainTrials, labelsOf } from "@eea/core/internal/compare";
import { MOST_COLUMNS, type RunDetail, type SideBySide, type TaskChange } from "../api";
import { drawTrials } from "./drawn-reports";
import { type Loaded, rowsAt, SUCCESS, WITH_LABELS } from "./run-lists";

const MOST_CHANGED_TASKS = 200;

export function readRunDetail(loaded: Loaded, place: number): RunDetail | undefined {
  const [row] = rowsAt(loaded, [place]);
  if (row === undefined) return undefined;
  return {
    row,
    run: loaded.index.runAt(place),
    findings: loaded.triage.findingsAt(place),
    trials: countTrials(loaded, row.taskId),
  };
}

function countTrials({ index }: Loaded, taskId: string | null): number {
  return index.database.one<{ runs: number }>(
    "SELECT count(*) AS runs FROM runs WHERE task_id = ?",
    [taskId],
  ).runs;
}

/** A task's trials. Where there are too many, each side and each outcome gets its turn. */
export async function showTrials(loaded: Loaded, taskId: string): Promise<SideBySide | undefined> {
  const chosen = loaded.index.database.all<{ place: number }>(
    `SELECT place FROM (
       SELECT place, is_baseline, trial,
         row_number() OVER (PARTITION BY is_baseline, ${SUCCESS} ORDER BY place) AS turn
       FROM ${WITH_LABELS} WHERE task_id = ? ORDER BY turn, place LIMIT ${MOST_COLUMNS}
     ) ORDER BY is_baseline DESC, trial, place`,
    [taskId],
  );
  const shown = await sideBySide(
    loaded,
    chosen.map(({ place }) => place),
  );
  return shown && { ...shown, total: countTrials(loaded, taskId) };
}

export async function sideBySide(
  loaded: Loaded,
  places: readonly number[],
): Promise<SideBySide | undefined> {
  const rows = rowsAt(loaded, places);
  if (rows.length === 0 || rows.length < places.length) return undefined;
  const runs = rows.map(({ place, label, success }) => ({
    ...loaded.index.runAt(place),
    success: label?.success ?? success ?? undefined,
  }));
  // As on a comparison's page, B is the baseline and C the candidate.
  const sides = [
    runs.filter((_, at) => rows[at]?.isBaseline),
    runs.filter((_, at) => !rows[at]?.isBaseline),
  ];
  const numbers = sides.map(labelsOf);
  const labels = rows.map(({ isBaseline }) => {
    const prefix = isBaseline ? "B" : sides[0]?.length ? "C" : "";
    return `${prefix}${numbers[isBaseline ? 0 : 1]?.shift()}`;
  });
  const explanation = explainTrials(runs, labels);
  return {
    rows: rows.map((row, at) => ({ ...row, name: labels[at] as string })),
    total: rows.length,
    summary: explanation.summary,
    html: await drawTrials(
      explanation,
      rows.map(({ place }) => `runs/${place}`),
    ),
  };
}

/** The tasks whose pass rate moved, each with the start of its input. */
export function changedTasks({ index }: Loaded, { taskChanges }: Comparison): TaskChange[] {
  const shown = taskChanges.slice(0, MOST_CHANGED_TASKS);
  const previews = index.database.all<{ taskId: string; preview: string }>(
    `SELECT task_id AS taskId, max(preview) AS preview FROM runs
     WHERE task_id IN (SELECT value FROM json_each(?)) GROUP BY task_id`,
    [JSON.stringify(shown.map(({ taskId }) => taskId))],
  );
  return shown.map((change) => ({
    ...change,
    preview: previews.find(({ taskId }) => taskId === change.taskId)?.preview,
  }));
}
