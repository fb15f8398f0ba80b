/**
 * For each value, the share of the values that lie below it, counting ties as half. `NaN` stands
 * for an unknown value, which is left out of the count and gets the middle.
 *
 * @example
 * percentiles([5, 5, 9, 1, NaN]); // 0.5, 0.5, 0.875, 0.125, 0.5
 */
export function percentiles(values: ArrayLike<number>): Float64Array {
  const all = new Float64Array(values);
  const sorted = all.filter((value) => !Number.isNaN(value)).sort();
  const byValue = new Map<number, number>();
  for (let start = 0, end = 0; start < sorted.length; start = end) {
    while (sorted[end] === sorted[start]) end++;
    byValue.set(sorted[start] as number, (start + end) / 2 / sorted.length);
  }
  return all.map((value) => byValue.get(value) ?? 0.5);
}
