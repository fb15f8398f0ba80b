/** What only the AI SDK can do, beyond the contract. */
import { setTimeout as sleep } from "node:timers/promises";
import { AiSdkRecorder } from "@eea/ai-sdk";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import * as z from "zod";
import { AI_SDKS, providerAt, shopTools } from "./fixtures/ai-sdk-driver";
import { calls, HOSTED_CALLS, LLM, serve, steps, tools } from "./fixtures/script";
import { MODEL } from "./fixtures/shop";

describe.each(Object.entries(AI_SDKS))("ai %s", (_, sdk) => {
  describe.each(["generateText", "streamText"])("%s", (name) => {
    async function start(script) {
      const provider = providerAt(sdk, (await serve(script)).url);
      const recorder = new AiSdkRecorder();
      const call = recorder.wrap(sdk[name]);
      const shared = {
        model: provider.chat(MODEL),
        tools: shopTools,
        stopWhen: sdk.stepCountIs(5),
      };
      const ask = async (settings = {}) => {
        const prompt = settings.messages ? undefined : "Help";
        const result = await call({ ...shared, prompt, ...settings });
        await result.consumeStream?.();
        return result;
      };
      return { recorder, ask, provider };
    }

    it("gives the caller the same result, and calls the caller's callbacks", async () => {
      const { recorder, ask } = await start([calls(["get_status"]), "Shipped"]);
      const [onStepFinish, experimental_onStepStart] = [vi.fn(), vi.fn()];
      expect(await (await ask({ onStepFinish, experimental_onStepStart })).text).toBe("Shipped");
      expect(onStepFinish).toHaveBeenCalledTimes(2);
      expect(experimental_onStepStart).toHaveBeenCalledTimes(2);
      expect(steps(recorder.toRun())).toEqual([LLM, "tool:get_status", LLM]);
      expect(recorder.toRun().metadata).toBeUndefined();
    });

    it("tells a step limit from a tool that ends the run", async () => {
      const { recorder, ask } = await start(() => calls(["get_status"]));
      await ask({ stopWhen: sdk.stepCountIs(2) });
      await ask({ stopWhen: [sdk.stepCountIs(1), sdk.hasToolCall("get_status")] });
      expect(recorder.toRuns().map((run) => run.metadata?.error)).toEqual([
        "Stopped by stopWhen at step 2, before an answer",
        undefined,
      ]);
    });

    it("keeps a call that never ran in its place", async () => {
      const asked = calls(["get_status", '{"orderId": '], ["teleport"], ["get_status"]);
      const { recorder, ask } = await start([asked, "Sorry"]);
      await ask();
      const names = ["get_status failed", "teleport failed", "get_status"];
      expect(steps(recorder.toRun())).toEqual([LLM, ...names.map((it) => `tool:${it}`), LLM]);
    });

    it("puts parallel sub-agents after their calls, in request order", async () => {
      const { recorder, ask } = await start(({ body }) => {
        const [{ content }, ...rest] = body.messages;
        if (rest.length > 0) return `${content} done`;
        if (content !== "Help") return calls(["find_order", { customer: content }]);
        return calls(["plain", { topic: "slow" }], ["yielding", { topic: "quick" }]);
      });
      const inputSchema = z.object({ topic: z.string() });
      const delegate = async ({ topic }) => {
        await sleep(topic === "slow" ? 30 : 0);
        return (await ask({ prompt: topic })).text;
      };
      async function* progress(args) {
        yield "working";
        yield await delegate(args);
      }
      await ask({
        tools: {
          plain: { inputSchema, execute: delegate },
          yielding: { inputSchema, execute: progress },
        },
      });
      const [run, ...others] = recorder.toRuns();
      expect(others).toEqual([]);
      expect(tools(run).map(({ result }) => result.orderId ?? result)).toEqual([
        "slow done",
        "quick done",
        "slow-1",
        "quick-1",
      ]);
      // Six responses of the server's default 100 and 20 tokens.
      expect(run).toMatchObject({
        output: "Help done",
        usage: { inputTokens: 600, outputTokens: 120 },
      });
      expect(run.userTurns).toHaveLength(1);
    });

    it("joins a call that answers a tool which the caller ran", async () => {
      const { recorder, ask } = await start([calls(["locate"]), "In Lima"]);
      const locate = { inputSchema: z.object({}) };
      const first = await ask({ tools: { locate } });
      const [{ toolCallId }] = await first.toolCalls;
      const output = { type: "text", value: "Lima" };
      const answer = {
        role: "tool",
        content: [{ type: "tool-result", toolCallId, toolName: "locate", output }],
      };
      await ask({
        tools: { locate },
        messages: [{ role: "user", content: "Help" }, ...(await first.response).messages, answer],
      });
      expect(recorder.toRuns()).toMatchObject([
        { events: [{}, { result: "Lima" }, {}], output: "In Lima" },
      ]);
    });

    it("gives each turn of a chat its own run, without the history", async () => {
      const { recorder, ask } = await start([calls(["get_status"]), "Shipped", "Bye"]);
      await ask();
      const messages = [
        ["user", "Help"],
        ["assistant", "Shipped"],
        ["user", "Thanks"],
      ];
      await ask({ messages: messages.map(([role, content]) => ({ role, content })) });
      expect(recorder.toRuns().map(steps)).toEqual([[LLM, "tool:get_status", LLM], [LLM]]);
      expect(recorder.toRun().userTurns).toEqual([
        { text: "Help", before: 0 },
        { text: "Thanks", before: 3 },
      ]);
    });

    it("takes a structured output as data", async () => {
      const { recorder, ask } = await start(['{"days":2}']);
      await ask({ output: sdk.Output.object({ schema: z.object({ days: z.number() }) }) });
      expect(recorder.toRun().output).toEqual({ days: 2 });
    });

    it("keeps a call that ran before an abort", async () => {
      const { recorder, ask } = await start([calls(["stop"]), "Too late"]);
      const controller = new AbortController();
      const stop = { inputSchema: z.object({}), execute: () => controller.abort() };
      await ask({ tools: { stop }, abortSignal: controller.signal }).catch(() => {});
      const run = recorder.toRun();
      expect([tools(run).length, run.output]).toEqual([1, undefined]);
      expect(run.metadata.error).toMatch(/abort/);
    });

    it("still reports a failed request as the SDK would", async () => {
      const { recorder, ask } = await start([{ status: 400 }]);
      const log = vi.spyOn(console, "error").mockImplementation(() => {});
      onTestFinished(() => log.mockRestore());
      const thrown = await ask().then(
        () => 0,
        () => 1,
      );
      expect([thrown, log.mock.calls.length]).toEqual(name === "streamText" ? [0, 1] : [1, 0]);
      expect(steps(recorder.toRun())).toEqual([`${LLM} failed`]);
    });

    // The server can send such a response only whole.
    if (name === "streamText") return;
    it("records the tools that the provider ran", async () => {
      const { recorder, ask, provider } = await start(() => HOSTED_CALLS);
      const web_search = provider.tools.webSearch();
      await ask({ model: provider.responses(MODEL), tools: { web_search } });
      expect(steps(recorder.toRun())).toEqual([LLM, "tool:web_search", "tool:mcp.get_tide failed"]);
      expect(recorder.toRun().output).toBe("High at noon.");
    });
  });

  it("says that an agent hit its default limit", async () => {
    const { url } = await serve(() => calls(["get_status"]));
    const recorder = new AiSdkRecorder();
    const agent = new sdk.ToolLoopAgent({
      model: providerAt(sdk, url).chat(MODEL),
      tools: shopTools,
      onWarning: () => {},
    });
    await recorder.wrap(agent).generate({ prompt: "Help" });
    expect(recorder.toRun().metadata.error).toContain("step 20");
  });

  it("warns of a function whose steps it can't see", async () => {
    const recorder = new AiSdkRecorder();
    await recorder.wrap(async () => "an answer")({ prompt: "Help" });
    expect(recorder.toRun().metadata.trace_gaps).toMatchObject([{ kind: "possible_call" }]);
    expect(() => recorder.wrap({})).toThrow("expected generateText, streamText or a ToolLoopAgent");
  });
});
