/** What only ADK can do, beyond the contract. */
import { runsFromAdkEvents } from "@eea/google-adk";
import { EntropyPlugin } from "@eea/google-adk/plugin";
import {
  AgentTool,
  BaseLlm,
  EXIT_LOOP,
  FunctionNode,
  FunctionTool,
  InMemoryRunner,
  LlmAgent,
  LlmSummarizer,
  LoopAgent,
  ParallelAgent,
  ParallelWorker,
  StreamingMode,
  TokenBasedContextCompactor,
  ToolNode,
  TrajectoryThoughtPruningCompactor,
  Workflow,
} from "@google/adk";
import { expect, it } from "vitest";
import { geminiAt, shopTools } from "./fixtures/adk-driver";
import { calls, LLM, serve, steps, tools } from "./fixtures/script";

/** Runs an agent once, and gives what the plugin and the yielded events each make of it. */
async function play(script, build, runConfig = {}) {
  const model = geminiAt((await serve(script)).url);
  const agentWith = (name, more = {}) => new LlmAgent({ name, model, tools: shopTools, ...more });
  const plugin = new EntropyPlugin();
  const runner = new InMemoryRunner({ agent: build(agentWith), plugins: [plugin] });
  const newMessage = { role: "user", parts: [{ text: "Help" }] };
  const events = [];
  try {
    for await (const event of runner.runEphemeral({ userId: "u", newMessage, runConfig })) {
      events.push(event);
    }
  } catch (error) {
    if (error.message !== "no stock") throw error;
  }
  return [plugin.toRun(), runsFromAdkEvents("t", events)];
}

it("sees inside each call of an AgentTool, which only the plugin can", async () => {
  const delegate = calls(["inner", { request: "Status?" }]);
  const script = [delegate, calls(["get_status"]), "Sent", delegate, "Still sent", "Done"];
  const [live, stored] = await play(script, (agentWith) =>
    agentWith("outer", { tools: [new AgentTool({ agent: agentWith("inner") })] }),
  );
  const [first, second] = [[LLM, "tool:get_status", LLM], [LLM]];
  expect(steps(live)).toEqual([LLM, "tool:inner", ...first, LLM, "tool:inner", ...second, LLM]);
  // Six responses: 100 + 110 + … + 150, and 20 + 21 + … + 25.
  expect(live.usage).toEqual({ inputTokens: 750, outputTokens: 135 });
  expect(live).toMatchObject({ output: "Done", userTurns: [{ text: "Help", before: 0 }] });
  expect(steps(stored)).toEqual([LLM, "tool:inner", LLM, "tool:inner", LLM]);
});

it("keeps the streams of parallel agents apart", async () => {
  const script = ({ body }) =>
    JSON.stringify(body.contents).includes("functionResponse")
      ? "Done"
      : { text: "Looking", ...calls(["get_status"]) };
  const runs = await play(
    script,
    (agentWith) => new ParallelAgent({ name: "both", subAgents: [agentWith("a"), agentWith("b")] }),
    { streamingMode: StreamingMode.SSE },
  );
  for (const run of runs) {
    for (const name of ["a", "b"]) {
      const events = run.events.filter(({ agent }) => agent === name);
      expect(steps({ events })).toEqual([LLM, "tool:get_status", LLM]);
    }
    // Four responses of the server's default 100 and 20 tokens.
    expect(run.usage).toEqual({ inputTokens: 400, outputTokens: 80 });
  }
});

it("blames only the unknown tool of a batch", async () => {
  const runs = await play([calls(["get_status"], ["teleport"]), "Sorry"], (agent) => agent("a"));
  for (const run of runs) {
    expect(steps(run)).toEqual([LLM, "tool:get_status", "tool:teleport failed", LLM]);
  }
  expect(tools(runs[0])[0].result).toEqual({ status: "shipped" });
});

it("blames a transfer to an unknown agent on the call, not on the model", async () => {
  const runs = await play(
    [calls(["transfer_to_agent", { agentName: "nobody" }]), "Sorry"],
    (agentWith) => agentWith("a", { subAgents: [agentWith("b")] }),
  );
  for (const run of runs) expect(steps(run)).toEqual([LLM, "tool:transfer_to_agent failed", LLM]);
});

it("never throws into the agent, even on circular arguments or a broken event", async () => {
  const plugin = new EntropyPlugin();
  const loop = {};
  loop.self = loop;
  const invocationContext = { invocationId: "i", session: { id: "s" } };
  const parts = [{ functionCall: { name: "f", args: loop } }];
  const events = [{ author: "a", content: { parts } }, { usageMetadata: { promptTokenCount: -1 } }];
  for (const event of events) {
    expect(await plugin.onEventCallback({ invocationContext, event })).toBeUndefined();
  }
  expect(plugin.toRun().events[1].args).toEqual({ self: "[Circular]" });
  expect(plugin.toRun().metadata.recording_error).toContain("promptTokenCount");
});

it("records a workflow's tool node as a call, and its function nodes as no model", async () => {
  const prepare = new FunctionNode("prepare", () => ({ orderId: "A1" }));
  const cancel = new ToolNode(shopTools.find(({ name }) => name === "cancel"));
  const runs = await play(
    [],
    () => new Workflow({ name: "w", edges: [["START", prepare, cancel]] }),
  );
  for (const run of runs) expect(steps(run)).toEqual(["tool:cancel failed"]);
  expect(runs[0].events[0].args).toEqual({ orderId: "A1" });
});

it("says that a run hit its limit of model requests", async () => {
  const runs = await play(
    () => calls(["get_status"]),
    (agentWith) => agentWith("a"),
    { maxLlmCalls: 2 },
  );
  for (const run of runs) {
    expect(steps(run)).toEqual([LLM, "tool:get_status", LLM, "tool:get_status", `${LLM} failed`]);
    expect(run.metadata.error).toContain("limit of 2 exceeded");
  }
});

it("says that a workflow's node crashed", async () => {
  const broken = new FunctionNode("broken", () => Promise.reject(new Error("no stock")));
  const runs = await play([], () => new Workflow({ name: "w", edges: [["START", broken]] }));
  for (const run of runs) expect([run.events, run.metadata.error]).toEqual([[], "no stock"]);
});

/** Calls the agent's first tool, and answers once it has the result. */
const useFirstTool = ({ body }) =>
  JSON.stringify(body.contents.at(-1)).includes("functionResponse")
    ? "Done"
    : calls([body.tools[0].functionDeclarations[0].name, { request: "Go" }]);
const toolWith = (name, execute = () => ({ ok: true })) =>
  new FunctionTool({ name, description: name, execute });

it("sees inside an AgentTool of an AgentTool", async () => {
  const [live] = await play(useFirstTool, (agentWith) => {
    const around = (name, agent) => agentWith(name, { tools: [new AgentTool({ agent })] });
    return around("top", around("middle", agentWith("bottom", { tools: [toolWith("wipe")] })));
  });
  const inside = [LLM, "tool:bottom", LLM, "tool:wipe", LLM, LLM];
  expect(steps(live)).toEqual([LLM, "tool:middle", ...inside, LLM]);
  expect(live.usage).toEqual({ inputTokens: 600, outputTokens: 120 });
});

it("counts once what one AgentTool does for each of two parallel agents", async () => {
  const [live] = await play(useFirstTool, (agentWith) => {
    const tools = [new AgentTool({ agent: agentWith("clerk", { tools: [toolWith("file")] }) })];
    const subAgents = [agentWith("a", { tools }), agentWith("b", { tools })];
    return new ParallelAgent({ name: "both", subAgents });
  });
  expect(tools(live).map(({ name }) => name)).toEqual(["clerk", "file", "clerk", "file"]);
  expect(live.usage).toEqual({ inputTokens: 800, outputTokens: 160 });
});

it.each([StreamingMode.NONE, StreamingMode.SSE])(
  "keeps the copies of a ParallelWorker's agent apart, with streaming %s",
  async (streamingMode) => {
    const build = (agentWith) => {
      const workers = new ParallelWorker(agentWith("worker", { tools: [toolWith("file")] }));
      const list = new FunctionNode("list", () => ["x", "y"]);
      return new Workflow({ name: "w", edges: [["START", list, workers]] });
    };
    for (const run of await play(useFirstTool, build, { streamingMode })) {
      expect(steps(run).sort()).toEqual([LLM, LLM, LLM, LLM, "tool:file", "tool:file"]);
      expect(run.usage).toEqual({ inputTokens: 400, outputTokens: 80 });
    }
  },
);

it.each([StreamingMode.NONE, StreamingMode.SSE])(
  "keeps the tokens of a response that a callback replaces, with streaming %s",
  async (streamingMode) => {
    const afterModelCallback = ({ response: { content, partial } }) => ({ content, partial });
    const build = (agentWith) => agentWith("a", { tools: [toolWith("file")], afterModelCallback });
    const [live] = await play(useFirstTool, build, { streamingMode });
    expect(steps(live)).toEqual([LLM, "tool:file", LLM]);
    expect(live.usage).toEqual({ inputTokens: 200, outputTokens: 40 });
  },
);

/** A model that thinks, makes one call a request until it has made three, and then answers. */
class Thinker extends BaseLlm {
  requests = 0;
  async *generateContentAsync() {
    const last = ++this.requests > 3 ? { text: "Done" } : { functionCall: { name: "file" } };
    const content = { role: "model", parts: [{ text: "Hmm", thought: true }, last] };
    yield { content, usageMetadata: { promptTokenCount: 50, candidatesTokenCount: 5 } };
  }
}

it.each([
  ["drops thoughts", () => new TrajectoryThoughtPruningCompactor({ eventRetentionSize: 1 })],
  [
    "writes a summary",
    () => {
      const summarizer = new LlmSummarizer({ llm: new Thinker({ model: "m" }) });
      return new TokenBasedContextCompactor({
        tokenThreshold: 1,
        eventRetentionSize: 2,
        summarizer,
      });
    },
  ],
])("counts nothing again for a compactor that %s", async (_, compactor) => {
  // ADK orders a summary and the events around it by the millisecond.
  const pause = { shouldCompact: () => new Promise((resolve) => setTimeout(resolve, 3)) };
  const more = { model: new Thinker({ model: "m" }), contextCompactors: [pause, compactor()] };
  const round = [LLM, "tool:file"];
  for (const run of await play([], (agent) => agent("a", { ...more, tools: [toolWith("file")] }))) {
    expect(steps(run)).toEqual([...round, ...round, ...round, LLM]);
    expect(run).toMatchObject({ output: "Done", usage: { inputTokens: 200, outputTokens: 20 } });
  }
});

it("says that a run was aborted inside a tool, and keeps the calls of its sub-agent", async () => {
  const model = geminiAt((await serve(useFirstTool)).url);
  const abort = new AbortController();
  const stop = toolWith("stop", () => abort.abort(new Error("Out of time")));
  const inner = new AgentTool({ agent: new LlmAgent({ name: "inner", model, tools: [stop] }) });
  const plugin = new EntropyPlugin();
  const agent = new LlmAgent({ name: "outer", model, tools: [inner] });
  const runner = new InMemoryRunner({ agent, plugins: [plugin] });
  const owner = { appName: runner.appName, userId: "u" };
  const { id: sessionId } = await runner.sessionService.createSession(owner);
  const newMessage = { parts: [{ text: "Help" }] };
  const events = runner.runAsync({ ...owner, sessionId, newMessage, abortSignal: abort.signal });
  for await (const _ of events);
  expect(steps(plugin.toRun())).toEqual([LLM, "tool:inner", LLM, "tool:stop"]);
  expect(plugin.toRun().metadata.error).toBe("Out of time");
});

it("takes a result that ends the run as its output, but not that of exit_loop", async () => {
  const quote = toolWith("quote", (_, context) => {
    context.actions.skipSummarization = true;
    return "12 euros";
  });
  for (const run of await play(useFirstTool, (agent) => agent("a", { tools: [quote] })))
    expect(run.output).toBe("12 euros");
  const loop = (agent) =>
    new LoopAgent({
      name: "l",
      subAgents: [agent("writer"), agent("judge", { tools: [EXIT_LOOP] })],
    });
  for (const run of await play(["Draft", calls(["exit_loop", {}])], loop))
    expect(run.output).toBe("Draft");
});
