/**
 * A sum without rounding error, kept as partial sums whose bits don't overlap (Shewchuk, 1997).
 * Its value doesn't depend on the order of the terms, which is what lets threads and cluster
 * workers give the single-thread report to the last digit.
 *
 * @example
 * ExactSum.of([1e100, 1, -1e100]).value; // 1, where `+` gives 0
 */
export class ExactSum {
  /** From the smallest to the largest. Only the first `#size` are in use. */
  readonly #partials: number[] = [];
  #size = 0;

  static of(terms: Iterable<number>): ExactSum {
    const sum = new ExactSum();
    sum.addAll(terms);
    return sum;
  }

  /** Numbers whose exact sum is this one. Add them to another sum to merge the two. */
  get terms(): number[] {
    return this.#partials.slice(0, this.#size);
  }

  /** The nearest floating-point number to the sum. */
  get value(): number {
    const rest = this.terms;
    let total = rest.pop() ?? 0;
    let error = 0;
    while (rest.length > 0 && error === 0) {
      const next = rest.pop() as number;
      error = next - (total + next - total);
      total += next;
    }
    // An error of exactly half a unit rounded to even, but smaller partials may break the tie.
    const breaksTie = Math.sign(rest.at(-1) ?? 0) === Math.sign(error);
    return breaksTie && total + 2 * error - total === 2 * error ? total + 2 * error : total;
  }

  add(term: number): void {
    const partials = this.#partials;
    let carry = term;
    let size = 0;
    for (let index = 0; index < this.#size; index++) {
      const partial = partials[index] as number;
      const sum = carry + partial;
      const error =
        Math.abs(carry) < Math.abs(partial) ? carry - (sum - partial) : partial - (sum - carry);
      if (error !== 0) partials[size++] = error;
      carry = sum;
    }
    partials[size] = carry;
    this.#size = size + 1;
  }

  addAll(terms: Iterable<number>): void {
    for (const term of terms) this.add(term);
  }

  /** Adds a·b together with the error of rounding it (Dekker, 1971). */
  addProduct(a: number, b: number): void {
    const aHigh = highHalf(a);
    const bHigh = highHalf(b);
    const aLow = a - aHigh;
    const bLow = b - bHigh;
    const product = a * b;
    this.add(product);
    this.add(aLow * bLow - (product - aHigh * bHigh - aLow * bHigh - aHigh * bLow));
  }
}

/** The upper 26 bits of a number. Products of such halves are exact. */
function highHalf(value: number): number {
  const scaled = (2 ** 27 + 1) * value;
  return scaled - (scaled - value);
}

/** The mean, or `null` for no values. */
export function mean(values: readonly number[]): number | null {
  return values.length === 0 ? null : ExactSum.of(values).value / values.length;
}
