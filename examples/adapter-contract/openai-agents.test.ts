/** What only the OpenAI Agents SDK can do, beyond the contract. */
import { setTimeout as sleep } from "node:timers/promises";
import { OpenAIAgentsRecorder } from "@eea/openai-agents";
import {
  Agent,
  applyPatchTool,
  hostedMcpTool,
  RunState,
  setTracingDisabled,
  shellTool,
  tool,
} from "@openai/agents";
import { describe, expect, it, onTestFinished } from "vitest";
import * as z from "zod";
import { runnerAt, shopTools } from "./fixtures/openai-agents-driver";
import { calls, HOSTED_CALLS, LLM, scriptResponse, serve, steps, tools } from "./fixtures/script";
import { MODEL } from "./fixtures/shop";

const agentWith = (name, more = {}) => new Agent({ name, model: MODEL, tools: shopTools, ...more });
const jamming = (more) =>
  tool({
    name: "jam",
    description: "",
    parameters: z.object({}),
    execute: () => Promise.reject(new Error("stuck")),
    ...more,
  });

async function start(script, { stream = false } = {}) {
  const runner = runnerAt((await serve(script)).url);
  const recorder = new OpenAIAgentsRecorder();
  const ask = (agent, input = "Help", options = {}) =>
    recorder.record(async () => {
      const result = await runner.run(agent, input, { ...options, stream });
      await result.completed;
      return result;
    });
  return { runner, recorder, ask };
}

describe.each([false, true])("streaming: %s", (stream) => {
  it("blames an unknown tool that ends the run on its call", async () => {
    const { recorder, ask } = await start([calls(["get_status"], ["teleport"])], { stream });
    await expect(ask(agentWith("a"))).rejects.toThrow("teleport");
    expect(steps(recorder.toRun())).toEqual([LLM, "tool:get_status", "tool:teleport failed"]);
    expect(recorder.toRun().metadata.error).toContain("teleport");
  });

  it("says that a run hit its limit of turns", async () => {
    const { recorder, ask } = await start(() => calls(["get_status"]), { stream });
    await expect(ask(agentWith("a"), "Help", { maxTurns: 2 })).rejects.toThrow("Max turns");
    expect(steps(recorder.toRun())).toEqual([LLM, "tool:get_status", LLM, "tool:get_status"]);
    expect(recorder.toRun().metadata.error).toBe("Max turns (2) exceeded");
  });

  it("keeps a call with broken JSON in its place", async () => {
    const { recorder, ask } = await start([calls(["get_status", "{"], ["get_status"]), "Sorry"], {
      stream,
    });
    await ask(agentWith("a"));
    expect(steps(recorder.toRun())).toEqual([
      LLM,
      "tool:get_status failed",
      "tool:get_status",
      LLM,
    ]);
  });

  it.each([false, true])("sees a failure behind an errorFunction, tracing: %s", async (tracing) => {
    setTracingDisabled(!tracing);
    onTestFinished(() => setTracingDisabled(true));
    const { recorder, ask } = await start([calls(["jam"], ["get_status"]), "Sorry"], { stream });
    await ask(
      agentWith("a", { tools: [jamming({ errorFunction: () => "Try later" }), ...shopTools] }),
    );
    expect(tools(recorder.toRun()).map(({ error }) => error)).toEqual(["Try later", undefined]);
  });

  it("puts parallel sub-agents after their calls, in request order", async () => {
    const script = async ({ body }) => {
      const [{ content }, ...rest] = body.input;
      if (rest.length > 0) return `${content} done`;
      if (content === "Help") return calls(["ask", { input: "slow" }], ["ask", { input: "quick" }]);
      await sleep(content === "slow" ? 30 : 0);
      return calls(["find_order", { customer: content, waitMs: 0 }]);
    };
    const { runner, recorder, ask } = await start(script, { stream });
    const model = await runner.config.modelProvider.getModel("inner-model");
    const inner = agentWith("inner", { model }).asTool({ toolName: "ask", toolDescription: "" });
    await ask(agentWith("outer", { tools: [inner] }));
    const [run, ...others] = recorder.toRuns();
    expect(others).toEqual([]);
    expect(tools(run).map(({ agent, result }) => [agent, result.orderId ?? result])).toEqual([
      ["outer", "slow done"],
      ["outer", "quick done"],
      ["inner", "slow-1"],
      ["inner", "quick-1"],
    ]);
    // Six responses of the server's default 100 and 20 tokens.
    expect(run).toMatchObject({
      output: "Help done",
      usage: { inputTokens: 600, outputTokens: 120 },
    });
  });

  it("joins a pause inside a sub-agent, resumed from a stored state", async () => {
    const script = [calls(["ask", { input: "Refund" }]), calls(["refund"]), "Refunded", "Done"];
    const { recorder, ask } = await start(script, { stream });
    const inner = agentWith("inner").asTool({ toolName: "ask", toolDescription: "" });
    const agent = agentWith("outer", { tools: [inner] });
    const state = await RunState.fromString(agent, (await ask(agent)).state.toString());
    for (const call of state.getInterruptions()) state.approve(call);
    await ask(agent, state);
    expect(recorder.toRuns().map(steps)).toEqual([[LLM, "tool:ask", LLM, "tool:refund", LLM, LLM]]);
    expect(tools(recorder.toRun()).map(({ result }) => result)).toEqual([
      "Refunded",
      { refunded: true },
    ]);
  });
});

it("records a tool whose error ends the run", async () => {
  const { recorder, ask } = await start([calls(["jam"])]);
  await expect(ask(agentWith("a", { tools: [jamming({ errorFunction: null })] }))).rejects.toThrow(
    "stuck",
  );
  expect(tools(recorder.toRun())[0].error).toContain("stuck");
});

it("records the tools that OpenAI ran", async () => {
  const { recorder, ask } = await start(() => HOSTED_CALLS);
  await ask(
    agentWith("a", {
      tools: [hostedMcpTool({ serverLabel: "sea", connectorId: "connector_sea" })],
    }),
  );
  const run = recorder.toRun();
  expect(steps(run)).toEqual([LLM, "tool:web_search", "tool:get_tide failed"]);
  expect(tools(run)).toMatchObject([
    { args: { query: "tides" } },
    { args: { port: "Lima" }, error: "no such port" },
  ]);
  expect([run.output, run.metadata]).toEqual(["High at noon.", undefined]);
});

it("takes a command's exit code as its failure", async () => {
  const action = { commands: ["make"] };
  const asked = scriptResponse({
    type: "shell_call",
    id: "sh",
    call_id: "c",
    status: "completed",
    action,
  });
  const { recorder, ask } = await start((_, n) => (n === 0 ? asked : "It broke"));
  const output = [{ stdout: "", stderr: "no rule", outcome: { type: "exit", exitCode: 2 } }];
  await ask(agentWith("a", { tools: [shellTool({ shell: { run: async () => ({ output }) } })] }));
  expect(tools(recorder.toRun())).toMatchObject([
    { name: "shell", args: action, error: "no rule" },
  ]);
});

it("records a patch that failed", async () => {
  const operation = { type: "delete_file", path: "a.txt" };
  const asked = scriptResponse({
    type: "apply_patch_call",
    id: "p",
    call_id: "c",
    status: "completed",
    operation,
  });
  const { recorder, ask } = await start((_, n) => (n === 0 ? asked : "It broke"));
  const editor = { deleteFile: async () => ({ status: "failed", output: "no such file" }) };
  await ask(agentWith("a", { tools: [applyPatchTool({ editor })] }));
  expect(tools(recorder.toRun())).toMatchObject([
    { name: "apply_patch", args: operation, error: "no such file" },
  ]);
});

it.each(["approve", "reject"])(
  "counts a hosted call once, when a person says %s",
  async (answer) => {
    const call = { server_label: "sea", name: "get_tide", arguments: "{}" };
    const ran = { ...call, type: "mcp_call", id: "mc", approval_request_id: "ap", output: "noon" };
    const replies = [
      scriptResponse({ ...call, type: "mcp_approval_request", id: "ap" }),
      ...(answer === "approve" ? [scriptResponse(ran)] : []),
      "Done",
    ];
    const { recorder, ask } = await start((_, n) => replies[n]);
    const sea = hostedMcpTool({
      serverLabel: "sea",
      connectorId: "connector_sea",
      requireApproval: "always",
    });
    const agent = agentWith("a", { tools: [sea] });
    const { state, interruptions } = await ask(agent);
    state[answer](interruptions[0]);
    await ask(agent, state);
    const outcome = answer === "approve" ? { result: "noon" } : { error: expect.any(String) };
    expect(recorder.toRuns().map(tools)).toMatchObject([[{ name: "get_tide", ...outcome }]]);
  },
);

it("counts a request once when one model hands it to another", async () => {
  for (const stream of [false, true]) {
    const { runner, recorder, ask } = await start(["Hello"], { stream });
    const inner = () => runner.config.modelProvider.getModel(MODEL);
    const model = {
      getResponse: async (request) => (await inner()).getResponse(request),
      async *getStreamedResponse(request) {
        yield* (await inner()).getStreamedResponse(request);
      },
    };
    await ask(agentWith("a", { model }));
    expect(recorder.toRun().events).toMatchObject([{ reply: "Hello", model: MODEL }]);
  }
});

it("warns of an item that may be a call", async () => {
  const { recorder, ask } = await start((_, n) =>
    n ? "Done" : scriptResponse({ type: "teleport_call", id: "t" }),
  );
  await ask(agentWith("a"));
  expect(recorder.toRun().metadata.trace_gaps).toEqual([
    { kind: "possible_call", name: "teleport_call", count: 1 },
  ]);
});

it("counts a guardrail's tokens, but no call, and says when one stopped the run", async () => {
  const { runner, recorder, ask } = await start(["Rude"]);
  const execute = async () => {
    const { finalOutput } = await runner.run(agentWith("guard"), "Is it polite?");
    return { tripwireTriggered: true, outputInfo: finalOutput };
  };
  const inputGuardrails = [{ name: "manners", runInParallel: false, execute }];
  await expect(ask(agentWith("a", { inputGuardrails }))).rejects.toThrow("guardrail");
  const [run, ...others] = recorder.toRuns();
  expect([steps(run), run.output, others]).toEqual([[LLM], undefined, []]);
  expect(run).toMatchObject({
    agent: "a",
    input: "Help",
    metadata: { error: expect.stringContaining("guardrail") },
  });
});

it("records nothing outside of record, and refuses a run that began there", async () => {
  const { runner, recorder, ask } = await start(["One", "Two"]);
  await ask(agentWith("a"));
  const outside = runner.run(agentWith("a"), "Again");
  await expect(recorder.record(() => outside)).rejects.toThrow("was not recorded");
  expect(recorder.toRuns().map(({ output }) => output)).toEqual(["One"]);
});
