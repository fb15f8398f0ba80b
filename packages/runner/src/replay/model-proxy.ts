/** How the requests of another process reach their trial's tape. */
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { getStreamAsBuffer } from "get-stream";
import type { Dispatcher } from "undici";
import { isModelPath, readModelRequest } from "./model-request";
import { refuse, type Tape } from "./tape";
import type { Send } from "./watch-reply";

const LARGEST_REQUEST = 2 ** 28;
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
  readonly #baseUrls: ReadonlyMap<string, URL>;
  readonly #bySecret = new Map<string, ProxyAddress>();
  readonly #server = createServer({ keepAliveTimeout: 0 }, (request, response) => {
    // Ending the socket shows the agent a broken connection, as it would have seen it.
    this.#serve(request, response).catch(() => response.socket?.end());
  });
  #started: Promise<{ origin: string; dispatcher: Dispatcher }> | undefined;

  constructor(baseUrls: ReadonlyMap<string, URL>) {
    this.#baseUrls = baseUrls;
  }

  async openAddress(): Promise<ProxyAddress> {
    const { origin } = await this.#start();
    const secret = randomUUID();
    const urls = Array.from(this.#baseUrls, ([name, { pathname }]) => [
      name,
      `${origin}/${secret}/${name}${pathname.replace(/^\/$/, "")}`,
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
    const headers = [...reply.headers].filter(
      ([name]) => !OWN_HEADERS.test(name) && name !== "content-encoding",
    );
    response.writeHead(reply.status, headers.flat());
    if (reply.headers.get("content-type")?.includes("event-stream")) response.flushHeaders();
    for await (const chunk of reply.body ?? []) response.write(chunk);
    response.end();
  }

  async #answer(incoming: IncomingMessage, signal: AbortSignal): Promise<Response> {
    const [, secret = "", name = "", path = ""] =
      /^\/([^/]+)\/(\w+)(\/.*)$/.exec(incoming.url ?? "") ?? [];
    const [address, base] = [this.#bySecret.get(secret), this.#baseUrls.get(name)];
    if (address === undefined || base === undefined) return new Response(null, { status: 404 });
    const { tape } = address;
    // Unlike Anthropic's own clients, the AI SDK expects the version in the base URL.
    const lacksVersion = base.host === "api.anthropic.com" && path.startsWith("/messages");
    const url = new URL(`${base.origin}${lacksVersion ? "/v1" : ""}${path}`);
    for (const [key, value] of base.searchParams) url.searchParams.set(key, value);
    const { method = "GET" } = incoming;
    const sent = Object.entries(incoming.headers)
      .filter(([key]) => !OWN_HEADERS.test(key))
      .map(([key, value]) => [key, String(value)] as [string, string]);
    const body = await getStreamAsBuffer(incoming, { maxBuffer: LARGEST_REQUEST });
    const send: Send = async (signal) => {
      const [{ fetch }, { dispatcher }] = await Promise.all([import("undici"), this.#start()]);
      const init = {
        method,
        headers: sent,
        body: body.length > 0 ? body : undefined,
        signal,
        dispatcher,
      };
      return (await fetch(url, { ...init, redirect: "manual" })) as unknown as Response;
    };
    if (tape === undefined)
      return this.isOffline ? refuse("No provider may be called while offline.") : send(signal);
    const request =
      isModelPath(method, url) &&
      readModelRequest("agent", url, new Headers(sent), body.toString());
    return request ? tape.answer(request, send, signal) : tape.pass(send, signal);
  }
}
