import { Worker } from "node:worker_threads";
import { messageOf, OperationError } from "@eea/core/internal";
import type { Executor, PartResult, Share } from "./jobs/job";
import { type SharedWork, takeParts } from "./jobs/take-parts";

/** Reads on this thread and on up to `count − 1` others. */
export function onThreads(count: number): Executor {
  return async ({ parts, settings, summary, onBytes }) => {
    const work: SharedWork = { parts, settings, next: new Int32Array(new SharedArrayBuffer(4)) };
    const workers = Array.from({ length: Math.min(count, parts.length) - 1 }, () => {
      // Flags of the parent, such as --input-type or a loader, don't suit the worker.
      return new Worker(new URL("../dist/trace-worker.js", import.meta.url), {
        workerData: work,
        execArgv: [],
      });
    });
    const fromWorkers = workers.map(async (worker) => {
      const share = await shareOf(worker, onBytes);
      summary.merge(share.summary);
      return share.results;
    });
    try {
      const shares = await Promise.all([takeParts(work, summary, onBytes), ...fromWorkers]);
      const results: PartResult[] = [];
      for (const [index, result] of shares.flat()) results[index] = result;
      return results;
    } finally {
      Atomics.store(work.next, 0, parts.length);
      for (const worker of workers) void worker.terminate();
    }
  };
}

function shareOf(worker: Worker, onBytes: (count: number) => void): Promise<Share> {
  return new Promise((resolve, reject) => {
    worker.on("message", (message: number | Share) =>
      typeof message === "number" ? onBytes(message) : resolve(message),
    );
    worker.on("error", (cause) => {
      reject(
        new OperationError(
          "worker_failed",
          `A worker thread failed: ${messageOf(cause)}. Try --jobs 1.`,
          { cause },
        ),
      );
    });
  });
}
