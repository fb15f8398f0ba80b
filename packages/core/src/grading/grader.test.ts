import { describe, expect, test } from "vitest";
import { AnswerMetric } from "./answers/answer-metric";
import { evaluate } from "./evaluate";
import { Grader } from "./grader";
import { RubricMetric } from "./judges/rubric";
import { RulesMetric } from "./rules/rules-metric";
import { ToolCorrectnessMetric } from "./tools/tool-correctness";

/** Scores a run by its output, so that any other output than a score is an error. */
const echo = {
  name: "echo",
  threshold: 0.5,
  measure: ({ actualOutput }) => ({ score: actualOutput }),
};
const runs = (count, output, fields) => Array(count).fill({ events: [], output, ...fields });
const CRASH = { success: false, outcome: "error", metadata: { error: "Boom" } };

async function label(run, metrics = [echo]) {
  const grader = new Grader({ metrics });
  return grader.label(run, JSON.parse(JSON.stringify(await grader.grade(run))));
}

async function summarize(...groups) {
  const { metrics, warnings } = await evaluate({ testCases: groups.flat(), metrics: [echo] });
  return { ...metrics[0], warnings: warnings.map(({ code }) => code) };
}

describe("a graded run", () => {
  test("succeeds only if every metric passed, and has each score", async () => {
    const strict = { ...echo, threshold: 1 };
    expect(await label({ events: [], output: 1 }, [echo, strict])).toMatchObject({ success: true });
    expect(await label({ events: [], output: 0.5 }, [echo, strict])).toMatchObject({
      success: false,
      metricScores: { echo: 0.5, "echo-2": 0.5 },
    });
  });

  test("is unlabelled by an error, which also drops the metric's earlier score", async () => {
    const run = await label({ events: [], success: true, metricScores: { echo: 1, other: 3 } });
    expect([run.success, run.metricScores, run.metadata.label]).toEqual([
      undefined,
      { other: 3 },
      true,
    ]);
  });

  test.each([1, undefined])("fails if it crashed, with the score %s", async (output) => {
    expect((await label({ events: [], output, metadata: { error: "Boom" } })).success).toBe(false);
  });

  test("keeps its first label however often it is graded, and a grade never becomes one", async () => {
    const twice = async (fields) => label(await label({ events: [], output: 1, ...fields }));
    const labelled = await twice({ success: false, metadata: { label: "billing" } });
    expect(labelled).toMatchObject({
      success: true,
      metadata: { label: false, label_: "billing" },
    });
    expect((await summarize([labelled])).agreement).toMatchObject({
      labelled: 1,
      falsePositives: 1,
    });
    expect(await summarize([await twice({})])).not.toHaveProperty("agreement");
  });
});

describe("against labels", () => {
  const [yes, no] = [{ success: true }, { success: false }];
  const sample = [runs(20, 1, yes), runs(15, 0, no), runs(5, 1, no), runs(10, 0, yes)].flat();

  test("agreement leaves out errors, and lists the disagreements", async () => {
    const summary = await summarize(sample, runs(3, "broken", yes));
    // By hand: observed 35/50, chance (25·30 + 25·20)/50² = 0.5.
    expect(summary.agreement).toEqual({
      labelled: 50,
      truePositives: 20,
      trueNegatives: 15,
      falsePositives: 5,
      falseNegatives: 10,
      kappa: 0.4,
    });
    expect(summary.disagreements).toHaveLength(15);
    expect(summary.disagreements[0]).toEqual({
      index: 35,
      taskId: null,
      trial: null,
      label: false,
    });
    expect(summary).not.toHaveProperty("correctedPassRate");
    expect((await summarize(runs(4, 1, yes))).agreement.kappa).toBeNull();
  });

  test("a sample corrects the pass rate", async () => {
    const { correctedPassRate, warnings } = await summarize(sample, runs(125, 1), runs(25, 0));
    // By hand: (30 + 125·20.5/26 + 25·10.5/26) / 200, and a variance of
    // (125·150·(21/27)(6/27) + 25·50·(11/27)(16/27)) / 26 / 200².
    expect(correctedPassRate.estimate).toBeCloseTo(0.69327, 5);
    expect(correctedPassRate.interval).toEqual([
      expect.closeTo(0.5789, 4),
      expect.closeTo(0.8077, 4),
    ]);
    expect(warnings).toEqual(["labels_assumed_random"]);
  });

  test("crashes and picked labels are not taken for a sample", async () => {
    const picked = { events: [], output: 1, success: false, metadata: { label_sample: "picked" } };
    const unsampled = await summarize(runs(9, 1), runs(3, 0, CRASH), [picked]);
    expect(unsampled).toMatchObject({
      agreement: { labelled: 4 },
      warnings: ["labels_not_random"],
    });
    expect(unsampled).not.toHaveProperty("correctedPassRate");

    const rest = [sample, runs(125, 1), runs(24, 0), [{ ...picked, output: 0 }]].flat();
    const { correctedPassRate } = await summarize(rest, runs(200, 1, CRASH));
    expect(correctedPassRate.estimate).toBeCloseTo(0.69327 / 2, 5);
  });
});

test.each([
  [[1, 0], undefined, ["min_pass_rate"]],
  [[1, 0], 0.5, []],
  [[1, "broken"], 0, ["incomplete"]],
])("the scores %j at a minimum of %s fail the gates %j", async (scores, minPassRate, gates) => {
  const testCases = scores.map((actualOutput) => ({ actualOutput }));
  expect((await evaluate({ testCases, metrics: [echo], minPassRate })).failedGates).toEqual(gates);
});

test("a task is checked before there is a run", async () => {
  const grader = new Grader({ metrics: [new AnswerMetric({ match: "number" })] });
  await expect(grader.checkTask({ expectedOutput: 4 })).resolves.toBeUndefined();
  await expect(grader.checkTask({})).rejects.toMatchObject({ code: "missing_field" });
  await expect(grader.checkTask({ expectedOutput: "x" })).rejects.toThrow(/not one number/);
});

test("the fingerprint changes with whatever decides a grade, and with nothing else", () => {
  const judge = (id, settings) => ({ id, settings, generate() {} });
  const of = (metrics, model) => new Grader({ metrics, model }).fingerprint();
  const rubric = (criteria) => new RubricMetric({ name: "tone", criteria });
  const rules = (limit) => new RulesMetric([{ call: "pay", at_most: limit }]);
  const different = [
    of([rules(1)]),
    of([rules(2)]),
    of([new AnswerMetric()]),
    of([new AnswerMetric({ match: "contains" })]),
    of([new ToolCorrectnessMetric()]),
    of([new ToolCorrectnessMetric({ args: () => true })]),
    of([new ToolCorrectnessMetric({ args: () => false })]),
    of([echo]),
    of([{ ...echo, threshold: 0.4 }]),
    of([{ ...echo, measure: () => ({ score: 1 }) }]),
    of([rubric("Kind")], judge("a")),
    of([rubric("Brief")], judge("a")),
    of([rubric("Kind")], judge("b")),
    of([rubric("Kind")], judge("a", { temperature: 0 })),
  ];
  expect(new Set(different).size).toBe(different.length);
  expect(of([rules(1), rubric("Kind")], judge("a", { baseUrl: "one" }))).toBe(
    of([rubric(["Kind"]), rules(1)], judge("a", { baseUrl: "two" })),
  );
});
