import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import { digest } from "../text/digest";

/** Seeded randomness. The same seed gives the same draws on every machine. */
export class Random {
  readonly #seed: string;
  readonly #generator: RandomGenerator;

  constructor(seed: number | string) {
    this.#seed = String(seed);
    this.#generator = xoroshiro128plusFromState(digest(this.#seed));
  }

  /** An independent stream that depends on this one's seed and the label, not on past draws. */
  fork(label: number | string): Random {
    return new Random(`${this.#seed}/${label}`);
  }

  /** A number from 0 up to, but not including, 1. */
  float(): number {
    return (this.#generator.next() >>> 0) / 2 ** 32;
  }

  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number {
    return uniformInt(this.#generator, min, max);
  }

  chance(probability: number): boolean {
    return this.float() < probability;
  }

  pick<Item>(items: readonly Item[]): Item {
    if (items.length === 0) throw new RangeError("Can't pick from an empty list");
    return items[this.int(0, items.length - 1)] as Item;
  }

  /** A copy in random order (Fisher–Yates). */
  shuffle<Item>(items: readonly Item[]): Item[] {
    const shuffled = [...items];
    for (let last = shuffled.length - 1; last > 0; last--) {
      const other = this.int(0, last);
      [shuffled[last], shuffled[other]] = [shuffled[other] as Item, shuffled[last] as Item];
    }
    return shuffled;
  }

  /** Up to `count` different items. */
  sample<Item>(items: readonly Item[], count: number): Item[] {
    return this.shuffle(items).slice(0, count);
  }
}
