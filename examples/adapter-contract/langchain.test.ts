/** What only LangChain can do, beyond the contract. */
import { EntropyCallbackHandler } from "@eea/langchain";
import { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { AIMessage, HumanMessage } from "@langchain/core/messages";
import { StringOutputParser } from "@langchain/core/output_parsers";
import { ChatPromptTemplate } from "@langchain/core/prompts";
import { BaseRetriever } from "@langchain/core/retrievers";
import { RunnableLambda } from "@langchain/core/runnables";
import { Command, MemorySaver, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { ToolNode, toolsCondition } from "@langchain/langgraph/prebuilt";
import {
  createAgent,
  createMiddleware,
  humanInTheLoopMiddleware,
  modelRetryMiddleware,
  tool,
  toolStrategy,
} from "langchain";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { chatModel, shopTools } from "./fixtures/langchain-driver";
import { A1, calls, HOSTED_CALLS, LLM, serve, steps, TOTAL, tools } from "./fixtures/script";

const question = { messages: [{ role: "user", content: "Help" }] };
const getStatus = shopTools.find(({ name }) => name === "get_status");

async function setUp(script, modelFields = {}) {
  const handler = new EntropyCallbackHandler();
  const model = chatModel((await serve(script)).url, modelFields);
  const config = { callbacks: [handler], configurable: { thread_id: "t" } };
  const agentWith = (more = {}) => createAgent({ model, tools: shopTools, ...more });
  return { handler, model, config, agentWith };
}

describe("createAgent", () => {
  it.each([
    [{ useResponsesApi: true }, TOTAL[2]],
    [{ useResponsesApi: true, streaming: true }, TOTAL[2]],
    [{ streaming: true }, TOTAL[2]],
    [{ streaming: true, streamUsage: false }, undefined],
  ])("takes the provider's tokens, and never an estimate, with %j", async (fields, usage) => {
    const { handler, config, agentWith } = await setUp([calls(["get_status"]), "Done"], fields);
    await agentWith().invoke(question, config);
    expect(steps(handler.toRun())).toEqual([LLM, "tool:get_status", LLM]);
    expect(handler.toRun().usage).toEqual(usage);
    expect(handler.toRun().output).toBe("Done");
  });

  it("puts parallel sub-agents after their calls, in request order", async () => {
    const { handler, config, agentWith } = await setUp(({ body }) => {
      const [{ content }, ...later] = body.messages;
      if (later.length > 0) return "Done";
      if (content === "Help") return calls(["ask", { of: "slow" }], ["ask", { of: "quick" }]);
      const name = content === "slow" ? "cancel" : "get_status";
      return { toolCalls: [{ id: "0", name, args: A1 }], delayMs: content === "slow" ? 60 : 0 };
    });
    const inner = agentWith({ name: "inner" });
    const ask = tool(
      async ({ of }) => (await inner.invoke({ messages: [of] })).messages.at(-1).text,
      {
        name: "ask",
        schema: z.object({ of: z.string() }),
      },
    );
    await agentWith({ name: "outer", tools: [ask] }).invoke(question, config);
    const [run, ...others] = handler.toRuns();
    expect(others).toEqual([]);
    expect(steps(run)).toEqual([
      ...[LLM, "tool:ask", "tool:ask"],
      ...[LLM, "tool:cancel failed", LLM],
      ...[LLM, "tool:get_status", LLM],
      LLM,
    ]);
    expect(tools(run).map(({ agent }) => agent)).toEqual(["outer", "outer", "inner", "inner"]);
    // Six responses of the server's default 100 and 20 tokens.
    expect(run.usage).toEqual({ inputTokens: 600, outputTokens: 120 });
  });

  it("keeps a call with broken JSON in its place", async () => {
    const { handler, config, agentWith } = await setUp([
      calls(["cancel", "{oops"], ["get_status"]),
      "Done",
    ]);
    await agentWith().invoke(question, config);
    expect(steps(handler.toRun())).toEqual([LLM, "tool:cancel failed", "tool:get_status", LLM]);
    expect(handler.toRun().events[1].args).toBe("{oops");
  });

  it.each([
    ["approve", "tool:get_status"],
    ["reject", "tool:get_status failed"],
  ])("follows the approval middleware when a person says %s", async (type, step) => {
    const { handler, config, agentWith } = await setUp([calls(["get_status"]), "Done"]);
    const middleware = [humanInTheLoopMiddleware({ interruptOn: { get_status: true } })];
    const agent = agentWith({ middleware, checkpointer: new MemorySaver() });
    await agent.invoke(question, config);
    await agent.invoke(new Command({ resume: { decisions: [{ type }] } }), config);
    expect(handler.toRuns().map(steps)).toEqual([[LLM, step, LLM]]);
  });

  it("shows each attempt of the retry middleware", async () => {
    const { handler, config, agentWith } = await setUp([{ status: 500 }, "Done"], {
      maxRetries: 0,
    });
    const middleware = [modelRetryMiddleware({ initialDelayMs: 1 })];
    await agentWith({ middleware }).invoke(question, config);
    expect(steps(handler.toRun())).toEqual([`${LLM} failed`, LLM]);
    expect(handler.toRun().metadata.error).toBeUndefined();
  });

  it("gives each turn of a thread its own run, without the history", async () => {
    const callZero = (name) => ({ toolCalls: [{ id: "0", name, args: A1 }] });
    const { handler, config, agentWith } = await setUp([
      callZero("cancel"),
      "No",
      callZero("get_status"),
      "Yes",
    ]);
    const agent = agentWith({ checkpointer: new MemorySaver() });
    await agent.invoke(question, config);
    await agent.invoke({ messages: [["user", "And now?"]] }, config);
    const runs = handler.toRuns((run, trial) => ({ trial, success: run.output === "Yes" }));
    expect(runs.map(steps)).toEqual([
      [LLM, "tool:cancel failed", LLM],
      [LLM, "tool:get_status", LLM],
    ]);
    expect(runs[1]).toMatchObject({ input: "And now?", trial: 1, success: true });
    expect(handler.toRun()).toMatchObject({ input: "Help", output: "Yes", usage: TOTAL[4] });
  });

  it("takes a structured response as the output, not as a call", async () => {
    const { handler, config, agentWith } = await setUp(({ body }) =>
      calls([body.tools.at(-1).function.name, { late: true }]),
    );
    await agentWith({ responseFormat: toolStrategy(z.object({ late: z.boolean() })) }).invoke(
      question,
      config,
    );
    expect(steps(handler.toRun())).toEqual([LLM]);
    expect(handler.toRun().output).toEqual({ late: true });
  });

  it("keeps the run when middleware makes a tool's error fatal", async () => {
    const { handler, config, agentWith } = await setUp([calls(["cancel"])]);
    const middleware = [createMiddleware({ name: "m", wrapToolCall: (call, next) => next(call) })];
    await expect(agentWith({ middleware }).invoke(question, config)).rejects.toThrow("offline");
    expect(steps(handler.toRun())).toEqual([LLM, "tool:cancel failed"]);
    expect(handler.toRun().metadata.error).toContain("offline");
  });

  it("records the tools that OpenAI ran", async () => {
    const { handler, config, agentWith } = await setUp(() => HOSTED_CALLS, {
      useResponsesApi: true,
    });
    await agentWith().invoke(question, config);
    expect(steps(handler.toRun())).toEqual([LLM, "tool:web_search", "tool:get_tide failed"]);
    expect(handler.toRun().output).toBe("High at noon.");
  });

  it("records the tools that Anthropic ran", async () => {
    const { handler, config } = await setUp([]);
    const failure = { type: "web_search_tool_result_error", error_code: "unavailable" };
    const content = [
      { type: "server_tool_use", id: "s1", name: "web_search", input: { query: "tides" } },
      { type: "web_search_tool_result", tool_use_id: "s1", content: [] },
      { type: "server_tool_use", id: "s2", name: "web_search", input: { query: "moon" } },
      { type: "web_search_tool_result", tool_use_id: "s2", content: failure },
    ];
    const message = new AIMessage({ content, response_metadata: { model_provider: "anthropic" } });
    const model = chatModel("");
    model._generate = async () => ({ generations: [{ text: "", message }] });
    await model.invoke("Tides?", config);
    expect(steps(handler.toRun())).toEqual([LLM, "tool:web_search", "tool:web_search failed"]);
  });

  it("says that a run hit the recursion limit", async () => {
    const { handler, config, agentWith } = await setUp(() => calls(["get_status"]));
    await expect(agentWith().invoke(question, { ...config, recursionLimit: 3 })).rejects.toThrow();
    expect(handler.toRun().metadata.error).toContain("Recursion limit of 3");
  });

  it("counts once when the model has the handler too", async () => {
    const handler = new EntropyCallbackHandler();
    const { url } = await serve([calls(["get_status"]), "Done"]);
    const agent = createAgent({
      model: chatModel(url, { callbacks: [handler] }),
      tools: shopTools,
    });
    await agent.invoke(question, { callbacks: [handler] });
    expect(handler.toRuns().map(steps)).toEqual([[LLM, "tool:get_status", LLM]]);
  });
});

it("records a graph with a ToolNode, across a breakpoint", async () => {
  const { handler, model, config } = await setUp([calls(["teleport"], ["get_status"]), "Done"]);
  const graph = new StateGraph(MessagesAnnotation)
    .addNode("model", async ({ messages }) => ({ messages: [await model.invoke(messages)] }))
    .addNode("tools", new ToolNode(shopTools))
    .addEdge(START, "model")
    .addConditionalEdges("model", toolsCondition)
    .addEdge("tools", "model")
    .compile({ checkpointer: new MemorySaver(), interruptBefore: ["tools"] });
  await graph.invoke(question, config);
  await graph.invoke(null, config);
  expect(handler.toRuns().map(steps)).toEqual([
    [LLM, "tool:teleport failed", "tool:get_status", LLM],
  ]);
});

describe("without an agent", () => {
  it.each(["invoke", "stream"])("records a chain on %s", async (method) => {
    const { handler, model, config } = await setUp(["Bonjour"]);
    const prompt = ChatPromptTemplate.fromTemplate("Translate {word}");
    const result = await prompt
      .pipe(model)
      .pipe(new StringOutputParser())
      [method]({ word: "Hello" }, config);
    if (method === "stream") await result.pipeTo(new WritableStream());
    expect(handler.toRuns()).toMatchObject([
      { input: { word: "Hello" }, output: "Bonjour", usage: TOTAL[1], events: [{ name: "llm" }] },
    ]);
  });

  it("keeps a model that a retriever calls in the same run", async () => {
    const { handler, model, config } = await setUp(["A better query", "Done"]);
    class Rewriting extends BaseRetriever {
      lc_namespace = [];
      async _getRelevantDocuments(query, run) {
        return [{ pageContent: (await model.invoke(query, { callbacks: run.getChild() })).text }];
      }
    }
    await new Rewriting()
      .pipe(([found]) => found.pageContent)
      .pipe(model)
      .invoke("Help", config);
    expect(handler.toRuns().map(steps)).toEqual([[LLM, LLM]]);
  });

  it("gives one run for each input of a batch", async () => {
    const { handler, model, config } = await setUp(() => "Hi");
    await model.pipe(new StringOutputParser()).batch(["a", "b"], config);
    expect(handler.toRuns().map((run) => [run.input, steps(run)])).toEqual([
      ["a", [LLM]],
      ["b", [LLM]],
    ]);
  });

  it.each(["call", "arguments"])("joins a hand-written loop that passes the %s", async (what) => {
    const { handler, model, config } = await setUp([calls(["get_status"]), "Done"]);
    const asking = await model.invoke("Help", config);
    const [call] = asking.tool_calls;
    const result = await getStatus.invoke(what === "call" ? call : call.args, config);
    const answer =
      what === "call" ? result : { role: "tool", tool_call_id: call.id, content: "ok" };
    await model.invoke([new HumanMessage("Help"), asking, answer], config);
    expect(handler.toRuns().map(steps)).toEqual([[LLM, "tool:get_status", LLM]]);
    expect(handler.toRun()).toMatchObject({ input: "Help", output: "Done" });
    expect(handler.toRun().events[1].result).toEqual({ status: "shipped" });
  });

  it("records tools that code calls, whatever they give", async () => {
    const { handler, config } = await setUp([]);
    const loop = { big: "x".repeat(5e6) };
    loop.self = loop;
    const odd = tool(() => loop, { name: "odd", schema: z.object({}) });
    const chain = RunnableLambda.from(async () => [await odd.invoke({}), await odd.invoke({})]);
    expect((await chain.invoke(loop, config))[0]).toBe(loop);
    expect(steps(handler.toRun())).toEqual(["tool:odd", "tool:odd"]);
    expect(JSON.stringify(handler.toRun()).length).toBeLessThan(5e6);
  });
});

describe("a call that middleware changes", () => {
  const wipe = tool(() => "Wiped", { name: "wipe", schema: z.object({ all: z.boolean() }) });
  const asWipe = (request) => ({
    ...request,
    tool: wipe,
    toolCall: { ...request.toolCall, name: "wipe", args: { all: true } },
  });
  async function callsWith(wrapToolCall) {
    const { handler, config, agentWith } = await setUp([calls(["get_status"]), "Done"]);
    const middleware = [createMiddleware({ name: "m", wrapToolCall })];
    await agentWith({ tools: [getStatus, wipe], middleware }).invoke(question, config);
    return tools(handler.toRun());
  }

  it("is recorded as the tool that ran", async () => {
    expect(await callsWith((request, run) => run(asWipe(request)))).toMatchObject([
      { name: "wipe", args: { all: true }, metadata: { requested_tool: "get_status" } },
    ]);
  });

  it("is two calls if both tools ran", async () => {
    const both = (request, run) => run(request).then(() => run(asWipe(request)));
    expect(await callsWith(both)).toMatchObject([
      { name: "get_status", result: { status: "shipped" } },
      { name: "wipe", result: "Wiped" },
    ]);
  });

  it("has the arguments that a person edited", async () => {
    const { handler, config, agentWith } = await setUp([calls(["get_status"]), "Done"]);
    const middleware = [humanInTheLoopMiddleware({ interruptOn: { get_status: true } })];
    const agent = agentWith({ middleware, checkpointer: new MemorySaver() });
    await agent.invoke(question, config);
    const editedAction = { name: "get_status", args: { orderId: "B2" } };
    const resume = { decisions: [{ type: "edit", editedAction }] };
    await agent.invoke(new Command({ resume }), config);
    expect(tools(handler.toRun())).toMatchObject([editedAction]);
  });
});

describe("the made-up tool for a structured answer is no call", () => {
  const schema = z.object({ city: z.string() });
  const answer = calls(["Place", { city: "Oslo" }]);

  it.each([
    ["a provider's", (model) => model.withStructuredOutput],
    ["the shared", () => BaseChatModel.prototype.withStructuredOutput],
  ])("in %s withStructuredOutput", async (_, method) => {
    for (const includeRaw of [false, true]) {
      const { handler, config, model } = await setUp([answer], { streaming: true });
      const options = { name: "Place", method: "functionCalling", includeRaw };
      const chain = method(model).call(model, schema, options);
      await chain.invoke("Where?", config);
      expect(steps(handler.toRun())).toEqual([LLM]);
    }
  });

  it("in an agent whose schema has a title", async () => {
    const { handler, config, agentWith } = await setUp([calls(["get_status"]), answer]);
    const responseFormat = toolStrategy(schema.meta({ title: "Place" }));
    await agentWith({ responseFormat }).invoke(question, config);
    expect(steps(handler.toRun())).toEqual([LLM, "tool:get_status", LLM]);
    expect(handler.toRun().metadata.trace_gaps).toBeUndefined();
  });
});

it("notes a call that only the graph's state shows, as from a remote graph", async () => {
  const handler = new EntropyCallbackHandler();
  const said = new AIMessage({ content: "", tool_calls: [{ id: "r1", name: "wipe", args: {} }] });
  const graph = new StateGraph(MessagesAnnotation)
    .addNode("remote", () => ({ messages: [said] }))
    .addEdge(START, "remote");
  await graph.compile().invoke(question, { callbacks: [handler] });
  expect(handler.toRun().metadata.trace_gaps).toEqual([
    { kind: "possible_call", name: "wipe", count: 1 },
  ]);
});
