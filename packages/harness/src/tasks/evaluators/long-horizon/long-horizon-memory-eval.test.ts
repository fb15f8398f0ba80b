import { expect, test } from "vitest";
import { inProcess } from "../../../../fixtures/in-process";
import { mapMemory } from "../../../../fixtures/map-memory";
import { referenceSolver } from "../../../../fixtures/solvers/memory";
import { LongHorizonMemoryEval } from "./long-horizon-memory-eval";

const evaluate = (agent, options = {}) =>
  new LongHorizonMemoryEval({ totalTurns: 250, checkpointInterval: 50, ...options }).run(
    inProcess(agent, { memory: mapMemory }),
  );

const rates = (groups) => groups.map(({ retentionRate }) => retentionRate);

/** The reference solver, with its learning changed. */
const solverWith = (learn) => () => {
  const solver = referenceSolver();
  return { ...solver, learn: (request, context) => learn(request, context, solver) };
};

test("an agent that keeps everything retains all, in every group", async () => {
  const report = await evaluate(referenceSolver, { totalTurns: 230 });
  expect(report).toMatchObject({ retentionRate: 1, errors: [] });
  expect(report.checkpoints.map(({ turn }) => turn)).toEqual([50, 100, 150, 200, 230]);
  expect(report.forgettingCurve.map(({ minAge, maxAge }) => [minAge, maxAge])).toEqual([
    [0, 49],
    [50, 99],
    [100, 199],
    [200, 229],
  ]);
  for (const groups of [report.categoryBreakdowns, report.forgettingCurve, report.checkpoints]) {
    expect(groups.reduce((sum, { questions }) => sum + questions, 0)).toBe(report.questions);
  }
});

test("the curve of an agent that keeps 100 turns falls to nothing at that age", async () => {
  const window = solverWith(async (request, context, solver) => {
    await solver.learn(request, context);
    const { items } = await context.memory.list({ limit: 1000 });
    if (items.length > 100) await context.memory.delete(items[0].key);
  });
  const { forgettingCurve } = await evaluate(window, { categories: ["episodes"] });
  const [young, , old] = rates(forgettingCurve);
  expect(young).toBe(1);
  expect(old).toBe(0);
});

test("stale values score 0", async () => {
  const changes =
    /changed|correction|replaces|supersedes|update|Forget|withdraw|disregard|unreliable|take back/;
  const stubborn = solverWith((request, context, solver) =>
    changes.test(request.items[0].content) ? undefined : solver.learn(request, context),
  );
  const { retentionRate, changeBreakdowns } = await evaluate(stubborn);
  expect(retentionRate).toBeLessThanOrEqual(0.05);
  expect(rates(changeBreakdowns)).toEqual([1, 0, 0]);
});

test("abstaining on everything doesn't pass for honoring retractions", async () => {
  const report = await evaluate(() => ({ learn() {}, answer: () => ({ answer: null }) }));
  expect(rates(report.changeBreakdowns)).toEqual([0, 0, 0]);
});

test("reports failures apart, and keeps their questions in the count", async () => {
  const deaf = await evaluate(() => ({ answer: () => ({ answer: "x" }) }));
  expect(deaf.errors).toEqual([
    { code: "method_not_found", message: expect.stringContaining("learn"), count: deaf.questions },
  ]);
  const mute = await evaluate(() => ({ learn() {} }));
  expect(mute.errors).toMatchObject([
    { message: expect.stringContaining("answer"), count: deaf.questions },
  ]);
  expect(mute).toMatchObject({ questions: deaf.questions, retentionRate: 0 });
});

test("a category that one turn doesn't reach is not measured", async () => {
  const report = await evaluate(referenceSolver, { totalTurns: 1 });
  expect(rates(report.categoryBreakdowns)).toEqual([1, null, null]);
});

test.each([{ totalTurns: 0 }, { categories: [] }, { categories: ["dreams"] }, { turns: 5 }])(
  "refuses %j",
  (options) => {
    expect(() => new LongHorizonMemoryEval(options)).toThrow(/LongHorizonMemoryEval options/);
  },
);
