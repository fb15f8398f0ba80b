import { getOrAdd } from "../../collections/group-by";
import type { Trials } from "../../reliability/pass-k";
import { naturalOrder } from "../../text/natural-order";
import type { Comparison, Sides } from "../comparison";
import type { TaskPair } from "../design";
import { bothSides, SIDES } from "../sides";
import { hypergeometric } from "./hypergeometric";

export type BrokenTaskTest = Pick<Comparison, "brokenTasks" | "canFindBrokenTasks">;

/** The tasks that have the same trials and the same total of successes. */
interface Shape {
  tasks: number;
  least: number;
  /** The chance that the candidate gets at most `least`, `least + 1`, … of the successes. */
  tails: number[];
}

/** Chances that are equal on paper differ in their last digits. */
const SLACK = 1 + 1e-9;

/**
 * Finds the tasks that broke, which the mean over many tasks would hide. A task's p-value is
 * one-sided Fisher's. It is corrected by the exact chance that any task does as badly, 1 − Π(1 − q),
 * where q is the largest p-value that a task can have and that is no larger. A task that always
 * passes can have none, so it costs no power. Being one-sided, the test gets half of alpha.
 *
 * @param options.unevenTrials Tasks got more trials because they looked broken, as any task might
 * have. The correction is then for tasks that all have the most trials, at their rates so far.
 * @example
 * // One task that went from 5 of 5 to 0 of 5 has p = 1/252, beside any number that always pass.
 */
export function testBrokenTasks(
  tasks: readonly TaskPair<Trials>[],
  alpha: number,
  { unevenTrials = false }: { unevenTrials?: boolean } = {},
): BrokenTaskTest {
  const level = (alpha / 2) * SLACK;
  const tested = tasks.filter(({ baseline, candidate }) => baseline.runs > 0 && candidate.runs > 0);
  const shapes = new Map<string, Shape>();
  const planned = unevenTrials ? withMostTrials(tested) : tested;
  for (const task of planned) findShape(task, shapes).tasks++;

  const corrections = new Map<number, number>();
  const corrected = (pValue: number): number =>
    getOrAdd(corrections, pValue, () => chanceOfAny(pValue, shapes.values()));
  const brokenTasks = tested
    .flatMap((task) => {
      const { least, tails } = findShape(task, shapes);
      const own = tails[task.candidate.successes - least] as number;
      if (own > level || corrected(own) > level) return [];
      const counts = bothSides(task, ({ successes, runs }) => ({ successes, runs }));
      return [{ taskId: task.taskId, ...counts, pValue: Math.max(own, corrected(own)) }];
    })
    .sort((a, b) => a.pValue - b.pValue || naturalOrder(a.taskId, b.taskId));

  // The clearest case there could be: a task that passed every trial, and now passes none.
  const clearest = planned.reduce((least, { baseline: { runs }, candidate }) => {
    const dead = { baseline: { successes: runs, runs }, candidate: { ...candidate, successes: 0 } };
    return Math.min(least, findShape(dead, shapes).tails[0] as number);
  }, 1);
  const canFind = 1 - (1 - clearest) * (1 - corrected(clearest)) <= level;
  return { brokenTasks, canFindBrokenTasks: canFind || brokenTasks.length > 0 };
}

function withMostTrials(tasks: readonly Sides<Trials>[]): Sides<Trials>[] {
  const most = { baseline: 0, candidate: 0 };
  for (const task of tasks)
    for (const side of SIDES) most[side] = Math.max(most[side], task[side].runs);
  return tasks.map(({ baseline, candidate }) => {
    const rate = (baseline.successes + candidate.successes) / (baseline.runs + candidate.runs);
    return bothSides({ baseline, candidate }, ({ successes, runs }, side) => ({
      successes: successes + Math.round(rate * (most[side] - runs)),
      runs: most[side],
    }));
  });
}

function findShape({ baseline, candidate }: Sides<Trials>, shapes: Map<string, Shape>): Shape {
  const [b, c, s] = [baseline.runs, candidate.runs, baseline.successes + candidate.successes];
  return getOrAdd(shapes, `${b} ${c} ${s}`, () => {
    const { least, chances } = hypergeometric(b, c, s);
    const tails: number[] = [];
    for (const chance of chances) tails.push(Math.min(1, (tails.at(-1) ?? 0) + chance));
    return { tasks: 0, least, tails };
  });
}

function chanceOfAny(pValue: number, shapes: Iterable<Shape>): number {
  let logOfNone = 0;
  for (const { tasks, tails } of shapes) {
    if (tasks > 0)
      logOfNone += tasks * Math.log1p(-(tails.findLast((tail) => tail <= pValue * SLACK) ?? 0));
  }
  return Math.abs(Math.expm1(logOfNone));
}
