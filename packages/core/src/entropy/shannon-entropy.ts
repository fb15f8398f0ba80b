import { isIterable } from "../collections/iterables";
import { type InputError, wrongValue } from "../errors/errors";
import { ExactSum } from "../numeric/exact-sum";
import { normalizeName } from "../text/normalize-name";

/** An entropy in bits, and as a share of the most that its number of symbols allows. */
export interface Entropy {
  bits: number;
  normalized: number;
}

/**
 * How unpredictable a sequence of symbols is, in bits: H = −Σ p·log₂ p, where p is each symbol's
 * share of the sequence. H bits is as varied as choosing evenly among 2^H symbols. It is 0 for an
 * empty sequence, and for one that repeats a single symbol.
 *
 * @example
 * shannonEntropy(["search", "search", "read", "answer"]); // 1.5
 */
export function shannonEntropy(symbols: Iterable<string>): number {
  return measureEntropy(symbols).bits;
}

/**
 * How evenly the symbols that occur are used, from 0 to 1: H / log₂(distinct symbols). It is 0 for
 * fewer than two distinct symbols.
 *
 * @example
 * normalizedEntropy(["search", "read", "answer"]); // 1
 */
export function normalizedEntropy(symbols: Iterable<string>): number {
  return measureEntropy(symbols).normalized;
}

/** The entropy of symbols that occurred this many times each. The order of the counts is irrelevant. */
export function entropyOfCounts(counts: Iterable<number>): Entropy {
  // Symbols with equal counts share one term, so a million unique trajectories cost one logarithm.
  const symbolsByCount = new Map<number, number>();
  let [total, distinct, unique] = [0, 0, 0];
  for (const count of counts) {
    if (count === 0) continue;
    if (count === 1) unique++;
    else symbolsByCount.set(count, (symbolsByCount.get(count) ?? 0) + 1);
    total += count;
    distinct++;
  }
  if (unique > 0) symbolsByCount.set(1, unique);
  if (distinct < 2) return { bits: 0, normalized: 0 };
  if (symbolsByCount.size === 1) return { bits: Math.log2(distinct), normalized: 1 };

  const sum = new ExactSum();
  for (const [count, symbols] of symbolsByCount) sum.add(symbols * entropyTerm(count / total));
  return { bits: sum.value, normalized: Math.min(1, sum.value / Math.log2(distinct)) };
}

/** One symbol's part of an entropy: −p·log₂ p, which tends to 0 as p does. */
export function entropyTerm(probability: number): number {
  return probability > 0 && probability < 1 ? -probability * Math.log2(probability) : 0;
}

/** The symbols as numbers from 0 up, in order of first appearance. */
export function symbolIds(symbols: Iterable<string>): number[] {
  if (!isIterable(symbols)) throw notSymbols(symbols);
  const ids = new Map<string, number>();
  return Array.from(symbols, (symbol) => {
    // Counts or probabilities passed by mistake would give a plausible, wrong number.
    if (typeof symbol !== "string") throw notSymbols(symbol);
    const name = normalizeName(symbol);
    if (!ids.has(name)) ids.set(name, ids.size);
    return ids.get(name) as number;
  });
}

export function measureEntropy(symbols: Iterable<string>): Entropy {
  const counts: number[] = [];
  for (const id of symbolIds(symbols)) counts[id] = (counts[id] ?? 0) + 1;
  return entropyOfCounts(counts);
}

function notSymbols(found: unknown): InputError {
  return wrongValue('expected a list of names, such as ["search", "read"]', found);
}
