import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { EventRecorder } from "@eea/recorder";
import { scratchFolder } from "@eea/tooling/workspace";
import { describe, expect, test } from "vitest";
import { experimentOn, saveBaselineFor, yesTasks } from "../../fixtures/experiments";
import { planExperiment } from "./plan-experiment";
import { splitIntoRounds } from "./rounds";

const yes = () => "yes";
const steady = { dataset: yesTasks(40), agent: yes, margin: 0.15 };
const trialsOf = (runs, id) => runs.filter(({ taskId }) => taskId === id).length;

describe("a function", () => {
  test("gets a copy of the task without its expected values", async () => {
    const seen = [];
    const dataset = [
      { id: "a", input: { n: 1 }, expected_output: "x", must_pass: true, plan: "pro" },
    ];
    const agent = (task) => {
      seen.push(structuredClone(task));
      task.input.n++;
    };
    const { runs } = await experimentOn({ dataset, agent, trials: 2, concurrency: 1 });
    expect(seen).toEqual(Array(2).fill({ id: "a", input: { n: 1 }, metadata: { plan: "pro" } }));
    expect(runs[1]).toMatchObject({ input: { n: 1 }, success: false, metadata: { plan: "pro" } });
  });

  test("that throws or times out is a failed run with its events so far", async () => {
    const agent = async ({ id }, { recorder, track }) => {
      (id === "t2" ? track(new EventRecorder()) : recorder).tool("search");
      if (id === "t0") await new Promise(() => {});
      throw new Error("no key");
    };
    const config = { dataset: yesTasks(3), agent, trials: 1, concurrency: 1, timeoutMs: 50 };
    const failed = { success: false, events: [{ name: "search" }] };
    expect((await experimentOn(config)).runs).toMatchObject([
      { ...failed, outcome: "timeout" },
      { ...failed, outcome: "error", metadata: { error: "no key" } },
      { ...failed, outcome: "error", metadata: { error: "no key" } },
    ]);
  });

  test("can fail its own run, and can't pass it", async () => {
    const agent = ({ id }) => ({
      events: [],
      output: id === "t0" ? "yes" : "no",
      success: id !== "t0",
    });
    const { runs } = await experimentOn({ dataset: yesTasks(2), agent, trials: 1 });
    expect(runs.map(({ success }) => success)).toEqual([false, false]);
  });

  test("without metrics decides its own success, and a run without one is incomplete", async () => {
    const agent = ({ id }) => ({ events: [], success: id === "t0" || undefined });
    const experiment = await experimentOn({ dataset: yesTasks(2), agent, metrics: [], trials: 1 });
    expect(experiment).toMatchObject({ grades: null, passRate: 1, failedGates: ["incomplete"] });
  });
});

describe("without a baseline", () => {
  const dataset = yesTasks(4).map((task, index) => ({ ...task, must_pass: index === 3 }));
  const config = {
    dataset,
    agent: ({ id }, { trial }) => (id === "t3" && trial === 7 ? "no" : "yes"),
  };

  test.each([
    [{}, ["must_pass", "min_pass_rate"]],
    [{ allow: ["must_pass"], minPassRate: 0.9 }, []],
    [{ failOn: [] }, []],
    [{ task: "t0,t1" }, []],
    [{ failOn: [], minPassRate: 31 / 32 }, []],
    [{ minPassRate: 0.97 }, ["must_pass", "min_pass_rate"]],
  ])("%j fails %j", async (options, failedGates) => {
    expect(await experimentOn(config, options)).toMatchObject({ comparison: null, failedGates });
  });

  test("a gate that needs one is refused", async () => {
    await expect(experimentOn(config, { failOn: ["regressed"] })).rejects.toMatchObject({
      code: "no_baseline",
    });
  });
});

describe("stopping early", () => {
  test.each([
    [8, [2, 4, 6, 8]],
    [5, [2, 3, 4, 5]],
    [2, [1, 2]],
    [1, [1]],
  ])("%i trials are split at %j", (trials, expected) => {
    expect(splitIntoRounds(trials, true).map((round) => round.trials)).toEqual(expected);
  });

  test("trials that it chose not to run are not missing", async () => {
    expect(await experimentOn(steady, { baseline: await saveBaselineFor(steady) })).toMatchObject({
      runsMade: 80,
      stoppedEarly: true,
      failedGates: [],
      comparison: { verdict: "no_worse", alpha: 0.005, missing: { tasks: 0, trials: 0 } },
      warnings: [],
    });
  });

  test("a pass hides neither a dead task nor a rare failure of one that must pass", async () => {
    const dataset = steady.dataset.map((task) => ({ ...task, must_pass: task.id === "t5" }));
    const agent = ({ id }, { trial }) =>
      id === "t3" || (id === "t5" && trial === 7) ? "no" : "yes";
    const experiment = await experimentOn(
      { ...steady, dataset, agent },
      { baseline: await saveBaselineFor(steady) },
    );
    expect(["t3", "t4", "t5"].map((id) => trialsOf(experiment.runs, id))).toEqual([8, 2, 8]);
    expect(experiment).toMatchObject({
      failedGates: ["task", "must_pass"],
      comparison: { verdict: "no_worse", brokenTasks: [{ taskId: "t3" }] },
    });
  });

  test.each([{ stopEarly: false }, { failOn: ["regressed", "behavior"] }, { minPassRate: 0.5 }])(
    "%j runs every trial",
    async (options) => {
      const small = { ...steady, dataset: yesTasks(10), margin: 0.5 };
      expect(
        await experimentOn(small, { baseline: await saveBaselineFor(small), ...options }),
      ).toMatchObject({
        runsMade: 80,
        stoppedEarly: false,
        comparison: { alpha: 0.05 },
      });
    },
  );

  test("undecided, it says what a verdict would cost", async () => {
    const agent = (_, { trial }) => ({ events: [], output: trial % 2 ? "yes" : "no", cost: 0.5 });
    const config = { dataset: yesTasks(4), agent };
    const { comparison, runsNeeded } = await experimentOn(config, {
      baseline: await saveBaselineFor(config),
    });
    const trials = Math.ceil(comparison.success.runsNeeded / 4);
    expect(comparison.verdict).toBe("inconclusive");
    expect(runsNeeded).toEqual({ trials, runs: 2 * 4 * trials, cost: 4 * trials });
  });
});

describe("variants", () => {
  test("take turns, and the first is the baseline", async () => {
    const variants = { main: yes, broken: () => "no" };
    const experiment = await experimentOn({ dataset: yesTasks(10), variants, concurrency: 1 });
    expect(experiment.runs.slice(0, 4).map(({ agent }) => agent)).toEqual([
      "main",
      "broken",
      "broken",
      "main",
    ]);
    expect(experiment).toMatchObject({ runsMade: 40, passRate: 0, failedGates: ["regressed"] });
  });

  test("don't pass when the baseline crashed every time too", async () => {
    const down = () => Promise.reject(new Error("no key"));
    const { failedGates } = await experimentOn({
      dataset: yesTasks(5),
      variants: { a: down, b: down },
    });
    expect(failedGates).toEqual(["incomplete", "crashes"]);
  });

  test("three give a row for each candidate", async () => {
    const variants = { main: yes, same: yes, broken: () => "no" };
    const { comparison } = await experimentOn({ ...steady, agent: undefined, variants });
    expect(comparison.candidates).toMatchObject([
      { name: "same", verdict: "no_worse" },
      { name: "broken", verdict: "regressed" },
    ]);
  });

  test("the pass rate is that of the worst candidate", async () => {
    const variants = { main: yes, same: yes, half: (_, { trial }) => (trial % 2 ? "no" : "yes") };
    expect(
      await experimentOn({ dataset: yesTasks(2), variants, trials: 2, minPassRate: 0.9 }),
    ).toMatchObject({
      passRate: 0.5,
      failedGates: expect.arrayContaining(["min_pass_rate"]),
    });
  });

  test("share alpha at an early look", async () => {
    // Nine tasks that fall from 1 of 1 to 0 of 1 have p = 2/2^9 = 0.0039, between 0.005/2 and 0.005.
    const calls = [];
    const broken = ({ id }, { trial }) => calls.push(`${id}/${trial}`) && "no";
    const config = { dataset: yesTasks(9), trials: 4, concurrency: 1 };
    await experimentOn({ ...config, variants: { main: yes, a: broken } });
    expect(calls.splice(0)).toHaveLength(9);
    await experimentOn({ ...config, variants: { main: yes, a: broken, b: () => "no" } });
    expect(calls).toHaveLength(18);
  });
});

describe("nothing paid for is lost", () => {
  const counting = (answer = yes) => {
    const calls = [];
    const agent = ({ id }, { trial }) => {
      calls.push(`${id}/${trial}`);
      return { events: [], output: answer(), cost: 1 };
    };
    return { calls, config: { dataset: yesTasks(5), agent, trials: 2, concurrency: 1 } };
  };

  test("a budget stops new trials, and a resume goes on after a cut-off line", async () => {
    const { calls, config } = counting();
    const outputDir = scratchFolder();
    expect(await experimentOn(config, { outputDir, maxCost: 3, failOn: [] })).toMatchObject({
      runsMade: 3,
      cost: 3,
      outOfBudget: true,
      stoppedEarly: false,
      failedGates: ["incomplete"],
    });
    for (const name of ["runs.jsonl", "journal.jsonl"])
      appendFileSync(join(outputDir, name), `{"output":"${"x".repeat(70_000)}`);
    const resumed = await experimentOn(config, { outputDir, resume: true, maxCost: 10 });
    expect(resumed).toMatchObject({ runsMade: 10, outOfBudget: false, failedGates: [] });
    expect([calls.length, new Set(calls).size, resumed.runs.length]).toEqual([10, 10, 10]);
  });

  test("a resume can't drop a gate", async () => {
    const { config } = counting();
    const { folder: outputDir } = await experimentOn(config, { minPassRate: 1, maxCost: 1 });
    await expect(experimentOn(config, { outputDir, resume: true })).rejects.toThrow(
      'added gates was ["min_pass_rate"]',
    );
  });

  test("a budget is refused when no run has a cost", async () => {
    await expect(experimentOn(steady, { maxCost: 1 })).rejects.toMatchObject({ code: "no_cost" });
  });

  test("a run that could not be graded is graded again, and not run again", async () => {
    let isDown = true;
    const measure = ({ taskId }) => {
      if (isDown && taskId === "t1") throw new Error("the judge is down");
      return { score: 1, reason: "fine" };
    };
    const { calls, config } = counting();
    const judged = { ...config, metrics: [{ name: "judge", threshold: 1, measure }] };
    const outputDir = scratchFolder();
    expect((await experimentOn(judged, { outputDir })).failedGates).toEqual(["incomplete"]);
    isDown = false;
    const resumed = await experimentOn(judged, { outputDir, resume: true });
    expect(resumed.runs.map(({ success }) => success)).toEqual(Array(10).fill(true));
    expect([resumed.failedGates, calls.length]).toEqual([[], 10]);
    expect(readFileSync(join(outputDir, "journal.jsonl"), "utf8").trim()).not.toContain("\n");
  });

  test.each([
    [{ trials: 3 }, "the number of trials was 2 and is now 3"],
    [{ dataset: yesTasks(6) }, "the dataset has changed"],
    [{ agent: yes }, "the agent has changed"],
    [{ rules: [{ never: "x" }] }, "a metric, rule or judge has changed"],
  ])("a resume refuses %j", async (change, message) => {
    const { config } = counting();
    const { folder: outputDir } = await experimentOn(config);
    await expect(
      experimentOn({ ...config, ...change }, { outputDir, resume: true }),
    ).rejects.toThrow(message);
    await expect(experimentOn(config, { outputDir })).rejects.toMatchObject({
      code: "output_exists",
    });
  });
});

test("a plan counts the runs and makes none", async () => {
  const variants = { a: () => expect.unreachable(), b: yes };
  expect(await planExperiment({ dataset: yesTasks(5), variants }, { task: "t1,t2" })).toMatchObject(
    {
      runsPlanned: 32,
      rounds: [8, 16, 24, 32],
      metrics: ["answer"],
      gates: ["regressed", "task", "incomplete", "crashes"],
    },
  );
});

test("columns that look misnamed get a warning, or an error where a gate would be lost", async () => {
  const task = { id: "a", ask: "Why?", expected_output: "x" };
  expect((await planExperiment({ dataset: [task], agent: yes })).warnings).toMatchObject([
    { message: expect.stringContaining("No task has an input") },
  ]);
  await expect(
    planExperiment({ dataset: [{ ...task, expected_tool: "search" }], agent: yes }),
  ).rejects.toThrow("No built-in metric checks expected_tool");
  await expect(
    planExperiment({ dataset: [{ ...task, "must pass?": "yes" }], agent: yes }),
  ).rejects.toThrow("expected must_pass");
});
