import type { Sides } from "./comparison";
import type { TaskPair } from "./pairing";

/** A run's value for each feature, by the feature's number. A feature that is absent is 0. */
export type Features = Map<number, number>;

/** How one feature differs between the sides. Means are taken in each task, then over the tasks. */
export interface Shift extends Sides<number> {
  /** The difference, in units of the spread that it has when the side labels are shuffled. */
  z: number;
}

/**
 * A task whose runs are not all alike, as the table's rows from `firstRow` on. A shuffle need only
 * pick the `chosen` rows that make up the smaller side.
 */
interface Stratum {
  firstRow: number;
  rows: number;
  chosen: number;
}

/** The runs' features as sparse rows, weighted so that summing the chosen rows gives a difference. */
export interface FeatureTable {
  shifts: Shift[];
  strata: Stratum[];
  /** Row r has the entries from `rowStarts[r]` up to `rowStarts[r + 1]`. */
  rowStarts: Int32Array;
  features: Int32Array;
  values: Float64Array;
  /** By feature: the mean and the standard deviation of that sum over all shuffles. */
  centers: Float64Array;
  spreads: Float64Array;
}

/**
 * In a task of n = b + c runs whose values x have the mean x̄, the candidate's mean minus the
 * baseline's is w·(Σ x − c·x̄), where the sum is over the candidate's runs and w = n / (b·c). Over
 * all shuffles its mean is 0 and its variance is w·Σ(x − x̄)² / (n − 1). Tasks are shuffled apart,
 * so their variances add up.
 */
export function tabulate(tasks: readonly TaskPair<Features>[], featureCount: number): FeatureTable {
  const shifts = Array.from({ length: featureCount }, () => ({ baseline: 0, candidate: 0, z: 0 }));
  const centers = new Float64Array(featureCount);
  const variances = new Float64Array(featureCount);
  const strata: Stratum[] = [];
  const [rowStarts, features, values]: [number[], number[], number[]] = [[0], [], []];

  for (const task of tasks) {
    const [b, c] = [task.baseline.length, task.candidate.length];
    const weight = (b + c) / (b * c);
    const [signedWeight, chosen] = c <= b ? [weight, c] : [-weight, b];
    const varying = new Set<number>();
    for (const [feature, { baseline, candidate, squares }] of totalsOf(task)) {
      const shift = shifts[feature] as Shift;
      shift.baseline += baseline / b;
      shift.candidate += candidate / c;
      // Values are whole numbers, so a feature that is the same in every run gives exactly 0.
      const deviations = squares - (baseline + candidate) ** 2 / (b + c);
      if (deviations === 0) continue;
      varying.add(feature);
      add(variances, feature, (weight * deviations) / (b + c - 1));
      add(centers, feature, (signedWeight * chosen * (baseline + candidate)) / (b + c));
    }
    if (varying.size === 0) continue;

    strata.push({ firstRow: rowStarts.length - 1, rows: b + c, chosen });
    for (const row of [...task.baseline, ...task.candidate]) {
      for (const [feature, value] of row) {
        if (!varying.has(feature)) continue;
        features.push(feature);
        values.push(signedWeight * value);
      }
      rowStarts.push(features.length);
    }
  }

  const spreads = variances.map(Math.sqrt);
  for (const [feature, shift] of shifts.entries()) {
    const spread = spreads[feature] as number;
    shift.z = spread === 0 ? 0 : (shift.candidate - shift.baseline) / spread;
    shift.baseline /= tasks.length;
    shift.candidate /= tasks.length;
  }
  return {
    shifts,
    strata,
    rowStarts: Int32Array.from(rowStarts),
    features: Int32Array.from(features),
    values: Float64Array.from(values),
    centers,
    spreads,
  };
}

type Totals = Sides<number> & { squares: number };

function totalsOf(task: TaskPair<Features>): Map<number, Totals> {
  const totals = new Map<number, Totals>();
  for (const side of ["baseline", "candidate"] as const) {
    for (const row of task[side]) {
      for (const [feature, value] of row) {
        const total = totals.get(feature) ?? { baseline: 0, candidate: 0, squares: 0 };
        total[side] += value;
        total.squares += value ** 2;
        totals.set(feature, total);
      }
    }
  }
  return totals;
}

function add(sums: Float64Array, index: number, value: number): void {
  sums[index] = (sums[index] as number) + value;
}
