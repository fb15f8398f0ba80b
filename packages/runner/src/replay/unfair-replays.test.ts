/** Agents whose trials depend on more than their requests: on outages, on time, and on each other. */
import { AsyncResource } from "node:async_hooks";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { scratchFolder } from "@eea/tooling/workspace";
import { describe, expect, test } from "vitest";
import { chatAgent, useModel } from "../../fixtures/chat-agent";
import { replayConfig as config, experimentOn, yesTasks } from "../../fixtures/experiments";

async function record(first, more) {
  const baseline = join(scratchFolder(), "baseline.jsonl");
  const saved = await experimentOn(config(first, more), { baseline, saveBaseline: true });
  const run = (agent = first, options = {}) =>
    experimentOn(config(agent, more), { baseline, stopEarly: false, ...options });
  return { saved, run, baseline };
}

describe("an agent that asks another model after an outage", () => {
  const ask = (model) => chatAgent({ body: { model } });
  const fallingBack = (task, context) =>
    ask("large")(task, context).catch(() => ask("small")(task, context));

  async function recordWithOutages() {
    let outages = 3;
    await useModel(({ body }) => {
      if (body.model === "small") return "no";
      return outages-- > 0 ? { status: 429 } : "yes";
    });
    return record(fallingBack);
  }

  test("meets that outage again, and so gets no second chance", async () => {
    const { saved, run } = await recordWithOutages();
    expect(saved.passRate).toBe(5 / 8);
    expect(await run(fallingBack, { offline: true })).toMatchObject({
      passRate: 5 / 8,
      replay: { identicalTrials: 8 },
    });
  });

  test("asks the provider once it no longer falls back", async () => {
    const { run } = await recordWithOutages();
    expect(await run(ask("large"), { retries: 0 })).toMatchObject({
      passRate: 1,
      incomplete: [],
      replay: { liveRequests: 3 },
    });
  });
});

test.each([
  ["a dropped connection", { drop: true }],
  ["a 429", { status: 429 }],
])("%s on one of three equal requests is met again", async (_, failure) => {
  await useModel(async (_request, index) => sleep(100, index === 0 ? failure : "yes"));
  const agent = async (task, context) => {
    const ask = (ms) => sleep(ms).then(() => chatAgent()(task, context));
    return Promise.all([0, 30, 30].map(ask)).then(String, () => sleep(400, "no"));
  };
  const { saved, run } = await record(agent, { dataset: yesTasks(1), concurrency: 1 });
  const again = await run(agent, { offline: true });
  expect([saved.passRate, again.passRate, again.incomplete]).toEqual([0.5, 0.5, []]);
});

describe("a deadline", () => {
  const ask = (model) => chatAgent({ body: { model } });
  const within = (ms, work) => Promise.race([work.catch(() => {}), sleep(ms, "Sorry.")]);
  const useTimedModel = () =>
    useModel(({ body }) => sleep({ quick: 400, slow: 800 }[body.model], "yes"));

  test.each([
    [
      "aborts",
      (ms) => (task, context) =>
        ask("quick")(task, { ...context, signal: AbortSignal.timeout(ms) }),
    ],
    [
      "only stops waiting",
      (ms) =>
        (...given) =>
          within(ms, ask("quick")(...given)).finally(() => sleep(400)),
    ],
    [
      "is on the quicker of two requests",
      (ms) =>
        async (...given) =>
          (await Promise.all([within(ms, ask("quick")(...given)), ask("slow")(...given)]))[0],
    ],
    [
      "covers several requests",
      (ms) =>
        (...given) =>
          within(
            3 * ms,
            ask("quick")(...given).then(() => ask("quick")(...given)),
          ),
    ],
  ])("that was shortened fails as it would live, if it %s", async (_, withDeadline) => {
    await useTimedModel();
    const { saved, run } = await record(withDeadline(3000), { concurrency: 8 });
    const shorter = await run(withDeadline(200), { offline: true });
    expect([saved.passRate, shorter.passRate, shorter.incomplete]).toEqual([1, 0, []]);
  });

  test("that was missed while the trial went on is missed again", async () => {
    await useTimedModel();
    const agent = async (...given) =>
      (await Promise.all([within(200, ask("quick")(...given)), ask("slow")(...given)]))[0];
    const { saved, run } = await record(agent, { concurrency: 8 });
    expect([saved.passRate, (await run()).passRate]).toEqual([0, 0]);
  });

  test("is left untested only if the config asks for instant replies", async () => {
    await useTimedModel();
    const { run } = await record(ask("slow"), { concurrency: 8, replay: { instant: true } });
    expect((await run((...given) => within(600, ask("slow")(...given)))).passRate).toBe(1);
  });

  test("is missed again by a process that missed it when it was recorded", async () => {
    await useModel(() => sleep(1500, "yes"));
    const script = `const body = JSON.stringify({ model: "m", messages: [] });
      const reply = fetch(process.env.OPENAI_BASE_URL + "/chat/completions", { method: "POST", body });
      const late = new Promise((resolve) => setTimeout(resolve, 700, "Sorry."));
      console.log(await Promise.race([reply.then((it) => it.text()), late]));`;
    const agent = { command: `node ${join(scratchFolder({ "agent.mjs": script }), "agent.mjs")}` };
    const { saved, run } = await record(agent, { dataset: yesTasks(1) });
    expect([saved.passRate, (await run()).passRate]).toEqual([0, 0]);
  });
});

describe("a limiter that the trials share", () => {
  /** It starts the next piece of work in the async context of the one that has ended. */
  function oneAtATime() {
    const waiting = [];
    return (work) =>
      new Promise((resolve, reject) => {
        const start = () =>
          work()
            .then(resolve, reject)
            .finally(() => waiting.shift() && waiting[0]?.());
        if (waiting.push(start) === 1) start();
      });
  }
  const say = (content, context) =>
    chatAgent({ system: "Sell bread." })({}, { ...context, messages: [{ role: "user", content }] });
  const dataset = ["apples", "bread", "cheese", "dates"].map((input) => ({
    id: input,
    input,
    expected_output: "yes",
  }));

  test.each([
    ["crashes", (error) => Promise.reject(error)],
    ["apologizes", () => "Sorry."],
  ])("stops the experiment, and doesn't blame an agent that %s", async (_, onError) => {
    await useModel(() => "yes");
    const limit = oneAtATime();
    const agent = (task, context) => limit(() => chatAgent()(task, context)).catch(onError);
    await expect(experimentOn(config(agent, { dataset }))).rejects.toMatchObject({
      code: "mixed_trials",
    });
  });

  test("stops the experiment if it sends several trials' inputs in one request", async () => {
    await useModel(() => "yes");
    let batch = { inputs: [] };
    const agent = (task, context) => {
      const own = batch;
      own.inputs.push(task.input);
      own.reply ??= sleep(50).then(() => {
        batch = { inputs: [] };
        return say(own.inputs.join(), context);
      });
      return own.reply;
    };
    await expect(experimentOn(config(agent, { dataset }))).rejects.toMatchObject({
      code: "mixed_trials",
    });
  });

  test("stops the experiment if it runs on a timer that its module started", async () => {
    const model = await useModel(() => "yes");
    const folder = scratchFolder({
      "eea.config.mjs": `const waiting = [];
        setInterval(() => waiting.shift()?.(), 5).unref();
        const url = process.env.OPENAI_BASE_URL + "/chat/completions";
        const ask = () => fetch(url, { method: "POST", body: '{"model":"m","messages":[]}' });
        const agent = () => new Promise((resolve) => waiting.push(() => resolve(ask()))).then(() => "yes");
        export default { ...${JSON.stringify(config(undefined))}, agent };`,
    });
    await expect(experimentOn(folder)).rejects.toMatchObject({ code: "mixed_trials" });
    expect(model.requests).toEqual([]);
  });

  test.each([
    [
      "answers without a model",
      (task, context) => (task.input === "bread" ? "yes" : say(task.input, context)),
    ],
    ["rewrites every input", (task, context) => say(task.input.toUpperCase(), context)],
    ["rewrites that input", (task, context) => say(task.input.replace("bread", "loaves"), context)],
  ])("is not suspected if a prompt quotes an input, and the agent %s", async (_, agent) => {
    await useModel(() => sleep(50, "yes"));
    expect((await experimentOn(config(agent, { dataset }))).passRate).toBe(1);
  });

  test("works once the work is bound to its trial, as the error says", async () => {
    await useModel(() => "yes");
    const limit = oneAtATime();
    const agent = (task, context) => limit(AsyncResource.bind(() => chatAgent()(task, context)));
    const { run } = await record(agent, { dataset });
    expect(await run()).toMatchObject({ passRate: 1, replay: { identicalTrials: 8 } });
  });

  test("leaves each recorded call in its own trial", async () => {
    const limit = oneAtATime();
    const agent = async ({ input }, { recorder }) => {
      const buy = recorder.wrap("buy", () => sleep(2));
      for (const _ of [1, 2]) await limit(() => buy({ input }));
      return "yes";
    };
    const { runs } = await experimentOn(config(agent, { dataset, replay: false }));
    for (const { input, events } of runs)
      expect(events.map(({ args }) => args.input)).toEqual([input, input]);
  });
});

test("a resume refuses a baseline that has been replaced since", async () => {
  await useModel(() => "yes");
  const { run } = await record(chatAgent());
  const { folder: outputDir } = await run();
  await run(undefined, { saveBaseline: true, replay: false });
  await expect(run(undefined, { outputDir, resume: true })).rejects.toThrow(
    "the baseline that it replays has changed",
  );
});

test("the budget counts the priced calls of a run that has others too", async () => {
  const usage = { inputTokens: 400_000, outputTokens: 0 };
  const agent = ({ id }, { recorder }) => {
    // At $2.50 for a million tokens, this costs $1.
    recorder.llm({ model: "gpt-4o", usage });
    if (id !== "t0") recorder.llm({ model: "gpt-4o" });
    return "yes";
  };
  expect(
    await experimentOn(config(agent, { replay: false, maxCost: 3, concurrency: 1 })),
  ).toMatchObject({ runsMade: 3, cost: 3, outOfBudget: true });
});

test("an offline run lets no request out of an environment's setup or a module as it loads", async () => {
  const model = await useModel(() => "yes");
  const folder = scratchFolder({
    "ask.mjs": `export const ask = () => fetch(process.env.OPENAI_BASE_URL + "/chat/completions", { method: "POST", body: '{"model":"m","messages":[]}' });`,
  });
  const run = (name, options) => {
    const source = `import { ask } from "./ask.mjs";
      await ask();
      export default { ...${JSON.stringify(config(undefined))}, environment: { setup: ask }, agent: () => ask().then(() => "yes") };`;
    writeFileSync(join(folder, name), source);
    return experimentOn(join(folder, name), {
      baseline: join(folder, "baseline.jsonl"),
      ...options,
    });
  };
  await run("first.mjs", { saveBaseline: true });
  expect(model.requests.splice(0)).toHaveLength(17);
  expect((await run("second.mjs", { offline: true })).replay.identicalTrials).toBe(8);
  expect(model.requests).toEqual([]);
});

test.each([
  [{ prompt_tokens: 400_000, completion_tokens: 0 }, expect.closeTo(1 + 0.00045, 8)],
  [undefined, null],
])("a stream that broke after the usage %j is not free", async (usage, usd) => {
  const events = [{ choices: [], usage }, { error: { type: "overloaded_error" } }];
  const body = events.map((it) => `data: ${JSON.stringify(it)}\n\n`).join("");
  await useModel((_, index) => (index === 0 ? { status: 200, body } : "yes"));
  const agent = (...given) => chatAgent()(...given).catch(() => chatAgent()(...given));
  const experiment = await experimentOn(config(agent, { dataset: yesTasks(1), trials: 1 }));
  expect(experiment.usd.agent).toEqual(usd);
});
