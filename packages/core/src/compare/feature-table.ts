import type { Sides } from "./comparison";
import { type Design, varianceInflation } from "./design";
import { NumberList } from "./number-list";
import { bothSides, SIDES, type Side } from "./sides";

/** A run's value for each feature, by the feature's number. A feature that is absent is 0. */
export type Features = Map<number, number>;

/** How one feature differs between the sides. Means are taken in each task, then over the tasks. */
export interface Shift extends Sides<number> {
  /** The standard deviation of the difference when the side labels are shuffled. */
  standardError: number;
  /** The difference, in standard errors. */
  z: number;
}

/**
 * Rows that are shuffled among themselves and are not all alike, from `firstRow` on. A shuffle need
 * only pick the `chosen` rows that make up the smaller side.
 */
interface Stratum {
  firstRow: number;
  rows: number;
  chosen: number;
  /** Turns the sum of the chosen rows into a difference between the sides. */
  weight: number;
}

/** Features as sparse rows. */
export interface FeatureTable {
  shifts: Shift[];
  /** The rows of all strata, varying or not, less one for each stratum. */
  degreesOfFreedom: number;
  strata: Stratum[];
  /** Row r has the entries from `rowStarts[r]` up to `rowStarts[r + 1]`. */
  rowStarts: Int32Array;
  features: NumberList["items"];
  values: NumberList["items"];
  /** By feature: the mean and the standard deviation of the weighted sum over all shuffles. */
  centers: Float64Array;
  spreads: Float64Array;
}

type FeatureReader<Trial> = (trial: Trial, side: Side) => Features;

/** Paired, each task is a stratum whose rows are trials. Unpaired, the one stratum's rows are tasks. */
export function tabulate<Trial>(
  design: Design<readonly Trial[]>,
  readFeatures: FeatureReader<Trial>,
): FeatureTable {
  const builder = new TableBuilder();
  if (design.paired) {
    for (const task of design.tasks) builder.addStratum(task, readFeatures);
    return builder.finish(1);
  }
  builder.addStratum(design.tasks, (trials, side) => meanFeatures(trials, side, readFeatures));
  const sizes = bothSides(design.tasks, (tasks) => tasks.map(({ length }) => length));
  return builder.finish(varianceInflation(sizes));
}

/** A feature that no run has did not move. */
export function readShift({ shifts }: FeatureTable, feature: number): Shift {
  return shifts[feature] ?? { baseline: 0, candidate: 0, standardError: 0, z: 0 };
}

function meanFeatures<Trial>(
  trials: readonly Trial[],
  side: Side,
  readFeatures: FeatureReader<Trial>,
): Features {
  const means: Features = new Map();
  for (const trial of trials) {
    for (const [feature, value] of readFeatures(trial, side))
      means.set(feature, (means.get(feature) ?? 0) + value);
  }
  for (const [feature, sum] of means) means.set(feature, sum / trials.length);
  return means;
}

/** Deviations below this share of the sum of squares are rounding error: the values are equal. */
const ROUNDING = 1e-13;

/** One feature's sums over the rows of the latest stratum that had it. */
interface FeatureSums extends Sides<number> {
  feature: number;
  stratum: number;
  squares: number;
  varies: boolean;
  /** Over all strata. */
  total: Sides<number> & { center: number; variance: number };
}

class TableBuilder {
  readonly #strata: Stratum[] = [];
  readonly #rowStarts = [0];
  readonly #features = new NumberList();
  readonly #values = new NumberList();
  /** By feature. They are used again for each stratum, of which there may be a million. */
  readonly #sums: FeatureSums[] = [];
  #rows = 0;
  #strataSeen = 0;

  /**
   * Among n = b + c rows whose values x have the mean x̄, the candidate's mean minus the baseline's
   * is w·(Σ x − c·x̄), where the sum is over the candidate's rows and w = n / (b·c). Over all
   * shuffles its mean is 0 and its variance is w·Σ(x − x̄)² / (n − 1). Strata are shuffled
   * independently, so their variances add up.
   */
  addStratum<Row>(rows: Sides<readonly Row[]>, readFeatures: FeatureReader<Row>): void {
    const [b, c] = [rows.baseline.length, rows.candidate.length];
    const weight = (b + c) / (b * c);
    const [signedWeight, chosen] = c <= b ? [weight, c] : [-weight, b];
    const firstRow = this.#rowStarts.length - 1;
    this.#rows += b + c;
    this.#strataSeen++;

    let anyVaries = false;
    for (const sums of this.#append(rows, readFeatures)) {
      const { baseline, candidate, squares, total } = sums;
      total.baseline += baseline / b;
      total.candidate += candidate / c;
      const deviations = squares - (baseline + candidate) ** 2 / (b + c);
      if (deviations <= ROUNDING * squares) continue;
      anyVaries = sums.varies = true;
      total.variance += (weight * deviations) / (b + c - 1);
      total.center += (signedWeight * chosen * (baseline + candidate)) / (b + c);
    }
    if (!anyVaries) this.#rowStarts.length = firstRow + 1;
    else {
      this.#strata.push({ firstRow, rows: b + c, chosen, weight: signedWeight });
      this.#keepEntries(firstRow);
    }
  }

  finish(inflation: number): FeatureTable {
    const count = this.#strataSeen;
    const end = this.#rowStarts.at(-1);
    const totals = this.#sums.map(({ total }) => total);
    return {
      shifts: totals.map(({ baseline, candidate, variance }) => {
        const spread = Math.sqrt(inflation * variance);
        return {
          baseline: baseline / count,
          candidate: candidate / count,
          standardError: spread / count,
          z: spread === 0 ? 0 : (candidate - baseline) / spread,
        };
      }),
      degreesOfFreedom: this.#rows - count,
      strata: this.#strata,
      rowStarts: Int32Array.from(this.#rowStarts),
      features: this.#features.items.subarray(0, end),
      values: this.#values.items.subarray(0, end),
      centers: Float64Array.from(totals, ({ center }) => center),
      spreads: Float64Array.from(totals, ({ variance }) => Math.sqrt(variance)),
    };
  }

  /** Adds the rows as they are, and gives each feature's totals. */
  #append<Row>(rows: Sides<readonly Row[]>, readFeatures: FeatureReader<Row>): FeatureSums[] {
    const stratum = this.#strataSeen;
    const seen: FeatureSums[] = [];
    let end = this.#rowStarts.at(-1) as number;
    for (const side of SIDES) {
      for (const row of rows[side]) {
        readFeatures(row, side).forEach((value, feature) => {
          const sums = this.#findSums(feature);
          if (sums.stratum !== stratum) {
            sums.stratum = stratum;
            sums.baseline = sums.candidate = sums.squares = 0;
            sums.varies = false;
            seen.push(sums);
          }
          if (side === "baseline") sums.baseline += value;
          else sums.candidate += value;
          sums.squares += value ** 2;
          this.#features.set(end, feature);
          this.#values.set(end++, value);
        });
        this.#rowStarts.push(end);
      }
    }
    return seen;
  }

  #findSums(feature: number): FeatureSums {
    for (let next = this.#sums.length; next <= feature; next++) {
      const total = { baseline: 0, candidate: 0, center: 0, variance: 0 };
      const own = { baseline: 0, candidate: 0, squares: 0, varies: false };
      this.#sums.push({ feature: next, stratum: 0, total, ...own });
    }
    return this.#sums[feature] as FeatureSums;
  }

  /** Drops the entries that no shuffle can change. */
  #keepEntries(firstRow: number): void {
    const [features, values] = [this.#features.items, this.#values.items];
    let entry = this.#rowStarts[firstRow] as number;
    let kept = entry;
    for (let row = firstRow + 1; row < this.#rowStarts.length; row++) {
      for (; entry < (this.#rowStarts[row] as number); entry++) {
        const feature = features[entry] as number;
        if (!this.#sums[feature]?.varies) continue;
        features[kept] = feature;
        values[kept++] = values[entry] as number;
      }
      this.#rowStarts[row] = kept;
    }
  }
}
