/** The contract of a `Model`, run on each real client against a scripted server. */
import { setTimeout as sleep } from "node:timers/promises";
import { inspect } from "node:util";
import { evaluate, TaskCompletionMetric } from "@eea/core";
import { startModelServer } from "@eea/tooling/model-server";
import { scratchFolder } from "@eea/tooling/workspace";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import * as z from "zod";
import { anthropicModel } from "./anthropic";
import { cached } from "./cached";
import { geminiModel } from "./gemini";
import { openaiModel } from "./openai";

vi.mock("node:timers/promises", async (original) => ({
  ...(await original()),
  setTimeout: vi.fn(async () => {}),
}));

const KEY = "sk-test-0123456789abcdef";
const GOOD = '{"label":"yes"}';
const request = { system: "Rules", prompt: "Case", schema: z.object({ label: z.enum(["yes"]) }) };
const raw = (body) => ({ status: 200, body });
const choice = (message, finish_reason) => raw({ choices: [{ message, finish_reason }] });
const candidate = (text, finishReason) =>
  raw({ candidates: [{ content: { parts: [{ text }] }, finishReason }] });
const message = (content, stop_reason) => raw({ content, stop_reason });
const HALVES = ['{"label":', '"yes"}'];
const BLOCKS = [
  { type: "thinking", thinking: '{"label":"no"}' },
  ...HALVES.map((text) => ({ type: "text", text })),
];

const OPENAI = {
  name: "openai",
  create: openaiModel,
  keyVariable: "OPENAI_API_KEY",
  inBlocks: choice({ content: BLOCKS }, "stop"),
  limited: { max_tokens: 50_000, max_completion_tokens: 50_000 },
  unusable: [
    ["reply_cut_off", choice({ content: GOOD }, "length")],
    ["reply_refused", choice({ content: null, refusal: "I can't help." }, "stop")],
    ["reply_blocked", choice({ content: null }, "content_filter")],
    ["reply_invalid", choice({ content: GOOD }, "error")],
    ["reply_empty", raw({ choices: [] })],
    ["reply_empty", choice({ content: 7 }, "stop")],
  ],
  fatal: [["model_out_of_quota", { status: 429, body: { error: { code: "insufficient_quota" } } }]],
  sent: {
    messages: [
      { role: "system", content: "Rules" },
      { role: "user", content: "Case" },
    ],
    response_format: {
      json_schema: { strict: true, schema: { required: ["label"], additionalProperties: false } },
    },
  },
};

const GEMINI = {
  name: "gemini",
  create: geminiModel,
  keyVariable: "GEMINI_API_KEY",
  inBlocks: raw({
    candidates: [
      { content: { parts: [{ text: "Hm", thought: true }, ...HALVES.map((text) => ({ text }))] } },
    ],
  }),
  limited: { generationConfig: { maxOutputTokens: 50_000 } },
  unusable: [
    ["reply_cut_off", candidate(GOOD, "MAX_TOKENS")],
    ["reply_blocked", raw({ promptFeedback: { blockReason: "SAFETY" } })],
    ["reply_blocked", raw({ candidates: [{ finishReason: "SAFETY" }] })],
    ["reply_empty", raw({})],
  ],
  fatal: [
    [
      "model_unauthorized",
      { status: 400, body: { error: { details: [{ reason: "API_KEY_INVALID" }] } } },
    ],
  ],
  sent: {
    systemInstruction: { parts: [{ text: "Rules" }] },
    contents: [{ parts: [{ text: "Case" }] }],
    generationConfig: { responseJsonSchema: { required: ["label"] } },
  },
};

const ANTHROPIC = {
  name: "anthropic",
  create: anthropicModel,
  keyVariable: "ANTHROPIC_API_KEY",
  inBlocks: message(BLOCKS, "end_turn"),
  limited: { max_tokens: 50_000 },
  unusable: [
    ["reply_cut_off", message(BLOCKS, "max_tokens")],
    ["reply_cut_off", message(BLOCKS, "model_context_window_exceeded")],
    ["reply_invalid", message(BLOCKS, "schema_enforcement_failed")],
    ["reply_refused", message(BLOCKS, "refusal")],
    ["reply_empty", message([], "end_turn")],
  ],
  fatal: [
    [
      "model_out_of_quota",
      { status: 400, body: { error: { message: "Your credit balance is too low" } } },
    ],
  ],
  sent: {
    system: "Rules",
    messages: [{ role: "user", content: "Case" }],
    output_config: {
      format: {
        type: "json_schema",
        schema: { required: ["label"], properties: { label: { enum: ["yes"] } } },
      },
    },
  },
};

describe.each([
  { ...OPENAI, title: "openai" },
  { ...GEMINI, title: "gemini" },
  { ...ANTHROPIC, title: "anthropic" },
  {
    ...OPENAI,
    title: "cached",
    create: (...given) => cached(openaiModel(...given), scratchFolder()),
  },
])("$title", ({ name, create, keyVariable, inBlocks, limited, unusable, fatal, sent }) => {
  async function serve(script, options = {}) {
    const server = await startModelServer(script);
    onTestFinished(server.close);
    vi.stubEnv(keyVariable, KEY);
    onTestFinished(() => vi.unstubAllEnvs());
    sleep.mockClear();
    return { ...server, model: create("judge", { baseUrl: server.url, ...options }) };
  }
  const waits = () => sleep.mock.calls.map(([ms]) => ms);

  test("sends the schema and the key but no temperature, and counts thinking as output", async () => {
    const usage = { inputTokens: 7, outputTokens: 5 };
    const { model, requests } = await serve([
      { text: GOOD, usage: { ...usage, reasoningTokens: 2 } },
    ]);
    expect(await model.generate(request)).toEqual({ value: { label: "yes" }, usage });
    expect(model.id).toBe(`${name}:judge`);
    expect(requests).toMatchObject([{ model: "judge", body: sent }]);
    expect(JSON.stringify(requests[0].headers)).toContain(KEY);
    expect(JSON.stringify(requests[0].body)).not.toContain("temperature");
  });

  test("sends a temperature of 0 when given, and reads JSON in a fence", async () => {
    const { model, requests } = await serve([`\`\`\`json\n${GOOD}\n\`\`\`\n`], { temperature: 0 });
    expect((await model.generate(request)).value).toEqual({ label: "yes" });
    expect(JSON.stringify(requests[0].body)).toContain('"temperature":0');
  });

  test("sends the token limit", async () => {
    const { model, requests } = await serve([GOOD], { maxOutputTokens: 50_000 });
    await model.generate(request);
    expect(requests[0].body).toMatchObject(limited);
  });

  test.each([
    ["in blocks", inBlocks],
    ["after a think block", `<think>\nOr {"label":"no"}?\n</think>\n\n${GOOD}`],
    ["in a fence after a think block", `<think></think>\n\`\`\`json\n${GOOD}\n\`\`\``],
    ["after thinking that has no opening tag", `Hm.\n</think>\n${GOOD}`],
    ["that quotes the tag", '{"label":"yes","note":"</think>"}'],
  ])("reads a reply %s", async (_, reply) => {
    const { model } = await serve([reply]);
    expect((await model.generate(request)).value).toEqual({ label: "yes" });
  });

  test("an error that comes with HTTP 200 is that error", async () => {
    const down = { code: 502, message: "Provider is down" };
    const { model, requests } = await serve(
      [
        raw({ error: down }),
        raw({ error: { type: "overloaded_error" } }),
        raw({ choices: [{ message: { content: GOOD }, error: down }] }),
        raw({ error: { code: 429 } }),
        GOOD,
      ],
      { maxRetries: 2 },
    );
    await expect(model.generate(request)).rejects.toMatchObject({
      code: "model_unavailable",
      message: expect.stringContaining("HTTP 502 Provider is down (3 attempts)"),
    });
    expect((await model.generate(request)).value).toEqual({ label: "yes" });
    expect(requests).toHaveLength(5);
  });

  test("a 429 and a 500 are retried, and the reply is counted once", async () => {
    const { model, requests } = await serve([
      { status: 429 },
      { status: 500, body: "<html>" },
      GOOD,
    ]);
    expect((await model.generate(request)).usage).toEqual({ inputTokens: 100, outputTokens: 20 });
    expect(requests).toHaveLength(3);
  });

  test("retries back off, and end", async () => {
    const { model, requests } = await serve(() => ({ status: 503 }));
    await expect(model.generate(request)).rejects.toMatchObject({
      code: "model_unavailable",
      fatal: false,
    });
    expect(requests).toHaveLength(4);
    expect(waits().map((ms) => Math.ceil(Math.log2(ms / 500)) + 0)).toEqual([0, 1, 2]);
  });

  test("waits as long as the server asks, in each way that servers ask", async () => {
    vi.useFakeTimers({ toFake: ["Date"], now: Date.UTC(2030, 0, 1) });
    onTestFinished(() => vi.useRealTimers());
    const { model } = await serve(
      [
        { status: 429, headers: { "retry-after": "7" } },
        { status: 503, headers: { "retry-after": "Tue, 01 Jan 2030 00:00:09 GMT" } },
        { status: 429, headers: { "retry-after-ms": "8500", "retry-after": "9" } },
        { status: 429, body: { error: { details: [{ retryDelay: "31s" }] } } },
        GOOD,
      ],
      { maxRetries: 4 },
    );
    await model.generate(request);
    expect(waits()).toEqual([7000, 9000, 8500, 31_000]);
  });

  test.each([
    ...unusable,
    ["reply_invalid", '{"label":"ye'],
    ["reply_invalid", '{"label":"maybe"}'],
    ["reply_invalid", raw("<html>Sign in</html>")],
    ["reply_invalid", `<think>Maybe ${GOOD}`],
    ["reply_empty", ""],
    ["reply_empty", `<think>${GOOD}</think>`],
    // OpenRouter's documented body for a flagged input.
    [
      "reply_blocked",
      {
        status: 403,
        body: {
          error: { code: 403, message: "No", metadata: { reasons: [], flagged_input: "C" } },
        },
      },
    ],
    ["model_rejected_request", raw({ error: { code: 400 } })],
    ["model_rejected_request", { status: 400 }],
  ])("%s spoils one request and isn't retried (%#)", async (code, reply) => {
    const { model, requests } = await serve([reply, GOOD]);
    await expect(model.generate(request)).rejects.toMatchObject({ code, fatal: false });
    expect(requests).toHaveLength(1);
    expect((await model.generate(request)).value).toEqual({ label: "yes" });
  });

  test("a hang ends at the timeout", async () => {
    const { model } = await serve([{ hang: true }], { timeoutMs: 100 });
    await expect(model.generate(request)).rejects.toMatchObject({
      code: "model_timeout",
      fatal: false,
    });
  });

  test.each([
    ...fatal,
    ["model_unauthorized", { status: 403 }],
    ["model_out_of_quota", raw({ error: { code: 402 } })],
    ...[
      [
        429,
        {
          details: [{ quotaId: "GenerateRequestsPerDayPerProjectPerModel" }, { retryDelay: "9s" }],
        },
      ],
      [429, { message: "Rate limit reached on tokens per day (TPD)" }],
      [429, { message: "Your project has exceeded its monthly spending cap" }],
      [429, { details: { error_code: "enforced_spend_limit_reached" } }],
      [400, { message: "You have reached your specified API usage limits" }],
    ].map(([status, error]) => ["model_out_of_quota", { status, body: { error } }]),
    ["model_not_found", { status: 404 }],
    ["model_rate_limited", { status: 429, headers: { "retry-after": "3600" } }],
  ])("%s is fatal at once (%#)", async (code, reply) => {
    const { model, requests } = await serve(() => reply);
    await expect(model.generate(request)).rejects.toMatchObject({ code, fatal: true });
    expect(requests).toHaveLength(1);
  });

  test("a server that is gone is fatal after the retries", async () => {
    const { model, close } = await serve([]);
    await close();
    await expect(model.generate(request)).rejects.toMatchObject({
      code: "model_unreachable",
      fatal: true,
    });
    expect(waits()).toHaveLength(3);
  });

  test("a key that the server echoes is in no error, reply or printout of the model", async () => {
    const echo = (status) => ({ status, body: { error: { message: `Bad key ${KEY}` } } });
    const { model } = await serve([
      echo(401),
      echo(400),
      `Your key is ${KEY}`,
      JSON.stringify({ label: KEY }),
    ]);
    const seen = [model];
    for (let turn = 0; turn < 4; turn++) {
      const schema = z.object({ label: z.string() });
      seen.push(await model.generate({ ...request, schema }).catch((error) => error));
    }
    expect(inspect(seen, { depth: 9, showHidden: true })).not.toContain(KEY);
    expect(seen.at(-1).value).toEqual({ label: "[key]" });
  });

  test("no more requests are under way than concurrency allows", async () => {
    const open = [];
    let most = 0;
    const script = () =>
      new Promise((reply) => {
        most = Math.max(most, open.push(reply));
        if (open.length === 2) setTimeout(() => open.splice(0).map((send) => send(GOOD)), 20);
      });
    const { model } = await serve(script, { concurrency: 2 });
    await Promise.all([..."abcdef"].map((prompt) => model.generate({ ...request, prompt })));
    expect(most).toBe(2);
  });

  describe("as a judge", () => {
    const met = JSON.stringify({ requirements: [{ requirement: "r", reason: "r", label: "met" }] });
    const testCases = [..."abc"].map((input) => ({ input, actualOutput: "Done" }));
    const grade = (model) =>
      evaluate({ testCases, metrics: [new TaskCompletionMetric()], model, concurrency: 1 });

    test("1, error, 1 has the mean 1, and all three replies are paid for", async () => {
      const report = await grade((await serve([met, met.slice(0, 30), met])).model);
      expect(report.results.map(({ score }) => score)).toEqual([1, null, 1]);
      expect(report.metrics[0]).toMatchObject({ meanScore: 1, errors: 1 });
      expect(report.usage).toEqual({ inputTokens: 300, outputTokens: 60 });
    });

    test("a 401 stops everything and names the key's variable", async () => {
      const { model, requests } = await serve(() => ({ status: 401 }));
      await expect(grade(model)).rejects.toThrow(keyVariable);
      expect(requests).toHaveLength(1);
    });
  });
});

describe("the token limit of Chat Completions", () => {
  const limitsIn = (body) => Object.keys(body).filter((key) => key.startsWith("max_"));

  test("a server that rejects max_tokens is not sent it again", async () => {
    const refusal = { status: 400, body: { error: { message: "'max_tokens' is not supported" } } };
    const server = await startModelServer(({ body }) => (body.max_tokens ? refusal : GOOD));
    onTestFinished(server.close);
    const model = openaiModel("o3", { baseUrl: server.url, maxOutputTokens: 99 });
    await model.generate(request);
    await model.generate(request);
    expect(server.requests.map(({ body }) => limitsIn(body))).toEqual([
      ["max_completion_tokens", "max_tokens"],
      ["max_completion_tokens"],
      ["max_completion_tokens"],
    ]);
  });

  test("OpenAI itself is never sent max_tokens", async () => {
    const fetch = vi.fn(async () => Response.json(choice({ content: GOOD }, "stop").body));
    const baseUrl = "https://api.openai.com/v1";
    await openaiModel("o3", { apiKey: KEY, baseUrl, maxOutputTokens: 99, fetch }).generate(request);
    expect(limitsIn(JSON.parse(fetch.mock.calls[0][1].body))).toEqual(["max_completion_tokens"]);
  });
});

describe("the tokens that a compatible server reports", () => {
  function generate(usage, prompt = "Case") {
    const fetch = async () => Response.json({ ...choice({ content: GOOD }, "stop").body, usage });
    return openaiModel("judge", { baseUrl: "http://127.0.0.1/v1", fetch }).generate({
      ...request,
      prompt,
    });
  }

  test.each([
    [{ total_tokens: 19, completion_tokens_details: { reasoning_tokens: 3 } }, 9],
    [{ total_tokens: 22, completion_tokens_details: { reasoning_tokens: 3 } }, 12],
    [{ total_tokens: 59 }, 49],
    [{ completion_tokens_details: { reasoning_tokens: 40 } }, 49],
  ])("count reasoning once, beside %j", async (counts, outputTokens) => {
    const { usage } = await generate({ prompt_tokens: 10, completion_tokens: 9, ...counts });
    expect(usage).toEqual({ inputTokens: 10, outputTokens });
  });

  test.each(["The parcel left on Monday. ", '{"id":17,"state":"sent"}', "包裹已经在周一寄出。"])(
    "show that a prompt of %j was cut",
    async (sentence) => {
      // Each has at least 6 tokens. Ollama keeps half of a context of 4,096, and 2 more.
      const prompt = sentence.repeat(700);
      await expect(generate({ prompt_tokens: 2050 }, prompt)).rejects.toMatchObject({
        code: "prompt_cut_off",
        fatal: false,
      });
      expect((await generate({ prompt_tokens: 4200 }, prompt)).value).toEqual({ label: "yes" });
    },
  );
});
