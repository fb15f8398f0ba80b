import { setTimeout as sleep } from "node:timers/promises";
import { isInputError, isOperationError } from "@eea/core";
import { OperationError } from "@eea/core/internal/errors";
import { Queue } from "bullmq";
import type { Redis } from "ioredis";
import { liveOffers, type Offer } from "./presence";
import { fromReply, type Reply } from "./reply";
import { Server } from "./server";

/** Workers that were started together with the submitter get this long to appear. */
const START_GRACE_MS = 3000;
/** Workers that are all restarting get this long to come back. */
const RETURN_GRACE_MS = 15_000;
const SLOWEST_POLL_MS = 1000;
/** How long a result waits for a submitter that was killed. */
const KEEP_SECONDS = 7 * 24 * 3600;

interface JobSpec {
  id: string;
  /** For the worker's log. */
  name: string;
  data: unknown;
}

/** Chooses among the offers of the live workers, or says what is missing. */
export type Choose = (offers: Offer[]) => Offer | { lacking: string };

/**
 * Runs some work with a way to submit jobs. A job's id names its content, so a submitter that is
 * started again finds the jobs that it submitted before, whether they are waiting, running or done.
 * Delivery is at least once, but an id has one result, so nothing is counted twice.
 */
export async function withSubmitter<Result>(
  url: string,
  choose: Choose,
  work: (submitter: Submitter) => Promise<Result>,
): Promise<Result> {
  const server = new Server(url);
  try {
    const redis = await server.connect("submitter");
    const submitter = new Submitter(server, redis, await findOffer(server, redis, choose));
    try {
      return await work(submitter);
    } finally {
      await submitter.close();
    }
  } finally {
    server.close();
  }
}

async function findOffer(server: Server, redis: Redis, choose: Choose): Promise<Offer> {
  for (const deadline = Date.now() + START_GRACE_MS; ; await sleep(200)) {
    const { offers, otherVersions } = await liveOffers(redis).catch((error) =>
      Promise.reject(server.failure(error)),
    );
    const choice = choose(offers);
    if ("queue" in choice) return choice;
    if (Date.now() < deadline) continue;
    const others =
      otherVersions.length > 0
        ? ` Workers of EEA ${otherVersions.join(", ")} are there, but the releases must match.`
        : "";
    throw new OperationError(
      "no_workers",
      `The queue at ${server.address} has no worker ${choice.lacking}${others}`,
    );
  }
}

export class Submitter {
  readonly offer: Offer;
  readonly #server: Server;
  readonly #redis: Redis;
  readonly #queue: Queue;
  readonly #ids = new Set<string>();
  readonly #stop = new AbortController();
  readonly #watching: Promise<void>;

  constructor(server: Server, redis: Redis, offer: Offer) {
    this.offer = offer;
    this.#server = server;
    this.#redis = redis;
    // The stream of events would hold a second copy of every result.
    this.#queue = new Queue(offer.queue, {
      connection: redis,
      prefix: "eea",
      streams: { events: { maxLen: 1 } },
    });
    // A lost connection also fails the commands that wait for it, and is reported from there.
    this.#queue.on("error", () => {});
    this.#watching = this.#watchWorkers().catch((error) => this.#fail(error));
  }

  /** Submits a job, unless one with this id is there already, and waits for its result. */
  async run<Value>(given: JobSpec, signal?: AbortSignal): Promise<Value> {
    // BullMQ refuses an id that has only digits, as a digest may.
    const job = { ...given, id: `job-${given.id}` };
    this.#ids.add(job.id);
    for (let pause = 20; ; pause = Math.min(pause * 1.5, SLOWEST_POLL_MS)) {
      signal?.throwIfAborted();
      this.#stop.signal.throwIfAborted();
      const reply = await this.#poll<Value>(job).catch((error) => this.#fail(error));
      if (reply) return fromReply(reply);
      await sleep(pause);
    }
  }

  /** Removes this run's jobs. When the queue or its workers failed they stay, for the next attempt. */
  async close(): Promise<void> {
    const isHealthy = !this.#stop.signal.aborted;
    this.#stop.abort();
    await this.#watching;
    // What can't be removed now expires.
    if (isHealthy) await Promise.allSettled([...this.#ids].map((id) => this.#queue.remove(id)));
    await this.#queue.close().catch(() => {});
  }

  async #poll<Value>({ id, name, data }: JobSpec): Promise<Reply<Value> | undefined> {
    const state = await this.#queue.getJobState(id);
    // A job is also unknown after the server lost its data, or another copy of this run removed it.
    if (state === "unknown") {
      const keep = { age: KEEP_SECONDS };
      await this.#queue.add(name, data, { jobId: id, removeOnComplete: keep, removeOnFail: keep });
    }
    const job =
      state === "completed" || state === "failed" ? await this.#queue.getJob(id) : undefined;
    if (job === undefined || state === "completed") return job?.returnvalue ?? undefined;
    return {
      error: {
        code: "worker_failed",
        message: `the job kept losing its worker (${job.failedReason}).`,
        isInput: false,
      },
    };
  }

  async #watchWorkers(): Promise<void> {
    const { signal } = this.#stop;
    for (
      let lastSeen = Date.now();
      !signal.aborted;
      await sleep(SLOWEST_POLL_MS, null, { signal }).catch(() => {})
    ) {
      const { offers } = await liveOffers(this.#redis);
      if (offers.some(({ queue }) => queue === this.offer.queue)) lastSeen = Date.now();
      if (Date.now() - lastSeen > RETURN_GRACE_MS) {
        throw new OperationError(
          "no_workers",
          `The workers at ${this.#server.address} have all stopped. Finished jobs are kept: start a worker and run this again.`,
        );
      }
    }
  }

  #fail(error: unknown): undefined {
    this.#stop.abort(
      isInputError(error) || isOperationError(error) ? error : this.#server.failure(error),
    );
    return undefined;
  }
}
