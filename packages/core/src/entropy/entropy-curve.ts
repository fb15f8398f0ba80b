import { wrongValue } from "../errors/errors";
import { ExactSum } from "../numeric/exact-sum";
import { symbolIds } from "./shannon-entropy";

/**
 * The entropy of the first i symbols, for each i. It rises while the agent tries new things, and
 * falls while it repeats itself.
 *
 * @example
 * entropyCurve(["a", "b", "a", "b"]); // [0, 1, 0.918…, 1]
 */
export function entropyCurve(symbols: Iterable<string>): number[] {
  return slidingEntropy(symbolIds(symbols), Number.POSITIVE_INFINITY);
}

/**
 * The entropy of the last `window` symbols at each step, or of all so far before there are that
 * many. Unlike the cumulative curve it drops to 0 when the agent gets stuck late in a long run.
 *
 * @example
 * rollingEntropyCurve(["a", "b", "b", "b"], { window: 2 }); // [0, 1, 0, 0]
 */
export function rollingEntropyCurve(
  symbols: Iterable<string>,
  options: { window: number },
): number[] {
  const window = options?.window;
  if (!Number.isInteger(window) || window < 1) {
    throw wrongValue("expected { window: N } with N from 1 up", window ?? options);
  }
  return slidingEntropy(symbolIds(symbols), window);
}

/** H = log₂ n − Σ c·log₂ c / n. A step changes at most two counts, so the curve takes linear time. */
function slidingEntropy(ids: readonly number[], window: number): number[] {
  const counts: number[] = [];
  const sum = new ExactSum();
  let distinct = 0;

  const change = (id: number, step: 1 | -1): void => {
    const count = counts[id] ?? 0;
    counts[id] = count + step;
    sum.add(-weightedLog(count));
    sum.add(weightedLog(count + step));
    distinct += Math.sign(count + step) - Math.sign(count);
  };

  return ids.map((id, index) => {
    change(id, 1);
    if (index >= window) change(ids[index - window] as number, -1);
    const size = Math.min(index + 1, window);
    return distinct < 2 ? 0 : Math.log2(size) - sum.value / size;
  });
}

function weightedLog(count: number): number {
  return count < 2 ? 0 : count * Math.log2(count);
}
