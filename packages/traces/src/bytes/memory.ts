import { guardHeap, outOfMemory } from "./full-heap";

const BYTES_BETWEEN_CHECKS = 2 ** 18;
/** The part of the heap's limit that is set aside for new objects, on a 64-bit machine. */
const YOUNG_GENERATION = 48 * 2 ** 20;
/**
 * V8 collects before garbage fills half of the room that is left, so a heap that is this full holds
 * over 70% of its limit in live data. What follows the reading needs room too.
 */
const FULLEST = 0.85;
/** In bytes. */
const SMALLEST_CONTAINER = 32;

let unchecked = 0;

/**
 * Stops a read that is about to fill the heap, with an error that the caller of a library can catch.
 *
 * @param bytes How much was read since the last call.
 */
export function checkMemory(bytes: number): void {
  unchecked += bytes;
  if (unchecked < BYTES_BETWEEN_CHECKS) return;
  unchecked = 0;
  guardHeap();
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

/**
 * Refuses a record that can't fit the heap, before it is parsed, which nothing can interrupt.
 *
 * @param containers How many objects and lists it has.
 */
export function checkRoomFor(length: number, containers: number): void {
  const least = length + SMALLEST_CONTAINER * containers;
  if (least < BYTES_BETWEEN_CHECKS) return;
  guardHeap(least);
  const { heap_size_limit } = process.getBuiltinModule("node:v8").getHeapStatistics();
  if (least > heap_size_limit - YOUNG_GENERATION) throw outOfMemory();
}
