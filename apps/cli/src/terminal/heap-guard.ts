/**
 * V8 aborts a process whose heap is full, and nothing can catch that. But for a debugger it raises
 * the limit and pauses instead, wherever the program is. So a command that grows large attaches one
 * to itself, and ends with advice at that pause.
 */
import { outOfMemory } from "@eea/traces/internal";
import { reportFailure } from "./exit";

const CHECK_MS = 250;
/** Attaching takes tens of milliseconds, so it waits until the heap is at this share of its limit. */
const SHARE_OF_LIMIT = 1 / 16;

let isAttached = false;

export function watchHeap(): void {
  setInterval(guardHeap, CHECK_MS).unref();
}

/** Work that may not let a timer fire for long calls this as it goes. */
export function guardHeap(): void {
  if (isAttached || !process.features.inspector) return;
  const heap = process.getBuiltinModule("node:v8").getHeapStatistics();
  if (heap.total_heap_size < SHARE_OF_LIMIT * heap.heap_size_limit) return;
  isAttached = true;
  // A session within the process opens no port.
  const session = new (process.getBuiltinModule("node:inspector").Session)();
  session.connect();
  session.on("Debugger.paused", ({ params }) => {
    if (params.reason !== "OOM") return;
    reportFailure(outOfMemory());
    process.exit();
  });
  session.post("Debugger.enable");
}

/** For a command that keeps much. With memory to spare, V8 lets garbage grow to three times what is kept. */
export function collectSooner(): void {
  process.getBuiltinModule("node:v8").setFlagsFromString("--heap-growing-percent=10");
}
