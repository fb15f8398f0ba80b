import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { unzipSync } from "node:zlib";
import type { AgentRun } from "@eea/core";
import { messageOf } from "@eea/core/internal/errors";
import { type Gap, gapFields, readGaps } from "@eea/core/internal/summary";
import { SpanCollector } from "@eea/traces/internal";
import { getStreamAsBuffer, MaxBufferError } from "get-stream";
import { Preload, tracingEnvironment } from "./tracing-environment";

const MIB = 2 ** 20;
/** Both count the bytes before and after they are decompressed. */
const LARGEST_REQUEST = 32 * MIB;
const LARGEST_TRIAL = 256 * MIB;

/** The name of the gap of a trial that sent nothing. */
export const NO_SPANS = "the agent sent no span";

/** Where one trial sends its spans. */
export interface Inbox {
  /** For `OTEL_EXPORTER_OTLP_ENDPOINT`. */
  readonly endpoint: string;
  /** The environment of a process that is to send its spans there. */
  environment(): NodeJS.ProcessEnv;
  /** Takes no more requests, and gives what came. Spans that may be lost are a gap in the run. */
  close(): Promise<AgentRun>;
}

interface Received {
  spans: SpanCollector;
  bytes: number;
  requests: Promise<number>[];
  /** Why some spans were refused. */
  problem?: string;
}

/** Takes OTLP over HTTP on a free loopback port. A secret path tells the trials apart. */
export class OtlpReceiver {
  readonly #open = new Map<string, Received>();
  readonly #server: Server = createServer(async (request, response) => {
    const status = await this.#route(request);
    const isJson = isJsonRequest(request);
    response.writeHead(status, {
      "content-type": isJson ? "application/json" : "application/x-protobuf",
    });
    response.end(isJson ? "{}" : "");
  });
  #preload: Preload | undefined;
  #listening: Promise<unknown> | undefined;

  async openInbox(): Promise<Inbox> {
    this.#listening ??= once(this.#server.listen(0, "127.0.0.1"), "listening");
    await this.#listening;
    const secret = randomUUID();
    const received: Received = { spans: new SpanCollector(), bytes: 0, requests: [] };
    this.#open.set(secret, received);
    const endpoint = `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}/${secret}`;
    return {
      endpoint,
      environment: () => {
        this.#preload ??= new Preload();
        return tracingEnvironment(endpoint, this.#preload);
      },
      close: async () => {
        this.#open.delete(secret);
        await Promise.all(received.requests);
        return toRun(received);
      },
    };
  }

  close(): void {
    this.#preload?.remove();
    this.#server.close();
    this.#server.closeAllConnections();
  }

  /** Gives the HTTP status. */
  async #route(request: IncomingMessage): Promise<number> {
    const [, secret = "", path = ""] = /^\/([\w-]*)(.*)$/.exec(request.url ?? "") ?? [];
    const received = this.#open.get(secret);
    if (request.method !== "POST") return received ? 405 : 404;
    const signal = /^\/+v1\/(traces|logs|metrics)$/.exec(path)?.[1];
    if (received && signal) {
      // An exporter would retry or complain if its metrics failed.
      if (signal === "metrics") return 200;
      const taken = take(request, received, signal as "traces" | "logs");
      received.requests.push(taken);
      return taken;
    }
    // Without its secret, a request may be from any trial. One with an old secret is only late.
    const senders = received ? [received] : secret.length === 36 ? [] : this.#open.values();
    if (!/\/(metrics|logs)$/.test(path))
      for (const sender of senders) sender.problem ??= "spans were posted to a wrong path";
    return 404;
  }
}

async function take(
  request: IncomingMessage,
  received: Received,
  signal: "traces" | "logs",
): Promise<number> {
  try {
    const room = Math.max(1, Math.min(LARGEST_REQUEST, LARGEST_TRIAL - received.bytes));
    let body = await getStreamAsBuffer(request, { maxBuffer: room });
    if (/^(gzip|deflate)$/i.test(request.headers["content-encoding"] ?? ""))
      body = unzipSync(body, { maxOutputLength: room });
    received.bytes += body.length;
    await received.spans.add(body, isJsonRequest(request) ? "json" : "protobuf", signal);
    return 200;
  } catch (error) {
    const isTooLarge = error instanceof MaxBufferError || error instanceof RangeError;
    received.problem ??= isTooLarge
      ? `spans over ${LARGEST_REQUEST / MIB} MiB a request or ${LARGEST_TRIAL / MIB} MiB a trial`
      : `refused spans: ${messageOf(error)}`;
    return isTooLarge ? 413 : 400;
  }
}

function toRun({ spans, problem }: Received): AgentRun {
  const run = spans.toRun() ?? { events: [] };
  const { events, userTurns, usage, cost } = run;
  // The agent's own end says whether it crashed: it may have recovered from a span that failed.
  const { error: _error, task_id_source: _source, ...metadata } = run.metadata ?? {};
  const name = problem ?? (spans.spanCount === 0 ? NO_SPANS : undefined);
  const lost: Gap[] = name ? [{ kind: "possible_call", name }] : [];
  const gaps = gapFields([...readGaps(run), ...lost]);
  return { events, userTurns, usage, cost, metadata: { ...metadata, ...gaps } };
}

function isJsonRequest({ headers }: IncomingMessage): boolean {
  return headers["content-type"]?.startsWith("application/json") ?? false;
}
