import { calcPrice, waitForUpdate } from "@pydantic/genai-prices";
import { afterEach, describe, expect, it, vi } from "vitest";
import { evaluate } from "../grading/evaluate";
import { AgentRun } from "../run/agent-run";
import { RunSummary } from "../summary/run-summary";
import { priceCall, priceRun, TIER_STARTS } from "./model-calls";

const usage = { inputTokens: 1000, outputTokens: 100 };
const call = (model, tokens = usage) => ({ kind: "llm", name: "model", model, usage: tokens });
const summarize = (runs, options) =>
  runs.reduce((summary, run) => summary.add(run), new RunSummary(options));
/** OpenAI lists $2.50 and $10 for a million tokens of gpt-4o. */
const GPT_4O = 0.0035;
const close = (number) => expect.closeTo(number, 12);
const atHour = (hour) => new Date(new Date().setUTCHours(hour, 0, 0, 0));

const models = (await waitForUpdate()).flatMap((provider) =>
  provider.models.map((model) => ({ provider: provider.id, ...model })),
);

afterEach(() => vi.unstubAllGlobals());

describe("a call", () => {
  it("costs what the library says, for every model and on both sides of each tier", async () => {
    const wrong = [];
    let priced = 0;
    for (const { provider, id, prices } of models) {
      const isTiered = JSON.stringify(prices).includes("tiers");
      for (const input of isTiered ? TIER_STARTS.flatMap((at) => [at, at + 1]) : [5000]) {
        const tokens = { input_tokens: input, output_tokens: 70, cache_write_tokens: 300 };
        const options = { providerId: provider, timestamp: atHour(2) };
        const expected = calcPrice({ ...tokens, cache_read_tokens: 1100 }, id, options);
        const { usage } = AgentRun.from({
          events: [],
          usage: { ...tokens, cached_input_tokens: 1100 },
        });
        const price = await priceCall(`${provider}:${id}`, usage);
        const rates = expected?.model_price ?? {};
        const hasRates = rates.input_mtok !== undefined && rates.output_mtok !== undefined;
        if (price !== undefined) priced++;
        if (hasRates ? !(Math.abs(price - expected.total_price) < 1e-12) : price !== undefined)
          wrong.push(`${provider}:${id}`);
      }
    }
    expect(wrong).toEqual([]);
    expect(priced).toBeGreaterThan(1500);
  });

  it("is counted in tiers that include all of the library's", () => {
    const starts = [...JSON.stringify(models).matchAll(/"start":(\d+)/g)].map(([, at]) => +at);
    expect(new Set(starts)).toEqual(new Set(TIER_STARTS));
  });

  it("gets no discount for the time of day", async () => {
    const timed = models.filter(({ prices }) => JSON.stringify(prices).includes("time_of_date"));
    expect(timed).not.toEqual([]);
    for (const { provider, id } of timed) {
      const hourly = Array.from({ length: 24 }, (_, hour) => {
        const options = { providerId: provider, timestamp: atHour(hour) };
        return calcPrice({ input_tokens: 1000, output_tokens: 100 }, id, options).total_price;
      });
      expect(await priceCall(`${provider}:${id}`, usage)).toEqual(close(Math.max(...hourly)));
    }
  });

  // Google lists $1.25 and $10 for Gemini 2.5 Pro, and Anthropic $3 and $15 for Sonnet 4.5, to which
  // Bedrock's regional endpoints add a tenth.
  it.each([
    ["gpt-4o", GPT_4O],
    ["GPT-4o-2024-08-06", GPT_4O],
    ["openai:gpt-4o", GPT_4O],
    ["openai/gpt-4o", GPT_4O],
    ["azure/gpt-4o", GPT_4O],
    ["openrouter/openai/gpt-4o", GPT_4O],
    ["models/gemini-2.5-pro", 0.00225],
    ["gemini:models/gemini-2.5-pro", 0.00225],
    ["vertex_ai/gemini-2.5-pro", 0.00225],
    ["projects/p/locations/us/publishers/google/models/gemini-2.5-pro", 0.00225],
    ["anthropic:claude-sonnet-4-5", 0.0045],
    ["us.anthropic.claude-sonnet-4-5-20250929-v1:0", 0.00495],
    ["bedrock/us.anthropic.claude-sonnet-4-5-20250929-v1:0", 0.00495],
  ])("of %s is priced, with no request", async (name, price) => {
    const fetch = vi.fn();
    vi.stubGlobal("fetch", fetch);
    expect(await priceCall(name, usage)).toEqual(close(price));
    expect(fetch).not.toHaveBeenCalled();
  });

  it.each(["my-model", "", "ollama/gpt-oss-120b", "deepseek-r1:8b", "google/gemma-3", undefined])(
    "of %j is not priced",
    async (name) => expect(await priceCall(name, usage)).toBeUndefined(),
  );
});

describe("a run", () => {
  it("pays each call's tier, not that of their sum", async () => {
    const events = Array(10).fill(call("gemini-2.5-pro", { inputTokens: 1e5, outputTokens: 0 }));
    expect((await priceRun({ events })).total).toEqual(close(1.25));
    // Above 200,000 tokens, a million cost $2.50.
    events.push(call("gemini-2.5-pro", { inputTokens: 4e5, outputTokens: 0 }));
    expect((await priceRun({ events })).total).toEqual(close(2.25));
  });

  it.each([
    ["an unknown model", { events: [call("gpt-4o"), call("mine")] }],
    ["a call with no model", { events: [call("gpt-4o"), call(undefined)] }],
    ["a call with no tokens", { events: [call("gpt-4o"), { kind: "llm", model: "gpt-4o" }] }],
    ["a sub-agent's total", { events: [call("gpt-4o"), { ...call("gpt-4o"), kind: "tool" }] }],
    [
      "more tokens than its calls",
      { events: [call("gpt-4o")], usage: { ...usage, inputTokens: 2e3 } },
    ],
    ["no calls", { events: [], usage }],
  ])("with %s is not priced", async (_, run) =>
    expect((await priceRun(run))?.total ?? null).toBeNull(),
  );
});

describe("a summary", () => {
  const known = { agent: "a", events: [call("gpt-4o"), call("openai/gpt-4o")] };

  it("has a total only where every call is priced", async () => {
    const runs = [known, { agent: "b", events: [call("mine")] }, { agent: "c", events: [] }];
    const { usd, groups } = await summarize(runs, { by: "agent" }).pricedReport();
    expect(usd).toEqual({
      total: null,
      atLeast: close(2 * GPT_4O),
      pricedCalls: 2,
      unpricedCalls: 2,
      unknownModels: ["mine"],
    });
    expect(groups.map(({ report }) => report.usd?.total)).toEqual([close(0.007), null, undefined]);
  });

  it("keeps its calls when stored, and takes the runs of an earlier release as not priced", async () => {
    const stored = JSON.parse(JSON.stringify(summarize([known]).serialize()));
    const merged = async () => (await summarize([known]).merge(stored).pricedReport()).usd;
    expect(await merged()).toMatchObject({ total: close(4 * GPT_4O) });
    delete stored.parts[0][1].modelCalls;
    expect(await merged()).toMatchObject({ total: null, atLeast: close(2 * GPT_4O) });
  });
});

it.each([
  ["each request", "openai:gpt-4o", { usage }, close(2 * GPT_4O)],
  ["nothing for a reply from the cache", "openai:gpt-4o", { cached: true }, 0],
  ["no price without tokens", "openai:gpt-4o", {}, null],
  ["no price for an unknown model", "openai:mine", { usage }, null],
])("a judge is charged %s", async (_, id, response, judge) => {
  const measure = async (_, { model }) => {
    await model.generate({});
    await model.generate({});
    return { score: 1 };
  };
  const { usd } = await evaluate({
    testCases: [{ actualOutput: "Yes." }],
    metrics: [{ name: "twice", threshold: 1, needsModel: true, measure }],
    model: { id, generate: async () => ({ value: {}, ...response }) },
  });
  expect(usd).toEqual({ agent: null, judge });
});
