/**
 * V8 aborts a process whose heap is full, and nothing can catch that. But for a debugger it raises
 * the limit fourfold and pauses instead, wherever the program is. So a thread that grows large
 * attaches one to itself, and ends at that pause.
 */
import { OperationError } from "@eea/core/internal/errors";

/** The code with which a worker thread ends. */
export const FULL_HEAP_EXIT = 3;

const CHECK_MS = 250;
/** Attaching takes tens of milliseconds, so it waits until the heap is at this share of its limit. */
const SHARE_OF_LIMIT = 1 / 16;

/** Until the debugger is attached. */
let pendingEnd: ((error: OperationError) => never) | undefined;

/** For a command or a worker thread, whose end is ours to decide. */
export function endOnFullHeap(end: (error: OperationError) => never): void {
  if (!process.features.inspector) return;
  pendingEnd = end;
  setInterval(guardHeap, CHECK_MS).unref();
}

/**
 * Work that may not let a timer fire for long calls this as it goes.
 *
 * @param bytes What it is about to add to the heap.
 */
export function guardHeap(bytes = 0): void {
  const end = pendingEnd;
  if (end === undefined) return;
  const heap = process.getBuiltinModule("node:v8").getHeapStatistics();
  if (heap.total_heap_size + bytes < SHARE_OF_LIMIT * heap.heap_size_limit) return;
  pendingEnd = undefined;
  // A session within the thread opens no port.
  const session = new (process.getBuiltinModule("node:inspector").Session)();
  session.connect();
  session.on("Debugger.paused", ({ params }) => params.reason === "OOM" && end(outOfMemory()));
  session.post("Debugger.enable");
}

export function outOfMemory(): OperationError {
  return new OperationError(
    "out_of_memory",
    "The input needs more memory than Node.js may use. Read fewer runs at a time, or raise the limit, as in NODE_OPTIONS=--max-old-space-size=8192 (in MB).",
  );
}
