/** `eea FILE --queue`: a job for each range of a large file, or for a batch of small files. */

import { realpath, stat } from "node:fs/promises";
import { resolve, sep } from "node:path";
import { invalidOption, OperationError, parseWith } from "@eea/core/internal/errors";
import { mergePacked } from "@eea/core/internal/summary";
import { digestJson } from "@eea/runtime";
import type { EvaluateFilesOptions } from "@eea/traces";
import {
  type Evaluation,
  evaluateWith,
  hasPipe,
  type JobResult,
  limitIdentities,
  type Part,
  type PartReader,
  type PartResult,
  readOnThread,
} from "@eea/traces/internal";
import pLimit from "p-limit";
import * as z from "zod";
import { queueName } from "./presence";
import { type Choose, type Submitter, withSubmitter } from "./submitter";

export const TRACE_QUEUE: string = queueName("traces");

/** The split depends on the input alone, so that a second attempt has the same jobs. */
const JOBS_WANTED = 64;
const [SMALLEST_JOB, LARGEST_JOB] = [2 ** 20, 2 ** 26];
const JOBS_IN_FLIGHT = 256;

/** `evaluateFiles`, read by the workers of a queue. They must see the files at the same paths. */
export function evaluateOnQueue(
  url: string,
  paths: readonly string[],
  options: EvaluateFilesOptions,
): Promise<Evaluation> {
  const choose: Choose = (offers) =>
    offers.find(({ queue }) => queue === TRACE_QUEUE) ?? {
      lacking: "that reads files. Start one with `eea worker --queue URL --allow-dir DIR`.",
    };
  return withSubmitter(url, choose, (submitter) =>
    evaluateWith(paths, options, {
      chooseWorkers(sources) {
        if (hasPipe(sources)) {
          throw invalidOption("Workers can't read a pipe. With --queue, name files.");
        }
        const bytes = sources.reduce((sum, { size = 0 }) => sum + size, 0);
        const partBytes = Math.min(
          LARGEST_JOB,
          Math.max(SMALLEST_JOB, Math.ceil(bytes / JOBS_WANTED)),
        );
        return { partBytes, execute: onQueue(submitter, partBytes) };
      },
    }),
  );
}

function onQueue(submitter: Submitter, jobBytes: number): PartReader {
  return async ({ parts, settings, summary, onBytes }) => {
    const limit = pLimit(JOBS_IN_FLIGHT);
    const running = batches(parts, jobBytes).map((batch) =>
      limit(async () => {
        const job = {
          settings,
          parts: batch.map((part) => ({ ...part, location: resolve(part.path) })),
        };
        // A file that has changed makes a new job, rather than finding the result of its old content.
        const changed = await Promise.all(
          batch.map(async ({ path }) => (await stat(path)).mtimeMs),
        );
        const done = await submitter.run<JobResult>({
          id: digestJson([job, changed]),
          name: nameBatch(batch),
          data: job,
        });
        mergePacked(summary, done.summary);
        onBytes(batch.reduce((sum, part) => sum + countBytes(part), 0));
        return done.results.map(([, result]) => result);
      }),
    );
    // Awaited in order, so that the earliest bad record is the one reported.
    for (const job of running) job.catch(() => {});
    const results: PartResult[] = [];
    const trim = limitIdentities();
    for (const job of running) {
      for (const result of await job) results.push(trim(result));
      if ("error" in (results.at(-1) as PartResult)) break;
    }
    return results;
  };
}

function batches(parts: readonly Part[], jobBytes: number): Part[][] {
  const all: Part[][] = [];
  let room = 0;
  for (const part of parts) {
    if (countBytes(part) > room || all.length === 0) {
      all.push([]);
      room = jobBytes;
    }
    all.at(-1)?.push(part);
    room -= countBytes(part);
  }
  return all;
}

function nameBatch([first, ...others]: Part[]): string {
  const range = first?.range ? ` from byte ${first.range[0]}` : "";
  return `${first?.path}${range}${others.length > 0 ? ` and ${others.length} more` : ""}`;
}

function countBytes({ range, size = 0 }: Part): number {
  return range ? range[1] - range[0] : size;
}

/**
 * The worker's side. A job names files, but only those inside `folders` are read.
 *
 * @param folders Real paths, with no links in them.
 */
export async function runTraceJob(data: unknown, folders: readonly string[]): Promise<JobResult> {
  const text = z.string().optional();
  const label = z.object({
    isPicked: z.boolean().optional(),
    success: z.boolean().optional(),
    cost: z.number().optional(),
    taskId: text,
    runId: text,
  });
  const schema = z.object({
    // A setting that this worker doesn't know would change the result, so it is refused.
    settings: z.strictObject({
      where: z.array(z.string()).optional(),
      errorPatterns: z.array(z.string()).optional(),
      from: text,
      taskKey: text,
      by: text,
      skipInvalid: z.boolean().optional(),
      withoutText: z.boolean().optional(),
      labels: z.array(z.tuple([z.string(), label])).optional(),
    }),
    parts: z.array(
      z.object({
        path: z.string(),
        location: z.string(),
        size: z.int(),
        format: text,
        isOptional: z.boolean().optional(),
        copiedResponses: z.int().min(0).optional(),
        subagentFiles: z.int().min(0).optional(),
        range: z.tuple([z.int().min(0), z.int().min(0)]).optional(),
      }),
    ),
  });
  const { parts, settings } = parseWith(schema, data, "The trace job", "invalid_job");
  for (const part of parts) part.location = await admit(part, folders);
  // Parsing on this thread could keep the job's lock from being renewed.
  return readOnThread(parts, settings);
}

async function admit(
  { location, size }: { location: string; size: number },
  folders: readonly string[],
): Promise<string> {
  const real = await realpath(location).catch(() => "");
  // One message for both causes, so that a job can't learn what exists outside the folders.
  if (!folders.some((folder) => real.startsWith(folder.endsWith(sep) ? folder : folder + sep))) {
    throw new OperationError(
      "not_allowed",
      `${location} is missing there, or outside its --allow-dir.`,
    );
  }
  const stats = await stat(real);
  if (!stats.isFile() || stats.size !== size) {
    throw new OperationError(
      "file_differs",
      `${location} is not the file that was submitted: its size differs. Is it still being written?`,
    );
  }
  return real;
}
