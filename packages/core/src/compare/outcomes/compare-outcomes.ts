import { Random } from "../../numeric/random";
import type { Trials } from "../../reliability/pass-k";
import { naturalOrder } from "../../text/natural-order";
import type { Comparison, Sides, SuccessChange, Verdict } from "../comparison";
import { type Features, tabulate } from "../feature-table";
import { bothSides, mapTrials, type TaskPair } from "../pairing";
import { permutationTest } from "../permutation-test";
import { exactPValue } from "./exact-p-value";
import { criticalZ, estimateRateChange } from "./rate-change";

type Settings = Pick<Comparison, "alpha" | "margin" | "seed">;

/** The normal quantile of 80% power. Added to 1.96, it gives the familiar 2.8. */
const POWER_Z = 0.84;

/** Did outcomes get worse? Only labelled runs count, in the tasks that have some on both sides. */
export function compareOutcomes(
  tasks: readonly TaskPair[],
  settings: Settings,
): Pick<Comparison, "verdict" | "success" | "taskChanges"> {
  const labelled = tasks
    .map((task) => ({
      taskId: task.taskId,
      ...bothSides(task, (runs) => runs.flatMap(({ success }) => success ?? [])),
    }))
    .filter(({ baseline, candidate }) => baseline.length > 0 && candidate.length > 0);
  if (labelled.length === 0) return { verdict: "inconclusive", success: null, taskChanges: [] };

  const counts = labelled.map((task) => ({ taskId: task.taskId, ...countTrials(task) }));
  const pValue = exactPValue(counts) ?? sampledPValue(labelled, settings);
  const success = successChange(counts, pValue, settings);
  const taskChanges = counts
    .flatMap(({ taskId, ...task }) => (taskId === undefined ? [] : [{ taskId, ...task }]))
    .filter((task) => gainOf(task) !== 0)
    .sort((a, b) => gainOf(a) - gainOf(b) || naturalOrder(a.taskId, b.taskId));
  return { verdict: verdictOf(success, settings), success, taskChanges };
}

export function countTrials(task: TaskPair<boolean>): Sides<Trials> {
  return bothSides(task, (trials) => ({
    successes: trials.filter(Boolean).length,
    runs: trials.length,
  }));
}

function gainOf({ baseline, candidate }: Sides<Trials>): number {
  const gain = candidate.successes * baseline.runs - baseline.successes * candidate.runs;
  return gain / (baseline.runs * candidate.runs);
}

function sampledPValue(tasks: readonly TaskPair<boolean>[], { alpha, seed }: Settings): number {
  const rows = mapTrials(tasks, (success): Features => new Map(success ? [[0, 1]] : []));
  const table = tabulate(rows, 1);
  return permutationTest(table, alpha, new Random(seed).fork("success"))(table.shifts[0]?.z ?? 0);
}

function successChange(
  tasks: readonly Sides<Trials>[],
  pValue: number,
  { alpha, margin }: Settings,
): SuccessChange {
  const { change, standardError, unitVariance } = estimateRateChange(tasks, alpha);
  // The interval is approximate and the test is not, so where they disagree about 0 the test wins.
  let [low, high] = change.interval;
  if (pValue > alpha) [low, high] = [Math.min(low, 0), Math.max(high, 0)];
  else if (change.difference > 0) low = Math.max(low, 0);
  else high = Math.min(high, 0);

  const reach = criticalZ(alpha) + POWER_Z;
  return {
    ...change,
    interval: [low, high],
    pValue,
    detectableDifference: Math.min(1, reach * standardError),
    runsNeeded: margin > 0 ? Math.ceil(unitVariance * (reach / margin) ** 2 + 3.4 / margin) : null,
  };
}

function verdictOf(success: SuccessChange, { alpha, margin }: Settings): Verdict {
  const significant = success.pValue <= alpha;
  if (significant && success.difference > 0) return "improved";
  if (success.interval[0] > -margin) return "no_worse";
  return significant ? "regressed" : "inconclusive";
}
