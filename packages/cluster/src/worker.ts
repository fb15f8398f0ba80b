import { once } from "node:events";
import { realpath, stat } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import type { Model } from "@eea/core";
import { invalidOption } from "@eea/core/internal/errors";
import type { AgentOptions } from "@eea/harness";
import type { Secrets } from "@eea/runner/internal";
import { type Job, Worker } from "bullmq";
import pLimit, { type Limit } from "p-limit";
import { harnessService } from "./harness-jobs";
import { announce, type Service } from "./presence";
import { type Reply, toReply } from "./reply";
import { Server } from "./server";
import { runTraceJob, TRACE_QUEUE } from "./trace-jobs";
import { trialService } from "./trial-jobs";

/**
 * When a worker dies, its job's lock expires after `lockDuration`, and the next check for stalled
 * jobs hands the job to another. BullMQ's defaults take a minute, and fail a job that stalls twice.
 */
const RECOVERY = {
  lockDuration: 6000,
  lockRenewTime: 2000,
  stalledInterval: 1500,
  maxStalledCount: 5,
};

/** How long a stopping worker waits for the server after its last job. */
const STOP_GRACE_MS = 5000;

export interface WorkerOptions {
  /** How many jobs run at once. */
  concurrency: number;
  /** The config whose trials it runs. */
  config?: string;
  /** Learns the config's secrets, for a caller that masks its own output with it. */
  secrets?: Secrets;
  /** The agent for harness jobs. */
  agent?: Omit<AgentOptions, "memory" | "timeoutMs">;
  judge?: Model;
  /** The folders that trace jobs may read. Without any, the worker takes none. */
  allowDirs: readonly string[];
  /** Makes the worker finish its jobs and return. */
  signal: AbortSignal;
  log(message: string): void;
}

/**
 * Takes jobs from a queue until the signal aborts. The caller then ends the process: BullMQ has
 * connections and timers of its own, which outlive a server that was lost while they closed.
 */
export async function runWorker(url: string, options: WorkerOptions): Promise<void> {
  const { concurrency, signal } = options;
  const log = withoutRepeats(options.log);
  const server = new Server(url);
  const services = await createServices(options);
  // Shared by the queues, so that `concurrency` is the number for the whole worker.
  const limit = pLimit(concurrency);
  const stopped = signal.aborted ? Promise.resolve() : once(signal, "abort");

  async function serve(): Promise<void> {
    const connection = await server.connect("worker");
    connection.on("reconnecting", () => log(`Lost ${server.address}. Waiting for it to return.`));
    connection.on("ready", () => log(`${server.address} is back.`));

    const workers = services.map((service) => {
      const take = (job: Job): Promise<unknown> => limit(answer, job, service, log);
      const worker = new Worker(service.offer.queue, take, {
        connection,
        prefix: "eea",
        concurrency,
        ...RECOVERY,
      });
      return worker.on("error", (error) => {
        if (connection.status === "ready") log(server.failure(error).message);
      });
    });
    const offers = services.map(({ offer }) => offer);
    const withdraw = await announce(connection, offers).catch((error) =>
      Promise.reject(server.failure(error)),
    );
    log(
      `Ready at ${server.address} to ${services.map(({ description }) => description).join(" and ")}.`,
    );

    await stopped;
    await Promise.all(workers.map((worker) => worker.close()));
    await withdraw();
  }

  // A worker's commands wait for the server as long as it takes, also those that close it.
  async function giveUpOnServer(): Promise<void> {
    await stopped;
    await idleFor(STOP_GRACE_MS, limit);
    log(`${server.address} does not answer. Any job whose result it lacks will be done again.`);
  }

  try {
    await Promise.race([serve(), giveUpOnServer()]);
  } finally {
    server.close();
    for (const service of services) service.close?.();
  }
}

/** Resolves once no job has run for this long. */
async function idleFor(ms: number, jobs: Limit): Promise<void> {
  for (let lastBusy = Date.now(); Date.now() - lastBusy < ms; await sleep(100)) {
    if (jobs.activeCount > 0) lastBusy = Date.now();
  }
}

async function answer(
  job: Job,
  service: Service,
  log: (message: string) => void,
): Promise<Reply<unknown>> {
  const name = `${job.name} (job ${job.id?.slice(-8)})`;
  log(`Started ${name}.`);
  const reply = await toReply(() => service.run(job.data));
  log("error" in reply ? `Failed ${name}: ${reply.error.message}` : `Finished ${name}.`);
  return reply;
}

async function createServices(options: WorkerOptions): Promise<Service[]> {
  const { config, secrets, agent, judge, allowDirs } = options;
  return [
    ...(config === undefined ? [] : [await trialService(config, secrets)]),
    ...(agent === undefined ? [] : [await harnessService(agent, judge)]),
    ...(allowDirs.length === 0 ? [] : [await traceService(allowDirs)]),
  ];
}

async function traceService(allowDirs: readonly string[]): Promise<Service> {
  const folders = await Promise.all(allowDirs.map(realFolder));
  return {
    offer: { queue: TRACE_QUEUE },
    description: `read ${folders.join(", ")}`,
    run: (data) => runTraceJob(data, folders),
  };
}

async function realFolder(path: string): Promise<string> {
  const stats = await stat(path).catch(() => undefined);
  if (stats?.isDirectory()) return realpath(path);
  throw invalidOption(`--allow-dir ${path} is not a folder.`);
}

/** A lost server is tried again twice a second, which is not worth a line each time. */
function withoutRepeats(log: (message: string) => void): (message: string) => void {
  let last: string | undefined;
  return (message) => {
    if (message !== last) log(message);
    last = message;
  };
}
