import type { Random } from "../numeric/random";
import type { Design } from "./design";
import { type Features, type FeatureTable, readShift, type Shift, tabulate } from "./feature-table";

export type ShuffleSettings = { alpha: number; seed: number };

/** How many table entries the shuffles may read in all, which bounds the time on large input. */
const WORK = 2e8;
const MOST_SHUFFLES = 9999;
/** Sums that are equal on paper differ in their last digits, and must still count as ties. */
export const TIE = 1e-9;

/**
 * Westfall and Young's test of many features at once. If the sides behave alike, which side a
 * trial came from is arbitrary. So the labels are shuffled within each task, and the largest |z| of
 * any feature is noted each time. A feature's p-value is the share of shuffles whose largest |z|
 * reaches its own, which holds the chance of any false alarm at alpha however the features overlap.
 *
 * @returns The p-value of a z. The observed labels count as one shuffle, so it is never 0.
 */
export function permutationTest(
  table: FeatureTable,
  alpha: number,
  random: Random,
): (z: number) => number {
  if (table.strata.length === 0) return () => 1;
  const affordable = Math.floor(WORK / (table.values.length + table.rowStarts.length));
  const shuffles = Math.max(fewestShuffles(alpha), Math.min(affordable, MOST_SHUFFLES));
  const order = Int32Array.from(table.rowStarts, (_, row) => row);
  const sums = new Float64Array(table.shifts.length);
  const maxima = Float64Array.from({ length: shuffles }, () => {
    sumShuffledRows(table, order, sums, random);
    return largestZ(table, sums);
  });
  return (z) => {
    const bar = Math.abs(z) - TIE;
    return maxima.reduce((hits, maximum) => hits + Number(maximum >= bar), 1) / (shuffles + 1);
  };
}

/** Tests the share of trials that have each trait. It is one test, so many traits raise no more false alarms than one. */
export function testShares<Trial>(
  design: Design<readonly Trial[]>,
  traits: readonly ((trial: Trial) => boolean)[],
  alpha: number,
  random: Random,
): (Shift & { pValue: number })[] {
  const table = tabulate(design, (trial) => {
    const features: Features = new Map();
    for (const [id, has] of traits.entries()) if (has(trial)) features.set(id, 1);
    return features;
  });
  const findPValue = permutationTest(table, alpha, random);
  const shifts = traits.map((_, id) => readShift(table, id));
  return shifts.map((shift) => ({ ...shift, pValue: findPValue(shift.z) }));
}

/**
 * Enough shuffles that ten of them lie beyond the critical value: 199 at an alpha of 0.05. An alpha
 * that is split among very many tests gets no more than one of 0.0002, so that the time is bounded.
 */
export function fewestShuffles(alpha: number): number {
  return Math.ceil(10 / Math.max(alpha, 0.0002)) - 1;
}

/** A partial Fisher–Yates shuffle in each task. `order` may start in any order, so it is kept. */
function sumShuffledRows(
  { strata, rowStarts, features, values }: FeatureTable,
  order: Int32Array,
  sums: Float64Array,
  random: Random,
): void {
  sums.fill(0);
  for (const { firstRow, rows, chosen, weight } of strata) {
    for (let drawn = 0; drawn < chosen; drawn++) {
      const place = firstRow + drawn;
      const pick = place + Math.floor(random.float() * (rows - drawn));
      const row = order[pick] as number;
      order[pick] = order[place] as number;
      order[place] = row;
      const end = rowStarts[row + 1] as number;
      for (let entry = rowStarts[row] as number; entry < end; entry++) {
        const feature = features[entry] as number;
        sums[feature] = (sums[feature] as number) + weight * (values[entry] as number);
      }
    }
  }
}

function largestZ({ centers, spreads }: FeatureTable, sums: Float64Array): number {
  let largest = 0;
  for (let feature = 0; feature < sums.length; feature++) {
    const spread = spreads[feature] as number;
    const distance = Math.abs((sums[feature] as number) - (centers[feature] as number));
    if (spread > 0 && distance > largest * spread) largest = distance / spread;
  }
  return largest;
}
