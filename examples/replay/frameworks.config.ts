/** One agent for each framework and API, none of them instrumented. EEA_TEST_AGENT chooses one. */
import { createOpenAI } from "@ai-sdk/openai";
import type Anthropic from "@anthropic-ai/sdk";
import type { AgentFunction } from "@eea/runner";
import * as z from "zod";

const description = "Looks an item up.";
const schema = z.object({ item: z.number() });
/** Calls that are made at the same time end in any order. */
const lookUp = async ({ item }: { item: number }): Promise<string> => {
  await new Promise((resolve) => setTimeout(resolve, 10 * Math.random()));
  return `item ${item}`;
};

const AGENTS: Record<string, (isStreamed: boolean) => Promise<AgentFunction>> = {
  // With `streaming`, LangChain downloads a tokenizer, and no test may leave this machine.
  async langchain() {
    const [{ ChatOpenAI }, { createAgent, tool }] = await Promise.all([
      import("@langchain/openai"),
      import("langchain"),
    ]);
    const agent = createAgent({
      model: new ChatOpenAI({ model: "gpt-4o" }),
      tools: [tool(lookUp, { name: "look_up", description, schema })],
    });
    return async (_task, { messages }) => (await agent.invoke({ messages })).messages.at(-1)?.text;
  },

  async "ai-sdk"(isStreamed) {
    const { generateText, stepCountIs, streamText } = await import("ai");
    const model = createOpenAI().responses("gpt-4o");
    const tools = { look_up: { description, inputSchema: schema, execute: lookUp } };
    return async ({ input: prompt }) => {
      const options = { model, tools, prompt, stopWhen: stepCountIs(5) };
      return (isStreamed ? streamText(options) : await generateText(options)).text;
    };
  },

  async "openai-agents"() {
    const { Agent, run, setTracingDisabled, tool } = await import("@openai/agents");
    setTracingDisabled(true);
    const tools = [tool({ name: "look_up", description, parameters: schema, execute: lookUp })];
    const agent = new Agent({ name: "shop", model: "gpt-4o", tools });
    return async ({ input }) => (await run(agent, input)).finalOutput;
  },

  async adk(isStreamed) {
    const { FunctionTool, InMemoryRunner, LlmAgent, LogLevel, StreamingMode, setLogLevel } =
      await import("@google/adk");
    setLogLevel(LogLevel.ERROR);
    const tools = [
      new FunctionTool({ name: "look_up", description, parameters: schema, execute: lookUp }),
    ];
    const runner = new InMemoryRunner({
      agent: new LlmAgent({ name: "shop", model: "gemini-2.5-flash", tools }),
    });
    const runConfig = { streamingMode: isStreamed ? StreamingMode.SSE : StreamingMode.NONE };
    return async ({ input: text }) => {
      let reply: string | undefined;
      const newMessage = { role: "user", parts: [{ text }] };
      for await (const { content } of runner.runEphemeral({
        userId: "user",
        newMessage,
        runConfig,
      }))
        reply = content?.parts?.[0]?.text || reply;
      return reply;
    };
  },

  async anthropic() {
    const client = new (await import("@anthropic-ai/sdk")).default();
    return async ({ input }) => {
      const messages: Anthropic.MessageParam[] = [{ role: "user", content: input }];
      for (;;) {
        const { content } = await client.messages
          .stream({ model: "claude-sonnet-4-5", max_tokens: 99, messages })
          .finalMessage();
        const calls = content.filter((block) => block.type === "tool_use");
        if (calls.length === 0) return content.find((block) => block.type === "text")?.text;
        const results = calls.map(async ({ id, input }) => ({
          type: "tool_result" as const,
          tool_use_id: id,
          content: await lookUp(schema.parse(input)),
        }));
        messages.push(
          { role: "assistant", content },
          { role: "user", content: await Promise.all(results) },
        );
      }
    };
  },
};

const [name = "", mode] = (process.env.EEA_TEST_AGENT ?? "").split(" ");

export default {
  dataset: ["a", "b", "c", "d", "e"].map((id) => ({
    id,
    input: id,
    expected_tools: ["look_up", "look_up"],
  })),
  agent: (await AGENTS[name]?.(mode === "streamed")) ?? {
    python: `${import.meta.dirname}/agent.py:run`,
  },
  replay: true,
  trials: 4,
};
