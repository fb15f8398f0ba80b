/** How the requests of another process reach their trial's tape. */
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import type { IncomingMessage, ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { pipeline } from "node:stream";
import { createUnzip } from "node:zlib";
import type { Dispatcher } from "undici";
import { readApiKey } from "./api-key";
import type { BaseUrl } from "./base-urls";
import { isModelPath, readProviderRequest } from "./provider-request";
import { type Reply, refuse, type Send } from "./reply";
import type { Tape } from "./tape";

// An import would read every export, and so load Node's WebSocket client, which takes 20 ms.
const { createServer } = process.getBuiltinModule("node:http");

/** They are about one connection or one encoding, and the two sides have different ones. */
const OWN_HEADERS =
  /^(host|connection|keep-alive|expect|upgrade|te|transfer-encoding|content-length|accept-encoding|proxy-.*)$/;

/** One process's way to its providers. */
export interface ProxyAddress {
  /** The base URLs to give it. */
  environment: NodeJS.ProcessEnv;
  /** Its present trial's. Outside a trial, its requests are only forwarded. */
  tape: Tape | undefined;
  close(): void;
}

/** A server on loopback. Each process has a secret path, which leads only to the base URLs that it had. */
export class ModelProxy {
  /** Whether requests outside a trial, such as those of a worker that is starting, are refused. */
  isOffline = false;
  readonly #baseUrls: ReadonlyMap<string, BaseUrl>;
  readonly #bySecret = new Map<string, ProxyAddress>();
  readonly #server = createServer({ keepAliveTimeout: 0 }, (request, response) => {
    // Ending the socket shows the agent a broken connection, as it would have seen it.
    this.#serve(request, response).catch(() => response.socket?.end());
  });
  #started: Promise<{ origin: string; dispatcher: Dispatcher }> | undefined;

  constructor(baseUrls: ReadonlyMap<string, BaseUrl>) {
    this.#baseUrls = baseUrls;
  }

  async openAddress(): Promise<ProxyAddress> {
    const { origin } = await this.#start();
    const secret = randomUUID();
    const urls = Array.from(this.#baseUrls, ([name, { url }]) => [
      name,
      `${origin}/${secret}/${name}${url.pathname.replace(/^\/$/, "")}`,
    ]);
    const address: ProxyAddress = {
      // Without a fixed seed, Python lists a set in another order in each process.
      environment: {
        ...Object.fromEntries(urls),
        PYTHONHASHSEED: process.env.PYTHONHASHSEED || "0",
      },
      tape: undefined,
      close: () => this.#bySecret.delete(secret),
    };
    this.#bySecret.set(secret, address);
    return address;
  }

  async close(): Promise<void> {
    this.#server.close();
    this.#server.closeAllConnections();
    await (await this.#started)?.dispatcher.destroy();
  }

  #start(): Promise<{ origin: string; dispatcher: Dispatcher }> {
    this.#started ??= (async () => {
      const { EnvHttpProxyAgent } = await import("undici");
      await once(this.#server.listen(0, "127.0.0.1"), "listening");
      const { no_proxy, NO_PROXY } = process.env;
      const noProxy =
        (no_proxy ?? NO_PROXY) === "*" ? "*" : `${no_proxy ?? NO_PROXY ?? ""},127.0.0.1,localhost`;
      return {
        origin: `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`,
        // How long to wait for a model is the agent's own choice.
        dispatcher: new EnvHttpProxyAgent({ headersTimeout: 0, bodyTimeout: 0, noProxy }),
      };
    })();
    return this.#started;
  }

  async #serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const gone = new AbortController();
    response.on("close", () => response.writableFinished || gone.abort());
    const reply = await this.#answer(request, gone.signal);
    const headers = Object.entries(reply.headers).filter(([name]) => !OWN_HEADERS.test(name));
    response.writeHead(reply.status, Object.fromEntries(headers));
    if (typeof reply.body === "string") return void response.end(reply.body);
    // What arrives in one turn of the event loop leaves in one write, which wakes the agent only once.
    const { socket } = request;
    const gather = (): void => {
      socket.cork();
      setImmediate(() => socket.uncork());
    };
    gather();
    response.flushHeaders();
    for await (const chunk of reply.body) {
      gather();
      response.write(chunk);
    }
    response.end();
  }

  async #answer(incoming: IncomingMessage, signal: AbortSignal): Promise<Reply> {
    const [, secret = "", name = "", path = ""] =
      /^\/([^/]+)\/(\w+)(\/.*)$/.exec(incoming.url ?? "") ?? [];
    const address = this.#bySecret.get(secret);
    const { url: base, ownKey } = this.#baseUrls.get(name) ?? {};
    if (address === undefined || base === undefined) return { status: 404, headers: {}, body: "" };
    const { tape } = address;
    // Unlike Anthropic's own clients, the AI SDK expects the version in the base URL.
    const lacksVersion = base.host === "api.anthropic.com" && path.startsWith("/messages");
    const url = new URL(`${base.origin}${lacksVersion ? "/v1" : ""}${path}`);
    for (const [key, value] of base.searchParams) url.searchParams.set(key, value);
    const { method = "GET" } = incoming;
    const sent = Object.entries(incoming.headers)
      .filter(([key]) => !OWN_HEADERS.test(key))
      .map(([key, value]) => [key, String(value)] as [string, string]);
    const { key } = readApiKey(url, sent);
    tape?.noteApiKey(key);
    const body = Buffer.concat(await incoming.toArray());
    const send: Send = async (signal) => {
      if (ownKey?.test(key) === false) {
        const problem = `${name} is not set, and the agent's key doesn't look like one for ${url.host}, so its request was not sent there. Set ${name} to the URL that the agent should use.`;
        return tape?.refuse(problem) ?? refuse(problem);
      }
      const { dispatcher } = await this.#start();
      const options = {
        origin: url.origin,
        path: url.pathname + url.search,
        method,
        headers: sent.flat(),
        signal,
      };
      const {
        statusCode: status,
        headers,
        body: stream,
      } = await dispatcher.request({ ...options, body: body.length > 0 ? body : null });
      // No compression was asked for, and some servers use it all the same.
      const { "content-encoding": encoding, ...plain } = headers;
      if (!/^(gzip|deflate)$/.test(String(encoding))) return { status, headers, body: stream };
      return { status, headers: plain, body: pipeline(stream, createUnzip(), () => {}) };
    };
    const request =
      tape && isModelPath(method, url) && readProviderRequest("agent", url, sent, body.toString());
    if (request) return tape.answer(request, send, signal);
    // A provider's other requests, such as for a file, are neither stored nor replayed.
    if (!this.isOffline) return send(signal);
    return (
      tape?.refuseOffline(`A request for ${url.pathname} is never recorded`) ??
      refuse("No provider may be called while offline.")
    );
  }
}
