import { randomBytes, randomUUID } from "node:crypto";
import { once } from "node:events";
import type { IncomingMessage, Server } from "node:http";
import type { AddressInfo } from "node:net";
import { unzipSync } from "node:zlib";
import type { AgentRun } from "@eea/core";
import { InputError, toMessage } from "@eea/core/internal/errors";
import { readSpanRecords, SpanCollector, type SpanRecord } from "@eea/traces/internal";
import { getStreamAsBuffer, MaxBufferError } from "get-stream";
import type { TrialId } from "../trials/trial";
import { Inbox } from "./inbox";
import { Preload, tracingEnvironment } from "./tracing-environment";

// An import would read every export, and so load Node's WebSocket client, which takes 20 ms.
const { createServer } = process.getBuiltinModule("node:http");

const MIB = 2 ** 20;
/** Both count the bytes before and after they are decompressed. */
const LARGEST_REQUEST = 32 * MIB;
const LARGEST_TRIAL = 256 * MIB;
const TOO_LARGE = `spans over ${LARGEST_REQUEST / MIB} MiB a request or ${LARGEST_TRIAL / MIB} MiB a trial`;

/** A secret path to which one process sends its spans. */
export interface Address {
  endpoint: string;
  environment(): NodeJS.ProcessEnv;
  /** The inbox of the process's next trial. */
  openInbox(id: TrialId): Inbox;
  close(): void;
}

interface Sender {
  inbox?: Inbox | undefined;
  /** Its latest trials, the last one first. */
  trials: TrialId[];
}

/**
 * Takes OTLP over HTTP on loopback. A process that the runner starts sends to a secret path of its own.
 * A server sends to `/v1/traces`, and its spans find their trial by their trace id.
 */
export class OtlpReceiver {
  readonly #port: number;
  readonly #bySecret = new Map<string, Sender>();
  readonly #byTrace = new Map<string, Inbox>();
  readonly #requests = new Set<Promise<number>>();
  readonly #server: Server = createServer(async (request, response) => {
    const routed = this.#route(request);
    this.#requests.add(routed);
    const status = await routed;
    this.#requests.delete(routed);
    const isJson = isJsonRequest(request);
    response.writeHead(status, {
      "content-type": isJson ? "application/json" : "application/x-protobuf",
    });
    response.end(isJson ? "{}" : "");
  });
  /** The calls that no trial could take, by the trial that most likely made them. */
  readonly #strays = new Map<TrialId, SpanCollector>();
  #latestServed: TrialId | undefined;
  #preload: Preload | undefined;
  #listening: Promise<string> | undefined;

  /** @param port By default, any that is free. */
  constructor(port = 0) {
    this.#port = port;
  }

  async openAddress(): Promise<Address> {
    const secret = randomUUID();
    const endpoint = `${await this.#listen()}/${secret}`;
    const sender: Sender = { trials: [] };
    this.#bySecret.set(secret, sender);
    return {
      endpoint,
      environment: () => {
        this.#preload ??= new Preload();
        return tracingEnvironment(endpoint, this.#preload);
      },
      openInbox: (id) => {
        sender.trials = [id, ...sender.trials.slice(0, 1)];
        sender.inbox = new Inbox(() => this.#settle(() => delete sender.inbox));
        return sender.inbox;
      },
      close: () => this.#bySecret.delete(secret),
    };
  }

  /** An inbox for the spans of one trace, with the W3C header that makes a server continue that trace. */
  async openTrace(id: TrialId): Promise<{ inbox: Inbox; traceparent: string }> {
    if (this.#port !== 0) await this.#listen();
    const [traceId, parentId] = [16, 8].map((bytes) => randomBytes(bytes).toString("hex")) as [
      string,
      string,
    ];
    const inbox = new Inbox(() => this.#settle(() => this.#byTrace.delete(traceId)), parentId);
    this.#byTrace.set(traceId, inbox);
    this.#latestServed = id;
    return { inbox, traceparent: `00-${traceId}-${parentId}-01` };
  }

  /** Calls that came after their trial had ended, or in a trace that is no trial's. */
  findStrayCalls(): AgentRun[] {
    return Array.from(this.#strays, ([{ variant: agent, taskId, trial }, spans]) => {
      return { agent, taskId, trial, events: spans.toRun()?.events ?? [] };
    });
  }

  close(): void {
    this.#preload?.remove();
    this.#server.close();
    this.#server.closeAllConnections();
  }

  #listen(): Promise<string> {
    this.#listening ??= once(this.#server.listen(this.#port, "127.0.0.1"), "listening").then(
      () => `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`,
      (cause) => {
        const message = `Can't listen for spans on port ${this.#port}: ${toMessage(cause)}. Stop what uses it, or choose another otlpPort.`;
        throw new InputError("invalid_config", message, { cause });
      },
    );
    return this.#listening;
  }

  async #settle(then: () => unknown): Promise<void> {
    await Promise.all(this.#requests);
    then();
  }

  /** Gives the HTTP status. */
  async #route(request: IncomingMessage): Promise<number> {
    const [, secret, path = ""] = /^(?:\/([\da-f-]{36}))?(.*)$/.exec(request.url ?? "") ?? [];
    const sender = secret === undefined ? undefined : this.#bySecret.get(secret);
    if (secret !== undefined && sender === undefined) return 404;
    if (request.method !== "POST") return 405;
    const signal = /^\/+v1\/(traces|logs|metrics)$/.exec(path)?.[1];
    // An exporter would retry or complain if its metrics failed.
    if (signal === "metrics") return 200;
    if (signal && (sender || this.#port !== 0))
      return this.#take(request, signal as "traces" | "logs", sender);
    if (!path.endsWith("/logs")) this.#blame(sender, "spans were posted to a wrong path");
    return 404;
  }

  async #take(
    request: IncomingMessage,
    signal: "traces" | "logs",
    sender: Sender | undefined,
  ): Promise<number> {
    try {
      let body = await getStreamAsBuffer(request, { maxBuffer: LARGEST_REQUEST });
      if (/^(gzip|deflate)$/i.test(request.headers["content-encoding"] ?? ""))
        body = unzipSync(body, { maxOutputLength: LARGEST_REQUEST });
      const records = await readSpanRecords(
        body,
        isJsonRequest(request) ? "json" : "protobuf",
        signal,
      );
      for (const record of records) {
        const inbox = sender ? sender.inbox : this.#byTrace.get(record.traceId.toLowerCase());
        const isLate = sender !== undefined && sender.trials.length > 1 && inbox?.isBefore(record);
        if (inbox === undefined || isLate) {
          this.#keepStray(record, sender ? sender.trials[isLate ? 1 : 0] : this.#latestServed);
          continue;
        }
        inbox.bytes += body.length / records.length;
        if (inbox.bytes > LARGEST_TRIAL) inbox.problem ??= TOO_LARGE;
        else inbox.add(record);
      }
      return 200;
    } catch (error) {
      const isTooLarge = error instanceof MaxBufferError || error instanceof RangeError;
      this.#blame(sender, isTooLarge ? TOO_LARGE : `refused spans: ${toMessage(error)}`);
      return isTooLarge ? 413 : 400;
    }
  }

  #keepStray(record: SpanRecord, id: TrialId | undefined): void {
    if (id === undefined || record.part.spans[0]?.kind !== "tool") return;
    const spans = this.#strays.get(id) ?? new SpanCollector();
    this.#strays.set(id, spans);
    spans.addRecord(record);
  }

  /** A request without a secret may have held the spans of any trial. */
  #blame(sender: Sender | undefined, problem: string): void {
    const senders = sender ? [sender] : [...this.#bySecret.values()];
    for (const inbox of [
      ...senders.map(({ inbox }) => inbox),
      ...(sender ? [] : this.#byTrace.values()),
    ])
      if (inbox) inbox.problem ??= problem;
  }
}

function isJsonRequest({ headers }: IncomingMessage): boolean {
  return headers["content-type"]?.startsWith("application/json") ?? false;
}
