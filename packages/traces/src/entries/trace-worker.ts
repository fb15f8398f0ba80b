/**
 * A worker thread of `evaluateFiles`. It posts the bytes that it reads, and then what it has read.
 * It is sent the buckets of all threads, assembles its share of them, and posts its summary.
 */
import { parentPort, workerData } from "node:worker_threads";
import { RunSummary } from "@eea/core";
import { packSummary } from "@eea/core/internal/summary";
import {
  type Finished,
  type SharedWork,
  takeBuckets,
  takeParts,
} from "../operations/evaluate/take-parts";
import type { Bucket } from "../runs/pieces/bucket-writer";

const work: SharedWork = workerData;
const summary = new RunSummary({ by: work.settings.by });
parentPort?.postMessage(await takeParts(work, summary, (count) => parentPort?.postMessage(count)));
parentPort?.once("message", (buckets: Bucket[]) => {
  const assembled = takeBuckets(work, buckets, summary);
  parentPort?.postMessage({ summary: packSummary(summary), assembled } satisfies Finished);
});
