/** V8 aborts a process whose heap is full, and nothing can catch that, so reading stops before it. */
import { OperationError } from "@eea/core/internal/errors";

const BYTES_BETWEEN_CHECKS = 2 ** 18;
/** What follows the reading needs room too. */
const FULLEST = 0.85;

let unchecked = 0;
let limit: number | undefined;

/**
 * Throws if the heap has no room for some work.
 *
 * @param bytes The least that the work is about to add to the heap.
 */
export function checkMemory(bytes: number): void {
  unchecked += bytes;
  if (unchecked < BYTES_BETWEEN_CHECKS) return;
  unchecked = 0;
  if (heapUsed() + bytes > FULLEST * heapLimit()) throw outOfMemory();
}

export function heapUsed(): number {
  return process.getBuiltinModule("node:v8").getHeapStatistics().used_heap_size;
}

/** V8's own figure adds its room for new objects to the limit that the user set, which can be less. */
export function heapLimit(): number {
  if (limit !== undefined) return limit;
  const flags = `${process.env.NODE_OPTIONS} ${process.execArgv}`;
  const megabytes = /.*--max.old.space.size=(\d+)/.exec(flags)?.[1];
  const { heap_size_limit } = process.getBuiltinModule("node:v8").getHeapStatistics();
  limit = Math.min(heap_size_limit, Number(megabytes) * 2 ** 20 || heap_size_limit);
  return limit;
}

export function outOfMemory(): OperationError {
  return new OperationError(
    "out_of_memory",
    "The input needs more memory than Node.js may use. Read fewer runs at a time, or raise the limit, as in NODE_OPTIONS=--max-old-space-size=8192 (in MB).",
  );
}
