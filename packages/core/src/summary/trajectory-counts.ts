import { type Entropy, entropyOfCounts } from "../entropy/shannon-entropy";
import { equalRowFinder } from "../numeric/equal-rows";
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
 * summary that grows with the input. It is a typed array. Rows are appended, and equal ones are
 * joined only when it is full, because a look-up for each run would miss the processor's cache each time.
 */
export class TrajectoryCounts {
  #rows: Int32Array = new Int32Array(4 * ROW_LENGTH);
  #end = 0;

  add(fingerprint: Digest, task: number, count = 1): void {
    if (this.#end === this.#rows.length) this.#makeRoom();
    const rows = this.#rows;
    const row = this.#end;
    for (let word = 0; word < TASK; word++) rows[row + word] = fingerprint[word] as number;
    rows[row + TASK] = task;
    rows[row + COUNT] = count;
    this.#end += ROW_LENGTH;
  }

  /** The entropy of the trajectories of all tasks together. */
  pooledEntropy(): Entropy {
    const rows = this.#rows;
    const firstEqual = equalRowFinder(rows, this.#end / ROW_LENGTH, TASK);
    const counts = new Float64Array(this.#end / ROW_LENGTH);
    for (let row = 0; row < this.#end; row += ROW_LENGTH) {
      const first = firstEqual(row) / ROW_LENGTH;
      counts[first] = (counts[first] as number) + (rows[row + COUNT] as number);
    }
    return entropyOfCounts(counts);
  }

  /** Visits each distinct trajectory of each task. */
  forEach(visit: (task: number, count: number) => void): void {
    this.#joinEqualRows();
    for (let row = 0; row < this.#end; row += ROW_LENGTH) {
      visit(this.#rows[row + TASK] as number, this.#rows[row + COUNT] as number);
    }
  }

  /** The rows in use. Adding to the table changes them. */
  state(): Int32Array {
    this.#joinEqualRows();
    return this.#rows.subarray(0, this.#end);
  }

  /** Adds the rows of another table, translating their task indices. */
  merge(rows: Int32Array, translateTask: (task: number) => number): void {
    for (let row = 0; row < rows.length; row += ROW_LENGTH) {
      const fingerprint = [rows[row], rows[row + 1], rows[row + 2], rows[row + 3]] as Digest;
      this.add(fingerprint, translateTask(rows[row + TASK] as number), rows[row + COUNT]);
    }
  }

  #makeRoom(): void {
    this.#joinEqualRows();
    if (this.#end < this.#rows.length / 2) return;
    // Pages that are never written take no memory.
    const rows = new Int32Array(4 * this.#rows.length);
    rows.set(this.#rows.subarray(0, this.#end));
    this.#rows = rows;
  }

  #joinEqualRows(): void {
    const rows = this.#rows;
    const firstEqual = equalRowFinder(rows, this.#end / ROW_LENGTH, TASK + 1);
    let kept = 0;
    for (let row = 0; row < this.#end; row += ROW_LENGTH) {
      for (let word = 0; kept < row && word < ROW_LENGTH; word++)
        rows[kept + word] = rows[row + word] as number;
      const first = firstEqual(kept);
      if (first === kept) kept += ROW_LENGTH;
      else rows[first + COUNT] = (rows[first + COUNT] as number) + (rows[kept + COUNT] as number);
    }
    this.#end = kept;
  }
}
