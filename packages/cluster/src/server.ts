import { invalidOption, OperationError, toMessage } from "@eea/core/internal/errors";
import { Redis } from "ioredis";

const CONNECT_TIMEOUT_MS = 5000;
/** How long a submitter waits for a server that is down, as during a restart. */
const OUTAGE_MS = 15_000;

/** The Valkey or Redis server behind a queue. Nothing that it returns holds the URL's password. */
export class Server {
  /** The URL without its credentials and query, safe to print. */
  readonly address: string;
  readonly #url: URL;
  readonly #connections: Redis[] = [];

  constructor(url: string) {
    const parsed = URL.canParse(url) ? new URL(url.replace(/^valkey/, "redis")) : undefined;
    // A URL that is malformed may have its password anywhere, so the message repeats none of it.
    if (
      !parsed?.hostname ||
      !/^rediss?:$/.test(parsed.protocol) ||
      !/^\/?\d*$/.test(parsed.pathname) ||
      /@/.test(parsed.search + parsed.hash) ||
      !isEscaped(parsed.password)
    ) {
      throw invalidOption(
        "--queue takes a URL such as redis://HOST:6379 or rediss://USER:PASSWORD@HOST:6379/0, with special characters in the password percent-encoded.",
      );
    }
    this.#url = parsed;
    this.address = `${parsed.protocol}//${parsed.host}${parsed.pathname}`;
  }

  /**
   * A connection that is up. The first attempt must succeed. After that a worker's connection waits
   * for the server as long as it takes, and a submitter's commands fail after a short outage.
   */
  async connect(role: "worker" | "submitter"): Promise<Redis> {
    let isEstablished = false;
    const redis = new Redis(this.#url.href, {
      lazyConnect: true,
      connectTimeout: CONNECT_TIMEOUT_MS,
      commandTimeout: role === "worker" ? undefined : OUTAGE_MS,
      maxRetriesPerRequest: null,
      retryStrategy: () => (isEstablished ? 500 : null),
    });
    this.#connections.push(redis);
    // `connect` only says that the connection closed. The reason comes as an event.
    const failure = new Promise<never>((_, reject) => {
      redis.on("error", reject);
      setTimeout(() => reject(new Error("it does not answer")), CONNECT_TIMEOUT_MS).unref();
    });
    try {
      await Promise.race([failure, redis.connect()]);
    } catch (error) {
      throw this.failure(error);
    }
    isEstablished = true;
    return redis;
  }

  /** The error for a command that failed. It has no `cause`: ioredis puts a command's arguments there. */
  failure(error: unknown): OperationError {
    const reason =
      toMessage(error) || (error as NodeJS.ErrnoException).code || "the connection failed";
    const secrets = [
      this.#url.password,
      decodeURIComponent(this.#url.password),
      this.#url.searchParams.get("password"),
    ];
    const safe = secrets.reduce<string>(
      (text, secret) => (secret ? text.replaceAll(secret, "***") : text),
      reason,
    );
    return new OperationError(
      "queue_unreachable",
      `Can't use the queue at ${this.address}: ${safe}`,
    );
  }

  close(): void {
    for (const redis of this.#connections) if (redis.status !== "end") redis.disconnect();
  }
}

function isEscaped(password: string): boolean {
  return !/%(?![\da-f]{2})/i.test(password);
}
