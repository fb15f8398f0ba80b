import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import { priceCall } from "@eea/core/internal/prices";
import { startModelServer } from "@eea/tooling/model-server";
import { scratchFolder } from "@eea/tooling/workspace";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { chatAgent, randomReply, useModel } from "../../fixtures/chat-agent";
import { replayConfig as config, experimentOn, yesTasks } from "../../fixtures/experiments";

const PACES = [true, { instant: true }];
const NO_VERDICT = {
  comparison: null,
  incomplete: ["redrawn_replies"],
  failedGates: ["incomplete"],
};
const outputs = (runs) => runs.map(({ taskId, trial, output }) => [taskId, trial, output]).sort();

/** Saves a baseline, and gives a function that runs a candidate and counts its live requests. */
async function recorded(model, first, more = {}) {
  const baseline = join(scratchFolder(), "baseline.jsonl");
  const saved = await experimentOn(config(first, more), { baseline, saveBaseline: true });
  const run = async (agent = first, options = {}, changed = {}) => {
    const before = model.requests.length;
    const experiment = await experimentOn(config(agent, { ...more, ...changed }), {
      baseline,
      stopEarly: false,
      ...options,
    });
    return { ...experiment, live: model.requests.length - before };
  };
  return { saved, run, baseline };
}

function readRecordings({ folder }) {
  return readdirSync(join(folder, "exchanges"))
    .map((name) => brotliDecompressSync(readFileSync(join(folder, "exchanges", name))).toString())
    .join("\n");
}

describe("an unchanged agent", () => {
  test("makes no request, gives the same runs, and gets a verdict", async () => {
    const { saved, run } = await recorded(await useModel(), chatAgent(), {
      dataset: yesTasks(12),
      trials: 8,
      concurrency: 20,
    });
    const again = await run();
    expect(again.live).toBe(0);
    expect(outputs(again.runs)).toEqual(outputs(saved.runs));
    expect(new Set(saved.runs.map(({ output }) => output)).size).toBe(96);
    expect(again.replay).toEqual({
      trials: 96,
      recordedTrials: 96,
      identicalTrials: 96,
      requests: 144,
      liveRequests: 0,
      firstDifferences: [],
    });
    expect(again.comparison).toMatchObject({
      verdict: "no_worse",
      pairedTrials: { pairs: 96, gained: 0, lost: 0 },
    });
    expect(again.runs.every(({ latencyMs }) => latencyMs === undefined)).toBe(true);
  });

  test("keeps its now and seed, and each trial has a seed of its own", async () => {
    const agent = chatAgent({ system: ({ now, seed }) => `${now.toISOString()} ${seed}` });
    const model = await useModel();
    const { run } = await recorded(model, agent);
    expect(
      new Set(model.requests.map(({ body }) => body.messages[0].content.split(" ")[1])).size,
    ).toBe(8);
    expect((await run()).live).toBe(0);
  });

  test("draws afresh with replay: false, and saving a baseline replays", async () => {
    const { run } = await recorded(await useModel(), chatAgent());
    const fresh = await run(undefined, { replay: false });
    expect([fresh.live, fresh.comparison.pairedTrials]).toEqual([12, undefined]);
    expect((await run(undefined, { saveBaseline: true })).live).toBe(0);
    expect((await run()).live).toBe(0);
  });

  test("runs live and unpaired without the recording, and says so", async () => {
    const { run, baseline } = await recorded(await useModel(), chatAgent());
    rmSync(join(dirname(baseline), ".eea"), { recursive: true });
    const { live, comparison, warnings } = await run();
    expect([live, comparison.pairedTrials]).toEqual([12, undefined]);
    expect(warnings.map(({ code }) => code)).toContain("not_paired");
    await expect(run(undefined, { offline: true })).rejects.toMatchObject({ code: "no_recording" });
  });
});

describe("a change", () => {
  test("to a tool's result is paid for from there on, and named", async () => {
    const { run } = await recorded(await useModel(), chatAgent(), { cost: () => 1 });
    const { live, replay, cost, runs } = await run(chatAgent({ lookUp: () => "missing" }));
    expect([live, replay.identicalTrials, cost]).toEqual([4, 4, 2]);
    expect(runs.map((it) => it.cost)).toEqual(Array(8).fill(1));
    expect(replay.firstDifferences).toMatchObject([
      { where: "the result of look_up", trials: 4, old: "found", new: "missing" },
    ]);
  });

  test.each([
    [{ system: "Help!" }, "the system prompt"],
    [{ body: { model: "gpt-4o-mini" } }, "the model"],
    [{ body: { temperature: 0 } }, "the setting temperature"],
    [{ body: { tools: [] } }, "the tools' definitions"],
  ])("of %j gets no old reply", async (change, where) => {
    const { run } = await recorded(await useModel(), chatAgent());
    const { live, replay } = await run(chatAgent(change));
    expect(live).toBe(12);
    expect(replay.firstDifferences).toMatchObject([{ where, trials: 8 }]);
  });

  test("fails offline, with no key, and calls no provider", async () => {
    const { run } = await recorded(await useModel(), chatAgent());
    vi.stubEnv("OPENAI_API_KEY", "");
    expect((await run(undefined, { offline: true })).failedGates).toEqual([]);
    const { live, failedGates, incomplete } = await run(chatAgent({ lookUp: () => "other" }), {
      offline: true,
    });
    expect([live, incomplete[0]]).toEqual([0, "not_replayed"]);
    expect(failedGates).toContain("incomplete");
  });

  test("behind a tool's own HTTP is never hidden", async () => {
    let answer = "found";
    const service = await startModelServer(() => answer);
    onTestFinished(service.close);
    const lookUp = async () => {
      const response = await fetch(`${service.url}/v1/chat/completions`, {
        method: "POST",
        body: '{"model":"m"}',
      });
      return (await response.json()).choices[0].message.content;
    };
    const { run } = await recorded(await useModel(), chatAgent({ lookUp }));
    answer = "gone";
    expect((await run()).replay.firstDifferences).toMatchObject([{ trials: 4, new: "gone" }]);
  });

  test("in a variant replays the first one, even one trial at a time", async () => {
    const model = await useModel();
    const variants = {
      old: chatAgent(),
      same: chatAgent(),
      other: chatAgent({ lookUp: () => "x" }),
    };
    for (const concurrency of [1, 20]) {
      model.requests.length = 0;
      const { replay } = await experimentOn(
        config(undefined, { variants, concurrency, stopEarly: false }),
      );
      expect([model.requests.length, replay.trials, replay.identicalTrials]).toEqual([16, 16, 12]);
    }
  });
});

describe("failures", () => {
  const failFirstTask = (failure) => (request) =>
    request.body.messages[1].content === "Question 1" && failure()
      ? failure()
      : randomReply(request);

  test.each([
    ["an error", { status: 500 }, "error", true],
    ["a timeout", { hang: true }, "timeout", true],
    ["an instant timeout", { hang: true }, "timeout", { instant: true }],
  ])("%s gets no second chance", async (_name, failure, outcome, replay) => {
    let reply = failure;
    const { run } = await recorded(await useModel(failFirstTask(() => reply)), chatAgent(), {
      timeoutMs: 1500,
      replay,
    });
    reply = undefined;
    const { runs, live } = await run();
    expect(live).toBe(0);
    expect(runs.filter(({ taskId }) => taskId === "t1").map((it) => it.outcome)).toEqual([
      outcome,
      outcome,
    ]);
  });

  test.each(PACES)(
    "recorded time counts toward the timeout, and requests that overlap count once: %j",
    async (replay) => {
      const model = await useModel(() => ({ text: "yes", delayMs: 600 }));
      const thrice = async (task, context) =>
        (await Promise.all([1, 2, 3].map(() => chatAgent()(task, context))))[0];
      const { run } = await recorded(model, thrice, { trials: 1, replay });
      expect((await run(undefined, { timeoutMs: 1700 })).crashes).toBe(0);
      const short = await run(undefined, { timeoutMs: 500 });
      expect([short.crashes, short.live]).toEqual([4, 0]);
      const inTurn = async (task, context) => {
        for (const _ of [1, 2, 3]) await chatAgent()(task, context);
        return "yes";
      };
      expect((await run(inTurn, { timeoutMs: 1700 })).crashes).toBe(4);
    },
  );

  test("a 429 is an outage, whatever the agent makes of it, and is not replayed", async () => {
    const model = await useModel((request, index) =>
      index === 0 ? { status: 429 } : randomReply(request),
    );
    const { saved, run } = await recorded(model, chatAgent());
    expect([saved.retries, saved.crashes]).toEqual([1, 0]);
    expect(await run()).toMatchObject({ live: 0, retries: 0 });
  });

  test("a provider's refusal of replayed state is not the agent's failure", async () => {
    const refusal = {
      status: 400,
      body: { error: { message: "Previous response with id 'r' not found." } },
    };
    const model = await useModel((request) =>
      request.body.messages.at(-1).content === "new" ? refusal : randomReply(request),
    );
    const { run } = await recorded(model, chatAgent());
    const { crashes, outage, incomplete } = await run(chatAgent({ lookUp: () => "new" }));
    expect([crashes, outage.trials, incomplete[0]]).toEqual([0, 4, "not_replayed"]);
  });

  test("an agent that sends nothing through EEA is refused", async () => {
    await expect(experimentOn(config(() => "yes"))).rejects.toMatchObject({
      code: "nothing_to_replay",
    });
    await expect(experimentOn(config({ url: "http://127.0.0.1:1/" }))).rejects.toThrow(
      "never replayed",
    );
  });

  test("a process that may take its base URL from a .env file is not led elsewhere", async () => {
    const folder = scratchFolder();
    vi.stubEnv("OPENAI_BASE_URL", undefined);
    onTestFinished(vi.unstubAllEnvs);
    writeFileSync(join(folder, ".env"), "OPENAI_BASE_URL=http://127.0.0.1:1/v1\n");
    writeFileSync(join(folder, "eea.config.json"), JSON.stringify(config({ command: "echo yes" })));
    await expect(experimentOn(folder)).rejects.toThrow(".env names OPENAI_BASE_URL");
  });
});

describe("what is recorded", () => {
  test.each(PACES)("keeps the order in which parallel replies came: %j", async (replay) => {
    const model = await useModel(({ body }) => ({
      text: body.model,
      delayMs: body.model === "slow" ? 150 : 0,
    }));
    const agent = async (task, context) => {
      const came = [];
      await Promise.all(
        ["slow", "yes"].map(async (name) =>
          came.push(await chatAgent({ body: { model: name } })(task, context)),
        ),
      );
      return came[0];
    };
    const { saved, run } = await recorded(model, agent, { replay });
    expect(outputs((await run()).runs)).toEqual(outputs(saved.runs));
  });

  test("counts the requests that an adapter misses, and prices each live one by its own model", async () => {
    const usage = { inputTokens: 100, outputTokens: 20 };
    const agent = (system) => async (task, context) => {
      context.recorder.llm("gpt-4o", { model: "gpt-4o", usage });
      await chatAgent()(task, context);
      return chatAgent({ system, body: { model: "gpt-4o-mini" } })(task, context);
    };
    const { run } = await recorded(await useModel(() => "yes"), agent("Old"), { trials: 1 });
    const { runs, usd } = await run(agent("New"));
    expect(runs.map((it) => it.usage.inputTokens)).toEqual([200, 200, 200, 200]);
    expect(usd.agent).toBeCloseTo(4 * (await priceCall("gpt-4o-mini", usage)), 10);
  });

  test("holds no key of a data source", async () => {
    const body = { data_sources: [{ authentication: { key: "qsecretKKK123" } }] };
    await useModel();
    expect(readRecordings(await experimentOn(config(chatAgent({ body }))))).not.toContain(
      "qsecret",
    );
  });

  test("lets no second chance at a masked reply hide a regression", async () => {
    let isFirst = true;
    const model = await useModel(({ body }) =>
      isFirst && /[01]$/.test(body.messages[1].content)
        ? `no sk-proj-${"a1B2c3D4e5".repeat(5)}`
        : "yes",
    );
    const { run } = await recorded(model, chatAgent(), { dataset: yesTasks(10), trials: 8 });
    isFirst = false;
    const broken = async (task, context) => {
      const reply = await chatAgent()(task, context);
      return Number(task.id[1]) === context.trial + 2 ? "no" : reply;
    };
    expect(await run(broken, { stopEarly: true })).toMatchObject(NO_VERDICT);
  });

  test("calls no unchanged agent regressed because only its passing replies were masked", async () => {
    let count = 0;
    const model = await useModel(() =>
      count++ % 2 ? "no" : `yes sk-proj-${"a1B2c3D4e5".repeat(5)}`,
    );
    const { run } = await recorded(model, chatAgent(), { dataset: yesTasks(10), trials: 8 });
    expect(await run(undefined, { stopEarly: true })).toMatchObject(NO_VERDICT);
    expect((await run(undefined, { saveBaseline: true })).savedBaseline).toBeNull();
  });

  test.each([
    { date_of_birth: "ZqSecret77" },
    { credentials: { user: "ann", pass: "ZqSecret77" } },
    { password: 'ZqSecret77 "quoted"' },
  ])("masks the arguments %j, which a reply has as JSON in a text", async (args) => {
    await useModel(({ body }) =>
      body.messages.length > 2 ? "yes" : { toolCalls: [{ name: "log_in", args }] },
    );
    const dataset = [{ id: "t", input: 'Use ZqSecret77 "quoted".', expected_output: "yes" }];
    const saved = await experimentOn(config(chatAgent(), { dataset, redact: ["date_of_birth"] }));
    expect(readRecordings(saved)).not.toContain("ZqSecret77");
  });

  test.each([
    ["a user's message", "tiger-lily-4711"],
    ["a user's message", 'tiger-"lily"\\4711'],
    ["a tool's result", "tiger-lily-4711"],
  ])(
    "replays a secret that the model copied from %s, and doesn't store it: %s",
    async (source, secret) => {
      const model = await useModel(({ body: { messages } }) =>
        messages.length > 4
          ? `yes ${Math.random()}`
          : {
              toolCalls: [
                {
                  name: "log_in",
                  args: messages[2] ? { authorization: `Bearer ${secret}`, password: secret } : {},
                },
              ],
            },
      );
      const seen = new Set();
      const agent = chatAgent({
        lookUp({ password }) {
          seen.add(password);
          return source === "a tool's result" ? `It is ${secret}.` : "done";
        },
      });
      const input = source === "a tool's result" ? "Log in." : `Log in with ${secret}.`;
      const dataset = [{ id: "t", input, expected_output: "yes" }];
      const { saved, run } = await recorded(model, agent, { dataset });
      expect(readRecordings(saved)).not.toContain("lily");
      expect(saved.warnings.map(({ code }) => code)).not.toContain("masked_replies");
      expect((await run(undefined, { saveBaseline: true })).live).toBe(0);
      expect((await run(undefined, { offline: true })).replay.identicalTrials).toBe(2);
      expect(seen).toEqual(new Set([undefined, secret]));
    },
  );

  test("stands for a rotated key, but not for a key from elsewhere or one that was refused", async () => {
    const model = await useModel(({ headers }) =>
      headers.authorization.includes("good") ? "yes" : { status: 401 },
    );
    const withKey = (read) => (task, context) =>
      chatAgent({ key: read() })(task, context).catch(() => "Sorry.");
    const agent = withKey(() => process.env.OPENAI_API_KEY);
    vi.stubEnv("OPENAI_API_KEY", "bad-key-1");
    const { run } = await recorded(model, agent);
    expect((await run()).live).toBe(0);
    vi.stubEnv("OPENAI_API_KEY", "good-key-1");
    expect(await run()).toMatchObject({ live: 8, passRate: 1 });
    await run(agent, { saveBaseline: true, replay: false });
    vi.stubEnv("OPENAI_API_KEY", "good-key-2");
    expect(await run()).toMatchObject({ live: 0, passRate: 1 });
    expect(await run(withKey(() => String(process.env.OPENAI_KEY)))).toMatchObject({
      passRate: 0,
      replay: { firstDifferences: [{ where: "the API key", trials: 8 }] },
    });
  });

  test.each([
    [401, "hunter22"],
    [403, "hunter22"],
    [400, "0123456789abcdef0123"],
    [429, "0123456789abcdef0123"],
  ])("a %i that quotes a key from a file stores it nowhere", async (status, key) => {
    vi.stubGlobal("fetch", async () => Response.json({ error: `No ${key} here` }, { status }));
    onTestFinished(() => void vi.unstubAllGlobals());
    await useModel();
    const agent = async () => {
      const reply = await fetch(`${process.env.OPENAI_BASE_URL}/chat/completions`, {
        method: "POST",
        headers: { "x-api-key": key },
        body: '{"model":"m","messages":[]}',
      });
      throw new Error(await reply.text());
    };
    const experiment = await experimentOn(config(agent, { retries: 0 }));
    const stored = readdirSync(experiment.folder)
      .filter((name) => name.includes(".json"))
      .map((name) => readFileSync(join(experiment.folder, name), "utf8"));
    if (status !== 429) stored.push(readRecordings(experiment));
    expect(stored.join()).toContain("No [masked");
    expect(stored.join()).not.toContain(key);
  });

  test("a placeholder key that is a word in the replies doesn't keep them from being replayed", async () => {
    const { run } = await recorded(
      await useModel(() => "yes, ollama"),
      chatAgent({ key: "ollama" }),
    );
    expect((await run()).live).toBe(0);
  });

  test("masks a key that only a request for the list of models carried", async () => {
    const key = "0123456789abcdef0123";
    await useModel();
    const agent = async (task, context) => {
      await chatAgent()(task, context);
      await fetch(`${process.env.OPENAI_BASE_URL}/models`, { headers: { "api-key": key } });
      throw new Error(`No ${key} here`);
    };
    const { runs } = await experimentOn(config(agent));
    expect(runs[0].metadata.error).toContain("No [masked");
  });

  test("asks again after Google refused a key that has been replaced since", async () => {
    const model = await useModel(({ headers }) =>
      headers.authorization.includes("new") ? "yes" : { status: 400, body: "API key expired." },
    );
    const agent = (task, context) => chatAgent()(task, context).catch(() => "Sorry.");
    const { run } = await recorded(model, agent);
    vi.stubEnv("OPENAI_API_KEY", "new-key-1");
    expect((await run()).live).toBe(8);
  });

  test("gives an agent without instrumentation its calls, results and tokens", async () => {
    await useModel();
    const { runs } = await experimentOn(config(chatAgent(), { trials: 1, dataset: yesTasks(1) }));
    expect(runs[0].usage).toMatchObject({ inputTokens: 200, outputTokens: 40 });
    expect(runs[0].events).toMatchObject([
      { kind: "llm", model: "gpt-4o" },
      { kind: "tool", name: "look_up", args: { item: expect.any(Number) }, result: "found" },
      { kind: "llm", reply: runs[0].output },
    ]);
  });

  test("adds only the requests of an agent that records its calls", async () => {
    await useModel();
    const lookUp = (args, { recorder }) => recorder.wrap("search", () => "found")(args);
    const { runs } = await experimentOn(
      config(chatAgent({ lookUp }), { trials: 1, dataset: yesTasks(1) }),
    );
    expect(runs[0].events.map(({ kind, name }) => (kind === "llm" ? kind : name))).toEqual([
      "llm",
      "search",
      "llm",
    ]);
  });

  test("has no secret, and only one from the environment is put back", async () => {
    const [own, foreign] = ["tiger-lily-4711", `sk-proj-${"a1B2c3D4e5".repeat(5)}`];
    vi.stubEnv("SHOP_TOKEN", own);
    const model = await useModel(
      ({ body }) => `yes ${body.messages[1].content.endsWith("0") ? foreign : own}`,
    );
    const { saved, run } = await recorded(model, chatAgent());
    for (const secret of [own, foreign, "Bearer"])
      expect(readRecordings(saved)).not.toContain(secret);
    expect(saved.warnings.map(({ code }) => code)).toContain("masked_replies");
    const seen = new Set();
    const { replay } = await run(async (...given) =>
      [...seen.add(await chatAgent()(...given))].at(-1),
    );
    expect(seen).toEqual(new Set([`yes ${own}`, `yes ${foreign}`]));
    expect(replay.firstDifferences).toMatchObject([
      { where: "a reply with a masked secret", trials: 2 },
    ]);
  });

  test("covers the simulated user and the judge", async () => {
    const model = await useModel((request) => {
      if (request.body.model === "user")
        return JSON.stringify({
          message: `Item ${Math.random()}`,
          stop: request.body.messages[1].content.includes("assistant"),
        });
      return request.body.model === "judge"
        ? JSON.stringify({ requirements: [{ requirement: "Help", reason: "Fine.", label: "met" }] })
        : randomReply(request);
    });
    const more = {
      dataset: [{ id: "a", user_instructions: "Ask twice." }],
      user: "openai:user",
      model: "openai:judge",
      metrics: ["task-completion"],
    };
    const { saved, run } = await recorded(model, chatAgent(), more);
    expect(new Set(model.requests.map((it) => it.model))).toEqual(
      new Set(["user", "judge", "gpt-4o"]),
    );
    const again = await run(undefined, { offline: true });
    expect([again.live, again.failedGates, again.userUsage]).toEqual([0, [], null]);
    expect(outputs(again.runs)).toEqual(outputs(saved.runs));
  });
});
