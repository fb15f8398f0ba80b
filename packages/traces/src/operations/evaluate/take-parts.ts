import type { RunSummary } from "@eea/core";
import { addParsedRun } from "@eea/core/internal/summary";
import type { Part } from "../../bytes/sources";
import { SpillFile } from "../../bytes/spill-file";
import type { Bucket } from "../../runs/pieces/bucket-writer";
import { PieceStore, type Waiting } from "../../runs/pieces/piece-store";
import { RunCollector } from "../../runs/run-collector";
import {
  type JobResult,
  type JobSettings,
  limitIdentities,
  type PartResult,
  summarizePart,
} from "./job";

/** What every thread is given. */
export interface SharedWork {
  parts: Part[];
  settings: JobSettings;
  /** In shared memory: the index of the next part that nobody has taken, and of the next bucket. */
  next: Int32Array;
  /** The state of the spill file. Without one, pieces are sent back in their parts' results. */
  spill?: BigInt64Array;
}

/** What a thread has read, before any piece is assembled. */
export interface PartsRead {
  results: JobResult["results"];
  buckets: Bucket[];
}

/** A thread's last message. */
export interface Finished {
  summary: JobResult["summary"];
  assembled: PartResult;
}

/** Reads parts until none is left. Threads take them as they go, so that none waits for another. */
export async function takeParts(
  { parts, settings, next, spill }: SharedWork,
  summary: RunSummary,
  onBytes: (count: number) => void,
): Promise<PartsRead> {
  const pieces = spill && new PieceStore({ file: new SpillFile(spill) });
  const results: JobResult["results"] = [];
  const limit = limitIdentities();
  for (let index = Atomics.add(next, 0, 1); index < parts.length; index = Atomics.add(next, 0, 1)) {
    pieces?.beginPart(index);
    const result = await summarizePart(parts[index] as Part, settings, summary, onBytes, pieces);
    results.push([index, limit(result)]);
    // All earlier parts are taken and will be finished, so the earliest error is still found.
    if ("error" in result) Atomics.store(next, 0, parts.length);
  }
  return { results, buckets: pieces?.takeBuckets() ?? [] };
}

/** Assembles whole buckets until none is left, so that their pieces never pass between threads. */
export function takeBuckets(
  { settings, next, spill }: SharedWork,
  buckets: readonly Bucket[],
  summary: RunSummary,
): PartResult {
  const pieces = new PieceStore({ file: new SpillFile(spill) });
  const collector = new RunCollector(settings, (run) => addParsedRun(summary, run), pieces);
  const waiting: Waiting[][] = [];
  const take = (): number => Atomics.add(next, 1, 1);
  for (let index = take(); index < buckets.length; index = take()) {
    waiting.push(pieces.sortOut(buckets[index] as Bucket, (group) => collector.tryGroup(group)));
  }
  const { stats, identities } = collector;
  return { stats, identities: identities.pack(), groups: [], waiting: waiting.flat() };
}
