import { mean, type Random } from "@eea/core/internal/numeric";

/** The true pass rate of each task. */
export type Rates = number[];

/** As uneven as tau-bench's tasks: Beta(0.64, 0.86), by Jöhnk's method. */
export function unevenRates(count: number, random: Random): Rates {
  return Array.from({ length: count }, () => {
    for (;;) {
      const [x, y] = [random.float() ** (1 / 0.64), random.float() ** (1 / 0.86)];
      if (x + y <= 1) return x / (x + y);
    }
  });
}

/** Every rate falls in proportion, so that their mean falls by exactly `drop`. */
export function lowered(rates: Rates, drop: number): Rates {
  const factor = 1 - drop / (mean(rates) as number);
  return rates.map((rate) => rate * factor);
}
