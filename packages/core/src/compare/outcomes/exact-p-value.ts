import { sum } from "../../numeric/sum";
import type { Trials } from "../../reliability/pass-k";
import type { Sides } from "../comparison";
import { type Distribution, hypergeometric } from "./hypergeometric";

/** Tails below this are cut off, so that a distribution over T tasks is only about √T wide. */
const NEGLIGIBLE = 1e-30;
const SMALLEST_P = 1e-20;

/**
 * The two-sided p-value over every way to shuffle the side labels within tasks, or `undefined` if
 * the tasks' numbers of trials differ.
 *
 * When they are the same, the difference in success rate depends only on how many successes the
 * candidate gets in all. In each task that count is hypergeometric, so the total's distribution is
 * the convolution of those. For one task with equal sides, this is Fisher's exact test.
 */
export function exactPValue(tasks: readonly Sides<Trials>[]): number | undefined {
  const [b, c] = [tasks[0]?.baseline.runs ?? 0, tasks[0]?.candidate.runs ?? 0];
  if (tasks.some((task) => task.baseline.runs !== b || task.candidate.runs !== c)) return undefined;

  const tasksBySuccesses = new Map<number, number>();
  let [observed, successes] = [0, 0];
  for (const { baseline, candidate } of tasks) {
    const s = baseline.successes + candidate.successes;
    if (s === 0 || s === b + c) continue;
    tasksBySuccesses.set(s, (tasksBySuccesses.get(s) ?? 0) + 1);
    observed += candidate.successes;
    successes += s;
  }
  // The distance from the mean, c·successes / (b + c), scaled to a whole number so that ties are exact.
  const distance = (count: number): number => Math.abs(count * (b + c) - c * successes);
  if (distance(observed) === 0) return 1;
  let total: Distribution = { least: 0, chances: [1] };
  for (const [s, count] of tasksBySuccesses)
    total = convolve(total, sumOfCopies(hypergeometric(b, c, s), count));
  const tail = total.chances.filter((_, i) => distance(total.least + i) >= distance(observed));
  return Math.min(1, Math.max(SMALLEST_P, sum(tail)));
}

/** By repeated doubling, since adding the copies one by one takes time in count^1.5. */
function sumOfCopies(one: Distribution, count: number): Distribution {
  if (count === 1) return one;
  const half = sumOfCopies(one, count >> 1);
  const doubled = convolve(half, half);
  return count % 2 === 0 ? doubled : convolve(doubled, one);
}

function convolve(a: Distribution, b: Distribution): Distribution {
  const chances = new Array<number>(a.chances.length + b.chances.length - 1).fill(0);
  for (const [j, chance] of b.chances.entries()) {
    for (let i = 0; i < a.chances.length; i++) {
      chances[i + j] = (chances[i + j] as number) + chance * (a.chances[i] as number);
    }
  }
  const matters = (chance: number): boolean => chance > NEGLIGIBLE;
  const start = chances.findIndex(matters);
  return {
    least: a.least + b.least + start,
    chances: chances.slice(start, chances.findLastIndex(matters) + 1),
  };
}
