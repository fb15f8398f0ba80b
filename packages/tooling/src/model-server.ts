/**
 * A model server on loopback that says what a test scripts. It speaks OpenAI's Chat Completions and
 * Responses, Gemini's generateContent and Anthropic's Messages, streamed or not, so that real clients
 * can be tested.
 */
import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { anthropic } from "./model-server-anthropic";
import { gemini } from "./model-server-gemini";
import { openaiChat, openaiResponses } from "./model-server-openai";
import type { Answer, WireFormat } from "./model-server-wire";

export interface LoggedRequest {
  api: keyof typeof FORMATS;
  path: string;
  headers: IncomingHttpHeaders;
  body: Record<string, unknown>;
  model: string;
  stream: boolean;
}

/** An answer that the server spells in the request's own format. */
interface ScriptedAnswer {
  text?: string;
  /** `args` as a string is sent to OpenAI clients as it is, so it can be broken JSON. */
  toolCalls?: { name: string; args?: unknown; id?: string }[];
  /** 100 and 20 by default. */
  usage?: Answer["usage"];
}

/** A string is short for `{ text }`. With `status`, `body` is sent as it is, or as JSON. */
export type Reply =
  | string
  | (ScriptedAnswer & { delayMs?: number })
  | { status: number; headers?: Record<string, string>; body?: unknown; delayMs?: number }
  | { hang: true }
  | { drop: true };

/** The replies in order, or a function that is asked for each. */
export type Script =
  readonly Reply[] | ((request: LoggedRequest, index: number) => Reply | Promise<Reply>);

export interface ModelServer {
  /** The base URL for Gemini and Anthropic clients. OpenAI clients take `${url}/v1`. */
  url: string;
  /** Variables that point every provider's client here, with keys for them. */
  env: Record<string, string>;
  requests: LoggedRequest[];
  /** Also ends the requests that hang. */
  close(): Promise<void>;
}

const FORMATS = {
  "openai-chat": openaiChat,
  "openai-responses": openaiResponses,
  gemini,
  anthropic,
};

const API_BY_ENDPOINT: Record<string, LoggedRequest["api"]> = {
  responses: "openai-responses",
  messages: "anthropic",
};

/** @example const server = await startModelServer(["Hello"]); onTestFinished(server.close); */
export async function startModelServer(script: Script): Promise<ModelServer> {
  const requests: LoggedRequest[] = [];
  const server = createServer(async (incoming, response) => {
    try {
      const body = (await json(incoming)) as LoggedRequest["body"];
      const request = describeRequest(incoming.url ?? "", incoming.headers, body);
      const index = requests.push(request) - 1;
      const reply = typeof script === "function" ? await script(request, index) : script[index];
      if (reply === undefined) throw new Error(`The script has no reply ${index + 1}`);
      await send(response, request, typeof reply === "string" ? { text: reply } : reply, index);
    } catch (error) {
      // No client retries a 400, so a fault in the script shows at once.
      sendWhole(response, 400, { error: { code: 400, message: String(error) } });
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    url,
    env: {
      OPENAI_BASE_URL: `${url}/v1`,
      OPENAI_API_KEY: "scripted",
      GOOGLE_GEMINI_BASE_URL: url,
      GEMINI_API_KEY: "scripted",
      ANTHROPIC_BASE_URL: url,
      ANTHROPIC_API_KEY: "scripted",
    },
    requests,
    async close(): Promise<void> {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}

function describeRequest(
  path: string,
  headers: IncomingHttpHeaders,
  body: LoggedRequest["body"],
): LoggedRequest {
  const [, model, method] = /\/models\/([^:]+):(\w+)/.exec(path) ?? [];
  if (model !== undefined) {
    return { api: "gemini", path, headers, body, model, stream: method !== "generateContent" };
  }
  const api = API_BY_ENDPOINT[path.split("/").at(-1) ?? ""] ?? "openai-chat";
  return { api, path, headers, body, model: String(body.model), stream: body.stream === true };
}

async function send(
  response: ServerResponse,
  request: LoggedRequest,
  reply: Exclude<Reply, string>,
  index: number,
): Promise<void> {
  if ("hang" in reply) return;
  if ("drop" in reply) return void response.destroy();
  if (reply.delayMs) await sleep(reply.delayMs);
  if ("status" in reply) {
    const failure = { error: { code: reply.status, message: "scripted failure" } };
    return sendWhole(response, reply.status, reply.body ?? failure, reply.headers);
  }
  const format: WireFormat = FORMATS[request.api];
  const answer: Answer = {
    id: `reply_${index}`,
    model: request.model,
    text: reply.text ?? "",
    toolCalls: (reply.toolCalls ?? []).map((call, place) => ({
      id: `call_${index}_${place}`,
      args: {},
      ...call,
    })),
    usage: reply.usage ?? { inputTokens: 100, outputTokens: 20 },
  };
  if (!request.stream) return sendWhole(response, 200, format.whole(answer));
  response.writeHead(200, { "content-type": "text/event-stream" });
  for (const chunk of format.chunks(answer, request.body)) {
    if (request.api === "anthropic") response.write(`event: ${(chunk as { type: string }).type}\n`);
    response.write(`data: ${typeof chunk === "string" ? chunk : JSON.stringify(chunk)}\n\n`);
  }
  response.end();
}

function sendWhole(
  response: ServerResponse,
  status: number,
  body: unknown,
  headers: Record<string, string> = {},
): void {
  response.writeHead(status, { "content-type": "application/json", ...headers });
  response.end(typeof body === "string" ? body : JSON.stringify(body));
}
