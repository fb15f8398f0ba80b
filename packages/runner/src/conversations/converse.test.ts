import { describe, expect, onTestFinished, test, vi } from "vitest";
import { experimentOn } from "../../fixtures/experiments";
import { planExperiment } from "../experiment/plan-experiment";

const once = (task, config) =>
  experimentOn({
    dataset: [{ id: "a", expected_output: "re: Bye.", ...task }],
    trials: 1,
    retries: 0,
    agent: echo,
    ...config,
  });
const echo = ({ input }, { recorder }) => {
  recorder.tool("note", { args: { input } });
  return `re: ${input}`;
};
const saying =
  (...replies) =>
  () =>
    replies.shift();

test.each([
  ["the machine has slept", performance, (now) => now - 60_000],
  ["the system's clock was set back", performance, (now) => now + 60_000],
  ["the agent has frozen Date", Date, () => Date.UTC(2020, 0)],
])("each call stays in its turn after %s", async (_, clock, shift) => {
  const now = clock.now.bind(clock);
  const spy = vi.spyOn(clock, "now").mockImplementation(() => shift(now()));
  onTestFinished(() => spy.mockRestore());
  const { runs } = await once({ user_turns: ["Hi.", "Yes.", "Bye."] });
  const [{ userTurns, events }] = runs;
  expect(userTurns.map(({ before }) => events[before]?.args?.input)).toEqual([
    "Hi.",
    "Yes.",
    "Bye.",
  ]);
});

test("the agent gets each turn with the conversation so far, and never the instructions", async () => {
  const [asked, shown] = [[], []];
  const agent = (task, context) => {
    asked.push({ task, messages: context.messages, session: context.session });
    return echo(task, context);
  };
  const user = ({ instructions, messages }) => {
    shown.push([instructions, messages.length]);
    return { message: "Bye.", stop: true };
  };
  const { runs } = await once(
    { user_turns: ["Hi.", "More."], user_instructions: "Be brief." },
    { agent, user },
  );
  expect(asked.map(({ task }) => task)).toEqual(
    ["Hi.", "More.", "Bye."].map((input) => ({ id: "a", input, metadata: {} })),
  );
  expect(asked[1].messages).toEqual([
    { role: "user", content: "Hi." },
    { role: "assistant", content: "re: Hi." },
    { role: "user", content: "More." },
  ]);
  expect(new Set(asked.map(({ session }) => session)).size).toBe(1);
  expect(shown).toEqual([["Be brief.", 4]]);
  expect(runs).toMatchObject([
    {
      success: true,
      input: "Hi.",
      userTurns: [{ before: 0 }, { text: "More.", before: 2 }, { text: "Bye.", before: 4 }],
      events: [
        { name: "note" },
        { reply: "re: Hi." },
        { name: "note" },
        { reply: "re: More." },
        { name: "note" },
      ],
      metadata: { ended_by: "user" },
    },
  ]);
});

test("a conversation that reaches maxTurns has failed", async () => {
  const user = () => ({ message: "Bye.", stop: false });
  expect((await once({ user_instructions: "Go on." }, { user, maxTurns: 3 })).runs).toMatchObject([
    {
      success: false,
      outcome: "max_turns",
      userTurns: { length: 3 },
      metadata: { ended_by: "max_turns" },
    },
  ]);
});

test.each([
  ["throws", () => Promise.reject(new Error("down"))],
  ["says nothing", saying({ message: "Hi.", stop: false }, { message: " ", stop: false })],
])("a simulated user that %s is no failure of the agent", async (_, user) => {
  expect(await once({ user_instructions: "Hi." }, { user })).toMatchObject({
    crashes: 0,
    failedGates: ["incomplete"],
    outage: { reason: expect.stringContaining("The simulated user failed") },
  });
});

test.each([
  ["is not valid", (usage) => Promise.reject(Object.assign(new Error("No JSON."), { usage }))],
  ["is empty", async (usage) => ({ value: { message: "", stop: false }, usage })],
])("a simulated user's reply that %s is still paid for", async (_, reply) => {
  const usage = { inputTokens: 1000, outputTokens: 100 };
  const user = { id: "openai:gpt-4o", generate: () => reply(usage) };
  const { usd, userUsage } = await once({ user_instructions: "Hi." }, { user });
  expect([usd.user, userUsage]).toEqual([expect.closeTo(0.0035, 10), usage]);
});

test("the timeout is for all the agent's turns together, and not for the user's", async () => {
  const slowly =
    (act) =>
    async (...args) => {
      await new Promise((resolve) => setTimeout(resolve, 600));
      return act(...args);
    };
  const user = slowly(saying({ message: "Hi.", stop: false }, { message: "Bye.", stop: true }));
  const [patient, slow] = await Promise.all([
    once({ user_instructions: "Hi." }, { user, timeoutMs: 1000 }),
    once({ user_turns: ["Hi.", "Bye."] }, { agent: slowly(echo), timeoutMs: 1000 }),
  ]);
  expect([patient.runs[0].success, slow.runs[0].metadata.ended_by]).toEqual([true, "timeout"]);
});

describe("an environment", () => {
  const shop = (log = []) => ({
    setup: ({ id }) =>
      new Map([
        ["id", id],
        ["open", true],
      ]),
    state: (env) => env,
    teardown: (env) => log.push(env.get("id")),
  });
  const dataset = [
    { id: "close", input: "close", expected_state: { open: false } },
    { id: "stay", input: "stay", expected_state: { open: true } },
    { id: "crash", input: "crash", expected_state: {} },
  ];
  const agent = ({ input }, { env }) => {
    if (input === "crash") throw new Error("boom");
    env.set("open", input !== "close");
  };

  test("is fresh in each trial, is graded, and is torn down whatever happens", async () => {
    const [log, changes] = [[], []];
    const own = {
      name: "own",
      threshold: 0,
      measure: ({ stateChange }) => ({ score: Math.sign(changes.push(stateChange)) }),
    };
    const { runs } = await experimentOn({
      dataset,
      agent,
      environment: shop(log),
      metrics: ["state", own],
      trials: 2,
      concurrency: 1,
    });
    expect(runs.map(({ success }) => success)).toEqual([true, true, false, true, true, false]);
    expect(changes[0]).toEqual({ before: { open: true }, after: { open: false } });
    expect(log).toHaveLength(6);
  });

  test("is torn down when the experiment is interrupted", async () => {
    const [log, stop] = [[], new AbortController()];
    const hang = () => new Promise(() => stop.abort(new Error("Ctrl-C")));
    await expect(
      experimentOn(
        { dataset, agent: hang, environment: shop(log), concurrency: 1 },
        { signal: stop.signal },
      ),
    ).rejects.toThrow("Ctrl-C");
    expect(log).toEqual(["close"]);
  });

  test("that can't be set up is no failure of the agent, and one that can't be torn down is a warning", async () => {
    const fail = () => Promise.reject(new Error("no disk"));
    const config = { dataset: dataset.slice(0, 1), agent, trials: 1, retries: 0 };
    expect(
      await experimentOn({ ...config, environment: { ...shop(), setup: fail } }),
    ).toMatchObject({
      crashes: 0,
      outage: { reason: "The environment's setup failed: no disk" },
    });
    expect(
      await experimentOn({ ...config, environment: { ...shop(), teardown: fail } }),
    ).toMatchObject({
      failedGates: [],
      warnings: [{ code: "teardown_failed" }],
    });
  });

  test("shows a plan which tasks an idle agent passes", async () => {
    expect((await planExperiment({ dataset, agent, environment: shop() })).idleTasks).toEqual([
      "stay",
      "crash",
    ]);
  });
});

test("the verdict doesn't depend on which trials finish first, and idle places are used", async () => {
  const tasks = Array.from({ length: 12 }, (_, input) => ({
    id: `t${input}`,
    input,
    expected_output: "yes",
  }));
  const run = async (slowTask) => {
    const started = [];
    let release = () => {};
    const answer =
      (passes) =>
      async ({ input }, { trial }) => {
        started.push(trial);
        if (trial > 1) release();
        // It ends only once a trial of a later round has begun.
        if (input === slowTask && trial === 0 && passes === 3)
          await new Promise((resolve) => (release = resolve));
        return (input + trial) % 4 < passes ? "yes" : "no";
      };
    const { comparison } = await experimentOn({
      dataset: tasks,
      variants: { main: answer(3), next: answer(2) },
      timeoutMs: 20_000,
    });
    return [comparison.verdict, comparison.alpha, comparison.success];
  };
  expect(await run(5)).toEqual(await run(undefined));
});
