/** Runs together with their JSON, for a caller that both examines and stores them. */
import { on } from "node:events";
import type { MessagePort } from "node:worker_threads";
import type { AgentRun, Warning } from "@eea/core";
import { checkMemory } from "../../bytes/memory";
import { fingerprints } from "../../runs/labels/fingerprints";
import { createRunInput, type Needs } from "../../runs/open-runs";
import { checkOptions, type ReadOptions, type ReadProgress } from "../../runs/options";
import { type Input, keepsFingerprints, prepare } from "../../runs/settings";
import { explainThreadError, startThread, threadsFor } from "../evaluate/threads";

export interface RunBatch {
  runs: AgentRun[];
  /** The same runs as JSON Lines. */
  lines: string;
  /**
   * One for each run, if they were asked for. They are slow to make, so they are left out if no run
   * is labelled and a new `Fingerprinter` can make the same ones later from all the runs in turn.
   */
  fingerprints: (string | undefined)[];
}

/** What the thread is given. */
interface BatchWork {
  input: Input;
  needs: Needs;
  /** In shared memory: how many characters are sent and not yet taken. */
  waiting: Int32Array;
}

type Message = Omit<RunBatch, "runs"> | { progress: ReadProgress } | { warning: Warning } | null;

/** A batch ends once it has this many characters. */
const BATCH_LENGTH = 50_000;
/** The thread pauses once this many characters wait. More would cost memory and save no time. */
const MOST_WAITING = 1_000_000;

/**
 * Checks the options and finds the files. Large input is then read on another thread, which leaves
 * this one only the parsing of each batch.
 */
export async function openBatches(
  paths: readonly string[],
  options: ReadOptions,
  { jobs, ...needs }: Needs & { jobs?: number },
): Promise<AsyncGenerator<RunBatch>> {
  checkOptions(options, {}, "readRuns options");
  const input = await prepare(paths, options);
  if (needs.withFingerprints?.length === 0 && keepsFingerprints(input))
    needs.withFingerprints = undefined;
  return (threadsFor(input.sources, jobs) ? receiveBatches : readBatches)(input, options, needs);
}

async function* readBatches(
  input: Input,
  options: ReadOptions,
  needs: Needs,
): AsyncGenerator<RunBatch> {
  const [runs, lines] = [[] as AgentRun[], [] as string[]];
  let length = 0;
  const take = (): RunBatch => {
    length = 0;
    const names = runs.map((run) => fingerprints.get(run));
    return { runs: runs.splice(0), lines: lines.splice(0).join("\n"), fingerprints: names };
  };
  for await (const run of createRunInput(input, options, needs).read()) {
    const line = JSON.stringify(run);
    runs.push(run);
    lines.push(line);
    length += line.length;
    if (length >= BATCH_LENGTH) yield take();
  }
  if (runs.length > 0) yield take();
}

/** The other thread's side. */
export async function sendBatches(
  { input, needs, waiting }: BatchWork,
  port: MessagePort,
): Promise<void> {
  const send = (message: Message): void => port.postMessage(message);
  const options: ReadOptions = {
    onProgress: (progress) => send({ progress }),
    onWarning: (warning) => send({ warning }),
  };
  for await (const { runs: _runs, ...batch } of readBatches(input, options, needs)) {
    const count = Atomics.add(waiting, 0, batch.lines.length) + batch.lines.length;
    send(batch);
    if (count >= MOST_WAITING) Atomics.wait(waiting, 0, count);
  }
  send(null);
}

async function* receiveBatches(
  input: Input,
  options: ReadOptions,
  needs: Needs,
): AsyncGenerator<RunBatch> {
  const waiting = new Int32Array(new SharedArrayBuffer(4));
  const thread = startThread({ input, needs, waiting } satisfies BatchWork);
  try {
    for await (const [message] of on(thread, "message") as AsyncIterable<[Message]>) {
      if (message === null) return;
      if ("progress" in message) options.onProgress?.(message.progress);
      else if ("warning" in message) options.onWarning?.(message.warning);
      else {
        const { length } = message.lines;
        // Waking the thread is slow, so it waits until there is room for several batches.
        if (Atomics.sub(waiting, 0, length) - length <= MOST_WAITING / 2)
          Atomics.notify(waiting, 0);
        checkMemory(length);
        yield { ...message, runs: message.lines.split("\n").map((line) => JSON.parse(line)) };
      }
    }
  } catch (error) {
    throw explainThreadError(error);
  } finally {
    await thread.terminate();
  }
}
