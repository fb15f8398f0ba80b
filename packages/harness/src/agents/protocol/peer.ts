import type { Awaitable } from "./handlers";

export const METHOD_NOT_FOUND = -32601;
export const INVALID_PARAMS = -32602;
const HANDLER_FAILED = -32000;

/** A JSON-RPC error. `fatal` means that every further request would fail too. */
export class RpcError extends Error {
  override readonly name = "RpcError";
  readonly code: number;
  readonly fatal: boolean;

  constructor(code: number, message: string, fatal = false) {
    super(message);
    this.code = code;
    this.fatal = fatal;
  }
}

export interface RpcMessage {
  id?: unknown;
  method?: unknown;
  params?: unknown;
  result?: unknown;
  error?: { code?: unknown; message?: unknown; data?: { fatal?: unknown } | null } | null;
}

interface Pending {
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** One end of JSON-RPC 2.0, which both sends and serves requests. The caller does the I/O. */
export class Peer {
  readonly #send: (line: string) => Awaitable<void>;
  readonly #serve: (method: string, params: unknown) => unknown;
  readonly #pending = new Map<unknown, Pending>();
  #lastId = 0;

  constructor(
    send: (line: string) => Awaitable<void>,
    serve: (method: string, params: unknown) => unknown,
  ) {
    this.#send = send;
    this.#serve = serve;
  }

  request(method: string, params: object): Promise<unknown> {
    const id = ++this.#lastId;
    return new Promise((resolve, reject) => {
      this.#pending.set(id, { resolve, reject });
      void this.#send(encode({ id, method, params }));
    });
  }

  /** Settles the request that a response belongs to, or serves a request and sends its response. */
  async receive({ id, method, params, result, error }: RpcMessage): Promise<void> {
    if (typeof method === "string") {
      const response = await this.#respond(id, method, params);
      if (id !== undefined) await this.#send(response);
      return;
    }
    const pending = this.#pending.get(id);
    this.#pending.delete(id);
    if (error == null) return pending?.resolve(result);
    const message = typeof error.message === "string" ? error.message : JSON.stringify(error);
    pending?.reject(new RpcError(Number(error.code), message, error.data?.fatal === true));
  }

  /** Rejects every open request. */
  fail(error: unknown): void {
    for (const { reject } of this.#pending.values()) reject(error);
    this.#pending.clear();
  }

  async #respond(id: unknown, method: string, params: unknown): Promise<string> {
    try {
      return encode({ id, result: (await this.#serve(method, params ?? {})) ?? {} });
    } catch (thrown) {
      const error = thrown instanceof Error ? thrown : new Error(String(thrown));
      const code = error instanceof RpcError ? error.code : HANDLER_FAILED;
      const data = "fatal" in error && error.fatal === true ? { fatal: true } : undefined;
      return encode({ id, error: { code, message: error.message, data } });
    }
  }
}

/** Some readers of lines, such as Python's `splitlines`, also end one at Unicode's separators. */
function encode(message: RpcMessage): string {
  return JSON.stringify({ jsonrpc: "2.0", ...message })
    .replaceAll("\u2028", "\\u2028")
    .replaceAll("\u2029", "\\u2029");
}
