import type { AgentRun } from "@eea/core";
import { EntropyCallbackHandler } from "@eea/langchain";
import { ChatOpenAI } from "@langchain/openai";
import { createAgent, tool } from "langchain";
import type { PlanRequest } from "./providers";
import { INSTRUCTIONS } from "./tasks";
import { TOOLS } from "./tools";

export async function writePlan(request: PlanRequest): Promise<AgentRun> {
  const { prompt, model, apiKey, maxModelCalls, signal } = request;
  const agent = createAgent({
    model: new ChatOpenAI({ model, apiKey, maxRetries: 2 }),
    systemPrompt: INSTRUCTIONS,
    tools: TOOLS.map(({ run, ...fields }) => tool((args) => run(args), fields)),
  });
  const handler = new EntropyCallbackHandler();
  // A model call and its tools are two steps of the graph.
  const config = { callbacks: [handler], recursionLimit: 2 * maxModelCalls, signal };
  // The handler has the error, along with the events before it.
  await agent.invoke({ messages: [{ role: "user", content: prompt }] }, config).catch((error) => {
    if (handler.toRun().metadata?.error === undefined) throw error;
  });
  return handler.toRun();
}
