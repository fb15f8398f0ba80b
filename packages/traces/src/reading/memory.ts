import { OperationError } from "@eea/core/internal/errors";

const BYTES_BETWEEN_CHECKS = 2 ** 18;
/** The part of the heap's limit that is set aside for new objects, on a 64-bit machine. */
const YOUNG_GENERATION = 48 * 2 ** 20;
/**
 * V8 collects before garbage fills half of the room that is left, so a heap that is this full holds
 * over 70% of its limit in live data. What follows the reading needs room too.
 */
const FULLEST = 0.85;

let unchecked = 0;

/**
 * Stops a read that is about to fill the heap, since V8 would abort the process, which nothing can
 * catch.
 *
 * @param bytes How much was read since the last call.
 */
export function checkMemory(bytes: number): void {
  unchecked += bytes;
  if (unchecked < BYTES_BETWEEN_CHECKS) return;
  unchecked = 0;
  const v8 = process.getBuiltinModule("node:v8");
  const { heap_size_limit, used_heap_size } = v8.getHeapStatistics();
  const limit = FULLEST * (heap_size_limit - YOUNG_GENERATION);
  if (used_heap_size <= limit) return;
  const used = v8
    .getHeapSpaceStatistics()
    .filter(({ space_name }) => !space_name.startsWith("new_"))
    .reduce((sum, { space_used_size }) => sum + space_used_size, 0);
  if (used > limit) throw outOfMemory();
}

export function outOfMemory(): OperationError {
  return new OperationError(
    "out_of_memory",
    "The input needs more memory than Node.js may use. Read fewer runs at a time, or raise the limit, as in NODE_OPTIONS=--max-old-space-size=8192 (in MB).",
  );
}
