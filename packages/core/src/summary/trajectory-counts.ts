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
 * summary that grows with the input. It is a typed array: a `Map` would take several times the
 * memory, and holds no more than 2^24 entries. Rows are appended, and equal ones are joined only
 * when it is full, because a look-up for each run would miss the processor's cache each time.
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
    const slots = slotsFor(this.#end);
    const counts = new Float64Array(this.#end / ROW_LENGTH);
    for (let row = 0; row < this.#end; row += ROW_LENGTH) {
      const first = firstEqual(rows, row, slots, TASK) / ROW_LENGTH;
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
  merge(rows: Int32Array, taskOf: (task: number) => number): void {
    for (let row = 0; row < rows.length; row += ROW_LENGTH) {
      const fingerprint = [rows[row], rows[row + 1], rows[row + 2], rows[row + 3]] as Digest;
      this.add(fingerprint, taskOf(rows[row + TASK] as number), rows[row + COUNT]);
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
    const slots = slotsFor(this.#end);
    let kept = 0;
    for (let row = 0; row < this.#end; row += ROW_LENGTH) {
      for (let word = 0; kept < row && word < ROW_LENGTH; word++)
        rows[kept + word] = rows[row + word] as number;
      const first = firstEqual(rows, kept, slots, TASK + 1);
      if (first === kept) kept += ROW_LENGTH;
      else rows[first + COUNT] = (rows[first + COUNT] as number) + (rows[kept + COUNT] as number);
    }
    this.#end = kept;
  }
}

/** An empty hash table, with open addressing, that these many cells of rows fill at most half. */
function slotsFor(cells: number): Int32Array {
  return new Int32Array(2 ** Math.ceil(Math.log2(Math.max(1, cells / ROW_LENGTH)) + 1));
}

/**
 * The first row that starts with the same `words` as this one. If the slots hold none, this row takes
 * one. A slot holds where its row ends, so that 0 can mean empty.
 */
function firstEqual(rows: Int32Array, row: number, slots: Int32Array, words: number): number {
  const hash = (rows[row] as number) ^ Math.imul(rows[row + words - 1] as number, 0x9e3779b1);
  const mask = slots.length - 1;
  for (let slot = hash & mask; ; slot = (slot + 1) & mask) {
    if (slots[slot] === 0) {
      slots[slot] = row + ROW_LENGTH;
      return row;
    }
    const other = (slots[slot] as number) - ROW_LENGTH;
    let word = 0;
    while (word < words && rows[other + word] === rows[row + word]) word++;
    if (word === words) return other;
  }
}
