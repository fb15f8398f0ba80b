/** Latencies are kept to four significant digits, and no finer than a microsecond. */
const DIGITS = 4;
const FINEST_EXPONENT = -3;
/** More than any four digits, so that a bucket's number holds its exponent and its digits. */
const PER_EXPONENT = 2 ** 14;

type LatencyState = [bucket: number, runs: number][];

/**
 * A histogram of latencies. Each is rounded by at most 0.05%, so the histogram has at most 9,001
 * buckets for each power of ten, and its quantiles don't depend on how the runs were split or ordered.
 */
export class LatencyCounts {
  runs = 0;
  readonly #buckets = new Map<number, number>();

  add(milliseconds: number): void {
    const exponent = Math.max(FINEST_EXPONENT, Math.floor(Math.log10(milliseconds)) + 1 - DIGITS);
    const digits = Math.round(milliseconds / 10 ** exponent);
    this.#add((exponent - FINEST_EXPONENT) * PER_EXPONENT + digits, 1);
  }

  /**
   * Quantiles interpolate between the two nearest runs, as NumPy's and R's do by default.
   *
   * @example
   * // 100, 200, 300 and 400 have the median 250 and the 95th percentile 385.
   */
  figures(): { median: number; p95: number } | null {
    if (this.runs === 0) return null;
    const sorted = this.state().sort(([a], [b]) => a - b);
    const quantile = (share: number): number => {
      const place = share * (this.runs - 1);
      const low = latencyAt(sorted, Math.floor(place));
      const value = low + (place % 1) * (latencyAt(sorted, Math.ceil(place)) - low);
      return Number(value.toPrecision(12));
    };
    return { median: quantile(0.5), p95: quantile(0.95) };
  }

  state(): LatencyState {
    return [...this.#buckets];
  }

  merge(state: LatencyState): void {
    for (const [bucket, runs] of state) this.#add(bucket, runs);
  }

  #add(bucket: number, runs: number): void {
    this.runs += runs;
    this.#buckets.set(bucket, (this.#buckets.get(bucket) ?? 0) + runs);
  }
}

/** The latency of the run that has this rank, from 0. */
function latencyAt(sorted: LatencyState, rank: number): number {
  let seen = 0;
  for (const [bucket, runs] of sorted) {
    seen += runs;
    if (seen <= rank) continue;
    const exponent = Math.floor(bucket / PER_EXPONENT) + FINEST_EXPONENT;
    return Number(`${bucket % PER_EXPONENT}e${exponent}`);
  }
  return Number.NaN;
}
