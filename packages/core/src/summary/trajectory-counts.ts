import { type Entropy, entropyOfCounts } from "../entropy/shannon-entropy";
import type { Digest } from "../text/digest";

/** A row is the four words of a fingerprint, the index of a task, and a count. */
export const ROW_LENGTH = 6;
export const TASK = 4;
const COUNT = 5;

/** The task index of the runs that have no task id. */
export const NO_TASK = -1;

/**
 * How often each trajectory occurs in each task.
 *
 * Nearly every run of a real agent has a trajectory of its own, so this is the one part of a
 * summary that grows with the input. It is an open-addressing hash table in a typed array: a `Map`
 * would take several times the memory, and holds no more than 2^24 entries.
 */
export class TrajectoryCounts {
  #rows: Int32Array = new Int32Array(4 * ROW_LENGTH);
  #size = 0;

  add(fingerprint: Digest, task: number): void {
    this.#reserve(this.#size + 1);
    this.#insert(fingerprint, 0, task, 1);
  }

  /** The entropy of the trajectories of all tasks together. */
  pooledEntropy(): Entropy {
    const pooled = new TrajectoryCounts();
    pooled.merge(this.#rows, () => NO_TASK, this.#size);
    return entropyOfCounts(pooled.#counts());
  }

  forEach(visit: (task: number, count: number) => void): void {
    const rows = this.#rows;
    for (let row = 0; row < rows.length; row += ROW_LENGTH) {
      if (rows[row + COUNT] !== 0) visit(rows[row + TASK] as number, rows[row + COUNT] as number);
    }
  }

  /** The rows in use, one after another. */
  state(): number[] {
    const rows = this.#rows;
    const state = new Array<number>(this.#size * ROW_LENGTH);
    for (let row = 0, end = 0; row < rows.length; row += ROW_LENGTH) {
      if (rows[row + COUNT] === 0) continue;
      for (let word = 0; word < ROW_LENGTH; word++) state[end++] = rows[row + word] as number;
    }
    return state;
  }

  /** Adds another table's rows, of which `used` are in use, translating their task indices. */
  merge(
    rows: ArrayLike<number>,
    taskOf: (task: number) => number,
    used = rows.length / ROW_LENGTH,
  ): void {
    // Rows come sorted by their hash. In a table that grew as they came, they would pile up.
    this.#reserve(this.#size + used);
    for (let row = 0; row < rows.length; row += ROW_LENGTH) {
      const count = rows[row + COUNT] as number;
      if (count !== 0) this.#insert(rows, row, taskOf(rows[row + TASK] as number), count);
    }
  }

  *#counts(): Iterable<number> {
    const rows = this.#rows;
    for (let cell = COUNT; cell < rows.length; cell += ROW_LENGTH) {
      if (rows[cell] !== 0) yield rows[cell] as number;
    }
  }

  /** Keeps the table at most three quarters full. */
  #reserve(size: number): void {
    const old = this.#rows;
    let length = old.length;
    while (size * ROW_LENGTH > length * 0.75) length *= 2;
    if (length === old.length) return;
    this.#rows = new Int32Array(length);
    this.#size = 0;
    this.merge(old, (task) => task, 0);
  }

  /** Adds `count` to the row of a task and of the fingerprint that starts at `words[at]`. */
  #insert(words: ArrayLike<number>, at: number, task: number, count: number): void {
    const rows = this.#rows;
    const a = words[at] as number;
    const b = words[at + 1] as number;
    const c = words[at + 2] as number;
    const d = words[at + 3] as number;
    const hash = (a ^ Math.imul(task, 0x9e3779b1)) >>> 0;
    let row = Math.floor((hash / 2 ** 32) * (rows.length / ROW_LENGTH)) * ROW_LENGTH;
    for (; rows[row + COUNT] !== 0; row = (row + ROW_LENGTH) % rows.length) {
      const isSame =
        rows[row] === a && rows[row + 1] === b && rows[row + 2] === c && rows[row + 3] === d;
      if (isSame && rows[row + TASK] === task) {
        rows[row + COUNT] = (rows[row + COUNT] as number) + count;
        return;
      }
    }
    rows[row] = a;
    rows[row + 1] = b;
    rows[row + 2] = c;
    rows[row + 3] = d;
    rows[row + TASK] = task;
    rows[row + COUNT] = count;
    this.#size++;
  }
}
