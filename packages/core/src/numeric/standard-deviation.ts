import { ExactSum } from "./exact-sum";

/**
 * The population standard deviation, √(n·Σx² − (Σx)²) / n. In floating point that difference loses
 * every digit when the values are nearly equal. Here it is exact, so equal values give exactly 0.
 */
export function standardDeviation(count: number, sum: ExactSum, sumOfSquares: ExactSum): number {
  const spread = new ExactSum();
  for (const term of sumOfSquares.terms) spread.addProduct(count, term);
  for (const a of sum.terms) for (const b of sum.terms) spread.addProduct(-a, b);
  return Math.sqrt(Math.max(0, spread.value)) / count;
}
