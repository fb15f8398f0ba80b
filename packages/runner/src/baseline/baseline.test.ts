import { existsSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { jsonLines, scratchFile, scratchFolder } from "@eea/tooling/workspace";
import { gradeFiles } from "@eea/traces";
import { expect, test } from "vitest";
import { experimentOn, runsIn, saveBaselineFor, yesTasks } from "../../fixtures/experiments";

const agent = async (_, { recorder }) => {
  recorder.llm({ reply: "PRIVATE" });
  recorder.tool("search", { args: { page: 1 }, result: "PRIVATE" });
  return "yes PRIVATE";
};
const metrics = [{ metric: "answer", match: "contains" }];
const config = { dataset: yesTasks(11).reverse(), agent, metrics, trials: 2 };

test("it has the runs in order, without what the agent and its tools said", async () => {
  const path = await saveBaselineFor(config);
  const runs = runsIn(path);
  expect(runs.map(({ taskId, trial }) => `${taskId}/${trial}`)).toEqual(
    yesTasks(11).flatMap(({ id }) => [`${id}/0`, `${id}/1`]),
  );
  expect(runs[0].events[1]).toEqual({
    kind: "tool",
    name: "search",
    args: { page: expect.stringMatching(/^#..$/) },
  });
  expect(readFileSync(path, "utf8")).not.toContain("PRIVATE");
});

test("tasks that were added, removed or edited are listed, and must pass on their own", async () => {
  const dataset = yesTasks(13)
    .slice(2)
    .map((task, index) => (index < 3 || index > 8 ? { ...task, expected_output: "no" } : task));
  expect(
    await experimentOn({ ...config, dataset }, { baseline: await saveBaselineFor(config) }),
  ).toMatchObject({
    baseline: { added: ["t11", "t12"], removed: ["t0", "t1"], edited: ["t2", "t3", "t4"] },
    comparison: { tasks: 6, success: { difference: 0 }, missing: { tasks: 0 } },
    withoutBaseline: { tasks: 5, passRate: 0 },
    failedGates: ["min_pass_rate"],
  });
});

test("a choice of tasks is no missing evidence, and replaces only those tasks", async () => {
  const baseline = await saveBaselineFor(config);
  expect(await experimentOn(config, { baseline, task: "t1*" })).toMatchObject({
    baseline: { removed: [] },
    comparison: { tasks: 2 },
    failedGates: [],
  });
  await experimentOn(
    { ...config, agent: () => "no" },
    { baseline, task: "t1*", saveBaseline: true },
  );
  const runs = runsIn(baseline);
  expect(runs).toHaveLength(22);
  expect(runs.filter(({ success }) => !success).map(({ taskId }) => taskId)).toEqual([
    "t1",
    "t1",
    "t10",
    "t10",
  ]);
});

test.each([
  ["grading_changed", { metrics: ["answer"] }, {}],
  ["grading_changed", { rules: [{ never: "delete" }] }, {}],
  ["grading_changed", { metrics: ["answer"] }, { task: "t1", saveBaseline: true }],
  ["no_task_to_compare", { dataset: [{ id: "other", expected_output: "yes" }] }, {}],
  ["gate_without_data", {}, { failOn: ["cost"] }],
])(
  "%s for %j is refused before any trial, without the whole runs",
  async (code, change, options) => {
    const baseline = await saveBaselineFor(config);
    rmSync(join(dirname(baseline), ".eea"), { recursive: true });
    let calls = 0;
    await expect(
      experimentOn({ ...config, agent: () => calls++, ...change }, { baseline, ...options }),
    ).rejects.toMatchObject({ code });
    expect(calls).toBe(0);
  },
);

test("crashes are not saved as the baseline", async () => {
  const baseline = join(scratchFolder(), "baseline.jsonl");
  const down = { ...config, agent: () => Promise.reject(new Error("401")) };
  expect((await experimentOn(down, { baseline, saveBaseline: true })).failedGates).toEqual([
    "crashes",
  ]);
  expect(existsSync(baseline)).toBe(false);
});

function foreignBaseline(fields) {
  const runs = config.dataset.map(({ id }) => ({ task_id: id, events: [], ...fields }));
  return { baseline: scratchFile("runs.jsonl", jsonLines(runs)) };
}

test("runs from elsewhere are graded by the config's metrics, whatever their labels say", async () => {
  const { comparison, failedGates, warnings } = await experimentOn(
    { ...config, agent: (_, { trial }) => (trial === 0 ? "yes" : "no"), trials: 8 },
    foreignBaseline({ output: "yes", success: false }),
  );
  expect(comparison).toMatchObject({ tasks: 11, success: { baseline: 1 } });
  expect(failedGates).toContain("regressed");
  expect(warnings.map(({ code }) => code)).toContain("unchecked_baseline");
});

test.each([
  ["no answer", {}, {}],
  ["no calls", { metrics: undefined, rules: [{ require: "search" }] }, { output: "yes" }],
])("runs from elsewhere that have %s keep their labels", async (_lack, changes, fields) => {
  const options = foreignBaseline({ ...fields, success: true });
  const { comparison, warnings } = await experimentOn({ ...config, ...changes }, options);
  expect(comparison).toMatchObject({ tasks: 11, success: { baseline: 1 } });
  expect(warnings.map(({ code }) => code)).toContain("unchecked_baseline");
});

test("runs that the same judge has graded elsewhere keep its verdicts", async () => {
  const requirements = [{ requirement: "Agree", reason: "It does.", label: "met" }];
  const model = { id: "test:judge", generate: async () => ({ value: { requirements } }) };
  const judged = { metrics: ["task-completion"], model };
  const baseline = join(scratchFolder(), "graded.jsonl");
  const runs = foreignBaseline({ input: "Agree?", output: "yes" }).baseline;
  await gradeFiles(runs, { ...judged, saveRuns: baseline });
  const { comparison } = await experimentOn({ ...config, ...judged }, { baseline });
  expect(comparison).toMatchObject({ tasks: 11, success: { baseline: 1 }, incomplete: [] });
});

test("runs below the minimum pass rate don't replace it", async () => {
  const baseline = await saveBaselineFor(config);
  const options = { baseline, saveBaseline: true, minPassRate: 0.9 };
  expect(await experimentOn({ ...config, agent: () => "no" }, options)).toMatchObject({
    savedBaseline: null,
    failedGates: ["min_pass_rate"],
  });
  expect(runsIn(baseline).map(({ success }) => success)).toEqual(Array(22).fill(true));
});
