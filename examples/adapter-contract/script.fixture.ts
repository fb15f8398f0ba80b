/** Short ways to script the model server, and to read the run that came of it. */
import type { AgentEvent, AgentRun } from "@eea/core";
import {
  type ModelServer,
  type Reply,
  type Script,
  startModelServer,
} from "@eea/tooling/model-server";
import { onTestFinished } from "vitest";

export const A1 = { orderId: "A1" };
export const LLM = "llm:llm";

/** The sums, by hand, of the tokens that {@link serve} gives so many responses. */
export const TOTAL = {
  1: { inputTokens: 100, outputTokens: 20 },
  2: { inputTokens: 210, outputTokens: 41 },
  3: { inputTokens: 330, outputTokens: 63 },
  4: { inputTokens: 460, outputTokens: 86 },
};

/** In a list, response n reads 100 + 10n tokens and writes 20 + n, of which 4 are reasoning. */
export async function serve(script: Script): Promise<ModelServer> {
  const metered = (reply: Reply, n: number): Reply => ({
    ...(typeof reply === "string" ? { text: reply } : reply),
    usage: { inputTokens: 100 + 10 * n, outputTokens: 20 + n, reasoningTokens: 4 },
  });
  const server = await startModelServer(
    typeof script === "function" ? script : script.map(metered),
  );
  onTestFinished(server.close);
  return server;
}

export function calls(...list: [name: string, args?: unknown][]): Reply {
  return { toolCalls: list.map(([name, args = A1]) => ({ name, args })) };
}

/** A whole response of OpenAI's Responses API, for items that the server can't script. */
export function scriptResponse(...output: object[]): Reply {
  const usage = { input_tokens: 100, output_tokens: 20, total_tokens: 120 };
  const head = { id: "resp", object: "response", created_at: 0, model: "m", status: "completed" };
  return { status: 200, body: { ...head, output, usage } };
}

/** OpenAI runs a search and a failing MCP tool, and then answers. */
export const HOSTED_CALLS: Reply = scriptResponse(
  { type: "mcp_list_tools", id: "ls", server_label: "sea", tools: [] },
  {
    type: "web_search_call",
    id: "ws",
    status: "completed",
    action: { type: "search", query: "tides" },
  },
  {
    type: "mcp_call",
    id: "mc",
    server_label: "sea",
    name: "get_tide",
    arguments: '{"port":"Lima"}',
    status: "failed",
    error: "no such port",
  },
  {
    type: "message",
    id: "msg",
    role: "assistant",
    status: "completed",
    content: [{ type: "output_text", text: "High at noon.", annotations: [] }],
  },
);

export function steps(run: AgentRun): string[] {
  return run.events.map(({ kind, name, error }) => `${kind}:${name}${error ? " failed" : ""}`);
}

export function tools(run: AgentRun): AgentEvent[] {
  return run.events.filter((event) => event.kind === "tool");
}
