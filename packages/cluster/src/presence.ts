/**
 * Which workers are alive, and what each offers. A worker renews its entry in a sorted set, whose
 * scores are times on the server's clock, so the machines' own clocks need not agree.
 */
import { randomUUID } from "node:crypto";
import type { Redis } from "ioredis";
import { version } from "../package.json";

const KEY = "eea:workers";
const RENEW_MS = 1000;
const LIFETIME_MS = 8000;

/** What identifies a worker's agent. The command may hold a secret, so only its digest is here. */
export interface AgentOffer {
  name: string;
  commandDigest: string;
  model?: string;
  judge?: string;
  isSandboxed: boolean;
}

export interface Offer {
  /** The BullMQ queue that the worker takes these jobs from. */
  queue: string;
  /** Absent for trace jobs. */
  agent?: AgentOffer;
}

/** One kind of job that a worker takes. */
export interface Service {
  offer: Offer;
  description: string;
  run(data: unknown): Promise<unknown>;
  close?(): void;
}

/** Queues are named for the release, since figures from different releases must not be merged. */
export function queueName(job: string): string {
  return `${job}-${version}`;
}

/** Keeps the offers listed until the returned function is called. */
export async function announce(
  redis: Redis,
  offers: readonly Offer[],
): Promise<() => Promise<void>> {
  const entry = JSON.stringify({ id: randomUUID(), version, offers });
  const renew = async (): Promise<void> => {
    const now = await serverTime(redis);
    await redis
      .multi()
      .zadd(KEY, now + LIFETIME_MS, entry)
      .zremrangebyscore(KEY, "-inf", now)
      .exec();
  };
  await renew();
  // While the server is down this fails, and the worker's own connection reports that.
  const timer = setInterval(() => redis.status === "ready" && renew().catch(() => {}), RENEW_MS);
  return async () => {
    clearInterval(timer);
    if (redis.status === "ready") await redis.zrem(KEY, entry);
  };
}

/** What the live workers of this release offer, and the other releases that workers run. */
export async function liveOffers(
  redis: Redis,
): Promise<{ offers: Offer[]; otherVersions: string[] }> {
  const entries = await redis.zrangebyscore(KEY, await serverTime(redis), "+inf");
  const workers = entries.map((entry): { version: string; offers: Offer[] } => JSON.parse(entry));
  return {
    offers: workers.filter((worker) => worker.version === version).flatMap(({ offers }) => offers),
    otherVersions: [...new Set(workers.map((worker) => worker.version))].filter(
      (other) => other !== version,
    ),
  };
}

async function serverTime(redis: Redis): Promise<number> {
  const [seconds, microseconds] = await redis.time();
  return Number(seconds) * 1000 + Math.floor(Number(microseconds) / 1000);
}
