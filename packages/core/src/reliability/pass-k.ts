import { ExactSum } from "../numeric/exact-sum";

/** The labelled trials of one task. */
export interface Trials {
  successes: number;
  runs: number;
}

const LARGEST_K = 10;

/**
 * Two chances about k trials of one task, averaged over the tasks: that all k succeed (pass^k, what
 * a user who relies on the agent sees) and that at least one does (pass@k, what retrying achieves).
 *
 * With c successes in n trials, the unbiased estimates are C(c,k)/C(n,k) and 1 − C(n−c,k)/C(n,k).
 * They need n ≥ k, so k stops at the fewest trials of any task, and at 10.
 *
 * @example
 * passK([{ successes: 2, runs: 3 }]).passHatK; // { 1: 2/3, 2: 1/3, 3: 0 }
 */
export function passK(
  tasks: readonly Trials[],
): Record<"passHatK" | "passAtK", Record<string, number>> {
  const passHatK: Record<string, number> = {};
  const passAtK: Record<string, number> = {};
  const largestK = tasks.reduce(
    (k, { runs }) => Math.min(k, runs),
    tasks.length > 0 ? LARGEST_K : 0,
  );
  for (let k = 1; k <= largestK; k++) {
    const [all, any] = [new ExactSum(), new ExactSum()];
    for (const { successes, runs } of tasks) {
      all.add(chanceOfOnly(successes, runs, k));
      any.add(k === 1 ? successes / runs : 1 - chanceOfOnly(runs - successes, runs, k));
    }
    passHatK[k] = all.value / tasks.length;
    passAtK[k] = any.value / tasks.length;
  }
  return { passHatK, passAtK };
}

/** C(marked, k) / C(total, k): the chance that k draws without replacement are all marked. */
function chanceOfOnly(marked: number, total: number, k: number): number {
  if (marked < k) return 0;
  let chance = 1;
  for (let drawn = 0; drawn < k; drawn++) chance *= (marked - drawn) / (total - drawn);
  return chance;
}
