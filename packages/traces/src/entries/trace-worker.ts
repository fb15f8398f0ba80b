/** The program of a worker thread. */
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { RunSummary } from "@eea/core";
import { packSummary } from "@eea/core/internal/summary";
import {
  type Finished,
  type SharedWork,
  takeBuckets,
  takeParts,
} from "../operations/evaluate/take-parts";
import { sendBatches } from "../operations/review/read-batches";
import type { Bucket } from "../runs/pieces/bucket-writer";

const port = parentPort as MessagePort;
await ("parts" in workerData ? summarize(workerData) : sendBatches(workerData, port));

/**
 * A share of `evaluateFiles`. It posts the bytes that it reads, and then what it has read. It is sent
 * the buckets of all threads, assembles its share of them, and posts its summary.
 */
async function summarize(work: SharedWork): Promise<void> {
  const summary = new RunSummary({ by: work.settings.by });
  port.postMessage(await takeParts(work, summary, (count) => port.postMessage(count)));
  port.once("message", (buckets: Bucket[]) => {
    const assembled = takeBuckets(work, buckets, summary);
    port.postMessage({ summary: packSummary(summary), assembled } satisfies Finished);
  });
}
