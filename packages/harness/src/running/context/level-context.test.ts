import { describe, expect, it } from "vitest";
import { inProcess, runLevel, withContext } from "../../../fixtures/in-process";
import { mapMemory } from "../../../fixtures/map-memory";
import { toyLevel, toySolver } from "../../../fixtures/toy-level";
import { playEpisode } from "../../tasks/tools/play-episode";
import { LevelContext } from "./level-context";
import { weighOptions } from "./probes";

const ask = (session, question) => session.answer({ question, answerType: "text" });
const task = { id: "t", kind: "episode", question: "?", expected: null };

describe.each(["sqlite", "cognitive", mapMemory])("with the memory %s", (memory) => {
  it("carries knowledge from learning to testing", async () => {
    const { score, units, probes } = await runLevel(toyLevel, toySolver, { memory });
    expect(score).toBe(1);
    expect(units[0].events.map(({ name }) => name)).toEqual(["memory.search", "answer"]);
    expect(probes[0].before.weights).toEqual([0.25, 0.25, 0.25, 0.25]);
    expect(probes[0].after.weights).toEqual([1, 0, 0, 0]);
  });

  it("keeps nothing that a test wrote, and nothing of another agent", async () => {
    const vandal = () => ({
      ...toySolver(),
      async answer(request, context) {
        const reply = await toySolver().answer(request, context);
        await context.memory.delete("amber");
        return reply;
      },
    });
    const answers = await withContext(
      inProcess(vandal, { memory }),
      { seed: 1 },
      async (context) => {
        const [ana, ben] = [context.agent("Ana"), context.agent("Ben")];
        await ana.learn([{ id: "amber", content: "amber 7" }]);
        const first = ana.test();
        const sessions = [first, first, ana.test(), ben.test()];
        const answers = [];
        for (const session of sessions) answers.push((await ask(session, "amber")).answer);
        return answers;
      },
    );
    expect(answers).toEqual(["7", null, "7", null]);
  });
});

describe("errors", () => {
  it.each([
    ["method_not_found", "doesn't implement answer", undefined],
    ["agent_error", "failed in answer: oops", () => Promise.reject(new Error("oops"))],
    ["invalid_reply", "answer: expected a value, or null to abstain", () => ({})],
    [
      "invalid_reply",
      "confidence: expected number to be <=1",
      () => ({ answer: 1, confidence: 80 }),
    ],
    [
      "limit",
      "made over 10,000 memory calls",
      async ({ question }, { memory }) => {
        if (question !== "dune") return { answer: null };
        for (;;) await memory.get("a");
      },
    ],
  ])("%s: %s", async (code, message, answer) => {
    const agent = () => ({ ...toySolver(), answer });
    const { score, units } = await runLevel(toyLevel, agent, { memory: "none" });
    expect(score).toBe(0);
    expect(units[3].error).toEqual({ code, message: expect.stringContaining(message) });
  });

  it("charges a failure in learning to the questions that it cost", async () => {
    const agent = () => ({
      ...toySolver(),
      learn: (request, context) =>
        request.items[0].id === "birch"
          ? Promise.reject(new Error("oops"))
          : toySolver().learn(request, context),
    });
    const { units } = await runLevel(toyLevel, agent);
    expect(units.map(({ error }) => error?.message)).toEqual([
      undefined,
      "failed in learn: oops (while learning)",
      undefined,
      undefined,
    ]);
  });

  it("stops the run when the backend fails, or the agent says that it can't go on", async () => {
    const memory = () => ({ ...mapMemory(), put: () => Promise.reject(new Error("disk full")) });
    await expect(runLevel(toyLevel, toySolver, { memory })).rejects.toMatchObject({
      code: "memory_failed",
    });
    const answer = () => Promise.reject(Object.assign(new Error("wrong key"), { fatal: true }));
    await expect(runLevel(toyLevel, () => ({ answer }))).rejects.toMatchObject({
      code: "agent_failed",
    });
  });
});

it("resumes after any entry of the journal with the same units, and repeats none", async () => {
  async function run(journal) {
    const requests = [];
    const agent = inProcess(() => ({
      learn: (request, context) => requests.push("learn") && toySolver().learn(request, context),
      answer: (request, context) => requests.push("answer") && toySolver().answer(request, context),
    }));
    const context = new LevelContext({ seed: 1, agent, journal });
    const { units } = await toyLevel.run(context, {}).finally(() => context.close());
    const result = {
      units: units.map((unit) => ({ ...unit, latencyMs: 0, cost: { ...unit.cost, latencyMs: 0 } })),
      probes: context.probes,
    };
    return { result, requests: requests.length };
  }
  const journal = new Map();
  const unbroken = await run(journal);
  // A probe, a lesson of four requests, the probe again, and four questions.
  for (const [kept, requests] of [10, 9, 5, 4, 3, 2, 1, 0].entries()) {
    const resumed = await run(new Map([...journal].slice(0, kept)));
    expect(resumed).toEqual({ result: unbroken.result, requests });
  }
});

it("plays an episode with a strategy, and records its calls", async () => {
  const agent = inProcess(() => ({
    act: ({ observation }, { strategy }) =>
      observation < 2 ? { tool: strategy, args: { to: observation } } : { done: true },
  }));
  const unit = await withContext(agent, { seed: 1 }, (context) =>
    context.unit(task, async () => {
      const steps = await playEpisode(context.agent("Ana").test({ strategy: "add" }), {
        goal: "Reach 2",
        observation: 0,
        tools: [],
        maxSteps: 5,
        call: ({ args }) => ({ observation: args.to + 1 }),
      });
      return { score: 1, answer: steps.length, reasoning: "" };
    }),
  );
  expect(unit.answer).toBe(2);
  expect(unit.events).toEqual([
    { kind: "tool", name: "add", agent: "Ana", args: { to: 0 }, result: 1 },
    { kind: "tool", name: "add", agent: "Ana", args: { to: 1 }, result: 2 },
  ]);
});

it("asks the judge about prose only, and leaves the score alone", async () => {
  const judge = {
    id: "j",
    generate: async () => ({ value: { label: "right", reasoning: "Yes." } }),
  };
  const answer = ({ question }) => ({ answer: question === "amber" ? "I think it is 4" : "4" });
  const { units } = await runLevel(toyLevel, () => ({ ...toySolver(), answer }), { judge });
  expect(units[0]).toMatchObject({ score: 0, judge: { score: 1, reasoning: "Yes." } });
  expect(units[1].judge).toBeUndefined();
});

it.each([
  [{ answer: "Ash", confidence: 0.5 }, [0.5, 0.25, 0.25]],
  [{ answer: "ash vale." }, [0, 1, 0]],
  [{ answer: "It is 1200" }, [0, 0, 1]],
  [{ answer: "Ash or 1,200" }, [1 / 3, 1 / 3, 1 / 3]],
  [{ answer: null, confidence: 1 }, [1 / 3, 1 / 3, 1 / 3]],
])("weighs the reply %j to a probe", (reply, weights) => {
  expect(weighOptions(["Ash", "Ash Vale", "1,200"], reply)).toEqual(weights);
});
