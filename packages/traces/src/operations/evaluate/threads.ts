import { availableParallelism } from "node:os";
import type { Worker } from "node:worker_threads";
import { isInputError, isOperationError } from "@eea/core";
import { OperationError, toMessage } from "@eea/core/internal/errors";
import { mergePacked } from "@eea/core/internal/summary";
import { outOfMemory } from "../../bytes/memory";
import { hasPipe, type Part, type Source } from "../../bytes/sources";
import { BUCKETS, type Bucket } from "../../runs/pieces/bucket-writer";
import { workerUrl } from "../../worker-url";
import type { JobResult, JobSettings, PartReader, PartResult } from "./job";
import type { Workers } from "./summarize-on-workers";
import {
  type Finished,
  type PartsRead,
  type SharedWork,
  takeBuckets,
  takeParts,
} from "./take-parts";

/** Starting a thread takes about as long as reading this much. */
const BYTES_PER_THREAD = 16 * 2 ** 20;
const PARTS_PER_THREAD = 16;

/** Threads for some files, unless one is enough or a pipe is among them. */
export function threadsFor(sources: readonly Source[], jobs?: number): Workers | undefined {
  if (hasPipe(sources)) return undefined;
  const bytes = sources.reduce((sum, { size = 0 }) => sum + size, 0);
  const threads = jobs ?? Math.min(availableParallelism(), Math.floor(bytes / BYTES_PER_THREAD));
  if (threads < 2) return undefined;
  return { execute: onThreads(threads), partBytes: Math.ceil(bytes / threads / PARTS_PER_THREAD) };
}

/** Reads on this thread and on up to `count − 1` others. Then they all assemble the pieces. */
function onThreads(count: number): PartReader {
  return async ({ parts, settings, summary, spillFile, onBytes }) => {
    const work = { ...workOn(parts, settings), spill: spillFile.state };
    const workers = Array.from({ length: Math.min(count, parts.length) - 1 }, () =>
      startThread(work),
    );
    try {
      const reads = await Promise.all([
        takeParts(work, summary, onBytes),
        ...workers.map((worker) => awaitReply<PartsRead>(worker, onBytes)),
      ]);
      const results: PartResult[] = [];
      for (const [index, result] of reads.flatMap((read) => read.results)) results[index] = result;
      if (results.some((result) => "error" in result)) return results;

      const buckets = Array.from({ length: BUCKETS }, (_, index) =>
        reads.flatMap((read) => read.buckets[index] ?? []),
      );
      const replies = workers.map((worker) => finish(worker, buckets));
      const [own, ...others] = await Promise.all([
        (async () => takeBuckets(work, buckets, summary))(),
        ...replies,
      ]);
      for (const done of others) mergePacked(summary, done.summary);
      return [...results, own, ...others.map(({ assembled }) => assembled)];
    } finally {
      Atomics.store(work.next, 0, parts.length);
      // The spill file is closed next, and no thread may write to its descriptor after that.
      await Promise.all(workers.map((worker) => worker.terminate()));
    }
  };
}

/** Reads all the parts on one other thread, for a caller whose own event loop must stay free. */
export async function readOnThread(parts: Part[], settings: JobSettings): Promise<JobResult> {
  const worker = startThread(workOn(parts, settings));
  const { results } = await awaitReply<PartsRead>(worker);
  return { results, summary: (await finish(worker, [])).summary };
}

function workOn(parts: Part[], settings: JobSettings): SharedWork {
  return { parts, settings, next: new Int32Array(new SharedArrayBuffer(8)) };
}

export function startThread(workerData: object): Worker {
  // Most input is too small for threads, and shouldn't wait for their module to load.
  const { Worker } = process.getBuiltinModule("node:worker_threads");
  return new Worker(workerUrl(), {
    workerData,
    // Flags of the parent, such as --input-type or a loader, don't suit the worker.
    execArgv: [],
    // The spill file outlives the thread that happened to open it.
    trackUnmanagedFds: false,
  });
}

function finish(worker: Worker, buckets: Bucket[]): Promise<Finished> {
  worker.postMessage(buckets);
  return awaitReply(worker);
}

/** A worker's next message, other than the counts of bytes that it has read. */
function awaitReply<Reply>(worker: Worker, onBytes?: (count: number) => void): Promise<Reply> {
  return new Promise((resolve, reject) => {
    worker.on("message", (message: number | Reply) =>
      typeof message === "number" ? onBytes?.(message) : resolve(message),
    );
    worker.on("error", (cause) => reject(explainThreadError(cause)));
  });
}

export function explainThreadError(cause: unknown): Error {
  if (isInputError(cause) || isOperationError(cause)) return cause;
  if ((cause as NodeJS.ErrnoException).code === "ERR_WORKER_OUT_OF_MEMORY") return outOfMemory();
  const message = `A worker thread failed: ${toMessage(cause)}. Try --jobs 1.`;
  return new OperationError("worker_failed", message, { cause });
}
