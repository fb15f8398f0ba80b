/**
 * What every adapter must do. Each drives its real framework against the scripted server, and all
 * are held to the same expected events, so one behavior gives one record whatever the framework.
 */
import { AgentRun, toJSON } from "@eea/core";
import { describe, expect, it } from "vitest";
import { adkPluginDriver, adkSessionDriver } from "./fixtures/adk-driver";
import { AI_SDKS, aiSdkDriver } from "./fixtures/ai-sdk-driver";
import { langchainDriver } from "./fixtures/langchain-driver";
import { agentsDriver } from "./fixtures/openai-agents-driver";
import { recorderDriver } from "./fixtures/recorder-driver";
import { A1, calls, LLM, serve, steps, TOTAL, tools } from "./fixtures/script";
import { HAND_OFF, MODEL, PROMPT } from "./fixtures/shop";

const DRIVERS = {
  EventRecorder: recorderDriver,
  EntropyCallbackHandler: langchainDriver(),
  EntropyPlugin: adkPluginDriver,
  runsFromAdkEvents: adkSessionDriver,
  "AiSdkRecorder on ai 6": aiSdkDriver(AI_SDKS[6]),
  "AiSdkRecorder on ai 7": aiSdkDriver(AI_SDKS[7]),
  "OpenAIAgentsRecorder on Responses": agentsDriver("responses"),
  "OpenAIAgentsRecorder on Chat Completions": agentsDriver("chat"),
};

describe.each(Object.entries(DRIVERS))("%s", (adapter, driver) => {
  async function start(script, options = {}) {
    const server = await serve(script);
    return { server, session: driver(server.url, { taskId: "shop", ...options }) };
  }

  describe.each([false, true])("streaming: %s", (stream) => {
    async function play(replies, { onPause = undefined, approve = true, ...options } = {}) {
      const { server, session } = await start(replies, options);
      await session.ask("Help Ada", { stream, approve, onPause: () => onPause?.(session.runs()) });
      expect(server.requests.map((request) => request.stream)).toEqual(replies.map(() => stream));
      expect(session.runs()).toHaveLength(1);
      return session.runs()[0];
    }

    it("records sequential calls, and fills in the run", async () => {
      const first = { text: "Let me look.", ...calls(["find_order", { customer: "ada" }]) };
      const cost = ({ inputTokens, outputTokens }) => inputTokens + 2 * outputTokens;
      const run = await play([first, calls(["get_status"]), { text: "It shipped." }], { cost });
      expect(steps(run)).toEqual([LLM, "tool:find_order", LLM, "tool:get_status", LLM]);
      expect(tools(run)).toMatchObject([
        { args: { customer: "ada" }, result: { orderId: "ada-1" } },
        { args: A1, result: { status: "shipped" } },
      ]);
      expect(run).toMatchObject({ taskId: "shop", input: "Help Ada", output: "It shipped." });
      expect(run).toMatchObject({ usage: TOTAL[3], cost: 330 + 2 * 63 });
      expect(run.userTurns).toEqual([{ text: "Help Ada", before: 0 }]);
      const replies = run.events.map((event) => event.reply ?? "");
      expect(replies).toEqual(["Let me look.", "", "", "", "It shipped."]);
      if (!/EventRecorder|runsFromAdk/.test(adapter)) {
        expect(run.metadata.system_prompt).toContain(PROMPT);
      }
      expect(run.success).toBeUndefined();
      expect(run.latencyMs).toBeGreaterThan(0);
      expect(run.metadata?.recording_error).toBeUndefined();
      // The events of ADK for JavaScript don't name their model.
      if (adapter !== "runsFromAdkEvents") expect(run.events[0].model).toBe(MODEL);
      expect(AgentRun.from(JSON.parse(JSON.stringify(toJSON(run))))).toEqual(run);
    });

    it("keeps parallel calls in request order, though the first ends last", async () => {
      const slow = ["find_order", { customer: "slow", waitMs: 40 }];
      const quick = ["find_order", { customer: "quick" }];
      const run = await play([calls(slow, ["get_status"], quick), { text: "Done." }]);
      expect(steps(run)).toEqual([
        LLM,
        "tool:find_order",
        "tool:get_status",
        "tool:find_order",
        LLM,
      ]);
      expect(tools(run).map((event) => event.result.orderId)).toEqual([
        "slow-1",
        undefined,
        "quick-1",
      ]);
      expect(run.usage).toMatchObject(TOTAL[2]);
    });

    it.each([
      ["a throwing tool", "cancel", A1, /warehouse offline/],
      ["a result with isError", "weigh", A1, /^the scale jammed$/],
      ["invalid arguments", "get_status", { orderId: 42 }, /expected string/],
      ["an unknown tool", "teleport", { to: "Mars" }, /teleport/],
    ])("records %s as one failed call", async (_, name, args, message) => {
      const run = await play([calls([name, args]), { text: "Sorry." }]);
      expect(steps(run)).toEqual([LLM, `tool:${name} failed`, LLM]);
      // OpenAI Agents replaces whatever was thrown with one sentence.
      const isHidden = adapter.startsWith("OpenAIAgents") && /cancel|get_status/.test(name);
      const error = expect.stringMatching(isHidden ? /^An error occurred while/ : message);
      expect(tools(run)[0]).toMatchObject({ args, error });
      expect(run).toMatchObject({ usage: TOTAL[2], output: "Sorry." });
      expect(run.metadata?.error).toBeUndefined();
    });

    it("records a hand-off as a call, and then the other agent's steps", async () => {
      const replies = [
        calls([HAND_OFF, { agentName: "billing" }]),
        calls(["get_status"]),
        { text: "Paid." },
      ];
      // When it streams, ADK 2.0 asks the first agent's model once more after the second has answered.
      const extra = stream && /Plugin|Adk/.test(adapter) ? [LLM] : [];
      const run = await play([...replies, ...extra.map(() => ({ text: "Paid." }))]);
      expect(steps(run)).toEqual([LLM, `tool:${HAND_OFF}`, LLM, "tool:get_status", LLM, ...extra]);
      expect(run).toMatchObject({ usage: TOTAL[3 + extra.length], output: "Paid." });
      if (adapter === "EventRecorder") return;
      const agents = run.events.slice(0, 5).map((event) => event.agent);
      expect(agents).toEqual(["support", "support", "billing", "billing", "billing"]);
    });

    it("counts an approval pause once, and not as an error", async () => {
      const pauses = [];
      const onPause = (runs) => pauses.push(runs);
      const run = await play([calls(["refund"]), { text: "Refunded." }], { onPause });
      expect(pauses).toHaveLength(1);
      for (const paused of pauses[0]) {
        expect(steps(paused)).toEqual([LLM, "tool:refund"]);
        expect([paused.output, paused.metadata?.error]).toEqual([undefined, undefined]);
      }
      expect(steps(run)).toEqual([LLM, "tool:refund", LLM]);
      expect(tools(run)[0].result).toEqual({ refunded: true });
      expect(run).toMatchObject({ usage: TOTAL[2], input: "Help Ada", output: "Refunded." });
    });

    it("records a refused approval as a failed call", async () => {
      const run = await play([calls(["refund"]), { text: "Not allowed." }], { approve: false });
      expect(steps(run)).toEqual([LLM, "tool:refund failed", LLM]);
      expect([run.output, run.metadata?.error]).toEqual(["Not allowed.", undefined]);
    });

    it("counts cached tokens as a part of the input", async () => {
      const usage = { inputTokens: 100, outputTokens: 20, cachedInputTokens: 64 };
      const { session } = await start((_, n) => ({
        ...(n ? {} : calls(["get_status"])),
        text: "Hi",
        usage,
      }));
      await session.ask("Help Ada", { stream });
      expect(session.runs()[0].usage).toEqual({
        inputTokens: 200,
        outputTokens: 40,
        cachedInputTokens: 128,
      });
    });

    it("records a model error, and keeps what came before it", async () => {
      const run = await play([calls(["get_status"]), { status: 400 }]);
      expect(steps(run)).toEqual([LLM, "tool:get_status", `${LLM} failed`]);
      expect(run.events[2].error).toContain("scripted failure");
      expect(run.metadata.error).toContain("scripted failure");
      expect(run.usage).toMatchObject(TOTAL[1]);
      expect(run.output).toBeUndefined();
    });

    it("leaves private data out when asked to", async () => {
      const asked = calls(["find_order", { customer: "ada" }], ["cancel"]);
      const run = await play([asked, { text: "Sorry, Ada." }], { redact: true });
      expect(steps(run)).toEqual([LLM, "tool:find_order", "tool:cancel failed", LLM]);
      expect(run.usage).toMatchObject(TOTAL[2]);
      expect(JSON.stringify(run)).not.toMatch(/Ada|"ada|A1|warehouse|work in a shop/);
    });
  });

  it("keeps 20 concurrent runs apart, though their calls have the same ids", async () => {
    const turns = new Map();
    let release: () => void;
    const allBegun = new Promise((resolve) => {
      release = resolve;
    });
    const { session } = await start(async ({ body }) => {
      const n = Number(/Customer (\d+)/.exec(JSON.stringify(body))[1]);
      const turn = turns.get(n) ?? 0;
      turns.set(n, turn + 1);
      // No run is answered until all have begun.
      if (turns.size === 20) release();
      await allBegun;
      const usage = { inputTokens: 1000 * n + turn + 1, outputTokens: n };
      if (turn > n % 3) return { text: `Bye ${n}`, usage };
      const args = { customer: `c${n}t${turn}`, waitMs: (n * 7) % 20 };
      return { toolCalls: [{ id: String(turn), name: "find_order", args }], usage };
    });
    const customers = Array.from({ length: 20 }, (_, n) => n);
    await Promise.all(customers.map((n) => session.ask(`Customer ${n}`)));

    const runs = session.runs();
    expect(runs).toHaveLength(20);
    for (const n of customers) {
      const run = runs.find(({ input }) => input === `Customer ${n}`);
      const orders = [0, 1, 2].slice(0, (n % 3) + 1).map((turn) => `c${n}t${turn}-1`);
      const responses = orders.length + 1;
      expect(steps(run)).toEqual([...orders.flatMap(() => [LLM, "tool:find_order"]), LLM]);
      expect(tools(run).map((event) => event.result.orderId)).toEqual(orders);
      expect(run.output).toBe(`Bye ${n}`);
      expect(run.usage).toMatchObject({
        inputTokens: 1000 * n * responses + (responses * (responses + 1)) / 2,
        outputTokens: n * responses,
      });
    }
  });
});
