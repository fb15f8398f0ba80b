/** MCP reports a failure as an ordinary result with `isError`, which most frameworks pass on as a success. */
import { once } from "node:events";
import { createServer } from "node:http";
import { AiSdkRecorder } from "@eea/ai-sdk";
import { runsFromAdkEvents } from "@eea/google-adk";
import { EntropyPlugin } from "@eea/google-adk/plugin";
import { EntropyCallbackHandler } from "@eea/langchain";
import { OpenAIAgentsRecorder } from "@eea/openai-agents";
import { EventRecorder } from "@eea/recorder";
import { InMemoryRunner, LlmAgent, MCPToolset } from "@google/adk";
import { MultiServerMCPClient } from "@langchain/mcp-adapters";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { Agent, getAllMcpTools, MCPServerStreamableHttp, tool } from "@openai/agents";
import { createAgent } from "langchain";
import { afterAll, expect, it, onTestFinished } from "vitest";
import * as z from "zod";
import { geminiAt } from "./fixtures/adk-driver";
import { AI_SDKS, providerAt } from "./fixtures/ai-sdk-driver";
import { chatModel } from "./fixtures/langchain-driver";
import { runnerAt } from "./fixtures/openai-agents-driver";
import { calls, serve, tools } from "./fixtures/script";
import { MODEL } from "./fixtures/shop";

const http = createServer(async (request, response) => {
  if (request.method !== "POST") return void response.writeHead(405).end();
  const server = new McpServer({ name: "depot", version: "1" });
  server.registerTool("weigh", { inputSchema: { crate: z.string() } }, ({ crate }) => {
    if (crate === "stuck") throw new Error("the scale jammed");
    return { content: [{ type: "text", text: "12 kg" }] };
  });
  const transport = new StreamableHTTPServerTransport({ enableJsonResponse: true });
  await server.connect(transport);
  await transport.handleRequest(request, response);
});
await once(http.listen(0, "127.0.0.1"), "listening");
afterAll(() => http.close().closeAllConnections());
const url = `http://127.0.0.1:${http.address().port}/mcp`;
const CRATES = ["stuck", "light"];

async function byHand() {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(new StreamableHTTPClientTransport(new URL(url)));
  onTestFinished(() => client.close());
  const recorder = new EventRecorder();
  const weigh = recorder.wrap("weigh", (args) =>
    client.callTool({ name: "weigh", arguments: args }),
  );
  for (const crate of CRATES) await weigh({ crate });
  return [recorder.toRun()];
}

async function langchain(modelUrl) {
  const client = new MultiServerMCPClient({
    mcpServers: { depot: { url } },
    prefixToolNameWithServerName: false,
  });
  onTestFinished(() => client.close());
  const handler = new EntropyCallbackHandler();
  const agent = createAgent({ model: chatModel(modelUrl), tools: await client.getTools() });
  await agent.invoke({ messages: ["Weigh"] }, { callbacks: [handler] });
  return [handler.toRun()];
}

async function adk(modelUrl) {
  const toolset = new MCPToolset({ type: "StreamableHTTPConnectionParams", url });
  onTestFinished(() => toolset.close());
  const plugin = new EntropyPlugin();
  const agent = new LlmAgent({ name: "a", model: geminiAt(modelUrl), tools: [toolset] });
  const runner = new InMemoryRunner({ agent, plugins: [plugin] });
  const newMessage = { role: "user", parts: [{ text: "Weigh" }] };
  const events = [];
  for await (const event of runner.runEphemeral({ userId: "u", newMessage })) events.push(event);
  return [plugin.toRun(), runsFromAdkEvents("t", events)];
}

const aiSdk = (sdk) => async (modelUrl) => {
  const client = await sdk.createMCPClient({ transport: { type: "http", url } });
  onTestFinished(() => client.close());
  const recorder = new AiSdkRecorder();
  const model = providerAt(sdk, modelUrl).chat(MODEL);
  await recorder.wrap(sdk.generateText)({ model, tools: await client.tools(), prompt: "Weigh" });
  return [recorder.toRun()];
};

const openaiAgents = (attach) => async (modelUrl) => {
  const server = new MCPServerStreamableHttp({ url });
  await server.connect();
  onTestFinished(() => server.close());
  const recorder = new OpenAIAgentsRecorder();
  const agent = new Agent({ name: "a", model: MODEL, ...(await attach([server])) });
  await recorder.record(() => runnerAt(modelUrl).run(agent, "Weigh"));
  return [recorder.toRun()];
};

it.each([
  ["EventRecorder", byHand],
  ["LangChain", langchain],
  ["ADK", adk],
  ["AI SDK 6", aiSdk(AI_SDKS[6])],
  ["AI SDK 7", aiSdk(AI_SDKS[7])],
  ["OpenAI Agents, given the server", openaiAgents((mcpServers) => ({ mcpServers }))],
  [
    "OpenAI Agents, given its tools",
    openaiAgents(async (it) => ({ tools: await getAllMcpTools(it) })),
  ],
])("%s records a real server's failing tool as a failed call", async (_, play) => {
  const model = await serve([calls(...CRATES.map((crate) => ["weigh", { crate }])), "Done"]);
  for (const run of await play(model.url)) {
    const [stuck, light, ...others] = tools(run);
    expect(stuck).toMatchObject({
      name: "weigh",
      error: expect.stringContaining("the scale jammed"),
    });
    expect([stuck.result, light.error, others]).toEqual([undefined, undefined, []]);
    expect(JSON.stringify(light.result)).toContain("12 kg");
  }
});

it("OpenAI Agents doesn't blame a tool that recovers from a server's failure", async () => {
  const model = await serve([calls(["estimate"]), "Done"]);
  const estimate = (server) =>
    tool({
      name: "estimate",
      description: "",
      parameters: z.object({ orderId: z.string() }),
      execute: () => server.callTool("weigh", { crate: "stuck" }).then(() => "about 10 kg"),
    });
  const [run] = await openaiAgents((servers) => ({ tools: servers.map(estimate) }))(model.url);
  expect(tools(run)).toMatchObject([{ result: "about 10 kg" }]);
});
