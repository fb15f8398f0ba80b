/** Whole runs: alone, or side by side. */
import type { AgentRun, Comparison, Warning } from "@eea/core";
import { chooseLabels, explainTrials } from "@eea/core/internal/compare";
import { findStateDifferences } from "@eea/core/internal/grading";
import { isObject, valueAt } from "@eea/core/internal/json";
import { naturalOrder, truncate } from "@eea/core/internal/text";
import { hideReplayedTimes, isUntimed, listTurns, takeInTurns } from "@eea/report/internal";
import * as z from "zod";
import type { Replay, StateChanges } from "../api";
import {
  MOST_COLUMNS,
  type RunDetail,
  type RunRow,
  type SideBySide,
  type TaskResult,
} from "../api";
import { drawTrials } from "./drawn-reports";
import type { IndexRow } from "./run-index";
import { type Loaded, readSuccess, rowsAt } from "./run-lists";

const MOST_CHANGED_TASKS = 200;
const ONLY_DIGESTS: Warning = {
  code: "baseline_digests",
  message:
    "A committed baseline holds no arguments or results, so only the order of the calls is compared. Open a trial to see its values.",
};

export function readRunDetail(loaded: Loaded, place: number): RunDetail | undefined {
  const [row] = rowsAt(loaded, [place]);
  if (row === undefined) return undefined;
  const run = loaded.index.runAt(place);
  return {
    row,
    run: hideReplayedTimes(run),
    state: listStateChanges(run),
    replay: readReplay(run),
    labelsFile: loaded.labels.pathFor(place),
    findings: loaded.triage.findingsAt(place),
    trials: loaded.index.listTrials(row.taskId).length,
  };
}

/** A task's trials. Where there are too many, each side, agent and outcome gets its turn. */
export async function showTrials(loaded: Loaded, taskId: string): Promise<SideBySide | undefined> {
  const trials = loaded.index.listTrials(taskId);
  const kind = (row: IndexRow): string =>
    `${row.isBaseline} ${readSuccess(loaded, row)} ${row.agent}`;
  const chosen = takeInTurns(trials, MOST_COLUMNS, kind).sort(
    (a, b) =>
      Number(b.isBaseline) - Number(a.isBaseline) ||
      naturalOrder(a.agent ?? "", b.agent ?? "") ||
      (a.trial ?? -1) - (b.trial ?? -1),
  );
  return sideBySide(
    loaded,
    chosen.map(({ place }) => place),
  );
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
  const sides = nameSides(rows);
  const labels = labelTrials(rows, sides);
  const hasDigests = runs.some(({ metadata }) => valueAt(metadata, "eea.digests") === true);
  const explanation = explainTrials(hasDigests ? runs.map(withoutValues) : runs, labels);
  const links = rows.map(({ place }) => `runs/${place}`);
  const userTurns = runs.map((run) =>
    listTurns(run).flatMap((turn) => (turn.role === "user" ? turn.text : [])),
  );
  const isOneTask = rows.every(({ taskId }) => taskId === explanation.taskId);
  if (hasDigests) explanation.warnings.push(ONLY_DIGESTS);
  return {
    rows: rows.map((row, at) => ({
      ...row,
      name: labels[at] as string,
      state: listStateChanges(runs[at] as AgentRun),
    })),
    total: (isOneTask && loaded.index.listTrials(explanation.taskId).length) || rows.length,
    summary: explanation.summary,
    html: await drawTrials(explanation, { links, sides, userTurns }),
  };
}

/** Each trial's agent where they differ, or else, as on a comparison's page, B for the baseline and C for the candidate. */
function nameSides(rows: readonly RunRow[]): string[] {
  const agents = new Set(rows.flatMap(({ isBaseline, agent }) => (isBaseline ? [] : agent)));
  const hasBaseline = rows.some(({ isBaseline }) => isBaseline);
  return rows.map(({ isBaseline, agent }) => {
    if (isBaseline) return "B";
    return agents.size > 1 && agent !== null ? `${truncate(agent, 30)} ` : hasBaseline ? "C" : "";
  });
}

/** Each trial keeps its own number, after the name of its side. */
function labelTrials(rows: readonly RunRow[], prefixes: readonly string[]): string[] {
  return rows.map((row, at) => {
    const side = rows.filter((_, other) => prefixes[other] === prefixes[at]);
    const numbers = chooseLabels(side.map(({ trial }) => ({ trial: trial ?? undefined })));
    return `${prefixes[at]}${numbers[side.indexOf(row)]}`;
  });
}

/** A digest would differ from every real value, so none is compared. */
function withoutValues(run: AgentRun): AgentRun {
  const events = run.events.map(({ kind, name, error }) => ({
    kind,
    name,
    error: error && "failed",
  }));
  return { ...run, events, expectedTools: undefined };
}

/** The tasks whose pass rate moved, each with the start of its input. */
export function changedTasks({ index }: Loaded, { taskChanges }: Comparison): TaskResult[] {
  const previews = new Map(
    index.rows.filter((row) => row.preview).map((row) => [row.taskId, row.preview]),
  );
  return taskChanges.slice(0, MOST_CHANGED_TASKS).map(({ taskId, baseline, candidate }) => ({
    taskId,
    detail: previews.get(taskId),
    baseline,
    candidate,
    tone:
      candidate.successes / candidate.runs > baseline.successes / baseline.runs ? "good" : "bad",
  }));
}

/** What the runner notes on a run that was made with `replay`, in `metadata.eea.replay`. */

const stampSchema = z.object({
  requests: z.number(),
  live_requests: z.number(),
  difference: z.object({ where: z.string(), old: z.string(), new: z.string() }).nullish(),
});

function readReplay(run: AgentRun): Replay | undefined {
  const { data } = stampSchema.safeParse(valueAt(run.metadata, "eea.replay"));
  if (data === undefined) return undefined;
  const { requests, live_requests, difference } = data;
  return { requests, replayed: requests - live_requests, difference, isUntimed: isUntimed(run) };
}

/** What a run changed in its environment, including the paths that its metric ignores. */
function listStateChanges({ metadata }: AgentRun): StateChanges {
  const change = metadata?.state_change;
  if (!isObject(change) || !isObject(change.before) || !isObject(change.after)) return null;
  return findStateDifferences(
    { wanted: change.before, last: change.after, patch: undefined },
    [],
  ).map(({ path, expected, actual }) => ({
    path,
    old: JSON.stringify(expected),
    new: JSON.stringify(actual),
  }));
}
