import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { TaskCompletionMetric, ToolCorrectnessMetric } from "@eea/core";
import { withPlainLists } from "@eea/core/internal/grading";
import { lacksPublicData, publicData } from "@eea/tooling/requirements";
import { jsonLines, scratchFolder } from "@eea/tooling/workspace";
import { describe, expect, test, vi } from "vitest";
import { gradeFiles, gradeLazily } from "./grade-files";

const run = (fields, ...tools) => ({
  ...fields,
  events: tools.map((name) => ({ kind: "tool", name })),
});

function grade(runs, cases, options = {}) {
  const folder = scratchFolder({ runs: jsonLines(runs), cases: jsonLines(cases ?? []) });
  const expected = cases && join(folder, "cases");
  return gradeFiles(join(folder, "runs"), {
    metrics: [new ToolCorrectnessMetric()],
    expected,
    ...options,
  });
}

test("results that wait on disk give the same report, masked", async () => {
  const runs = Array.from({ length: 8500 }, (_, index) =>
    run({ task_id: index, success: index % 3 === 0, expected_tools: ["a"] }, "ab"[index % 2]),
  );
  const path = join(scratchFolder({ runs: jsonLines(runs) }), "runs");
  const mask = ({ grades: [grade] }) => Object.assign(grade, { reason: "masked" });
  const report = withPlainLists(await gradeLazily(path, {}, mask));

  expect(report.summary).toEqual({ total: 8500, passed: 4250, failed: 4250, errors: 0 });
  const summarize = ({ index, taskId, status, reason }) => `${index} ${taskId} ${status} ${reason}`;
  expect(report.results.map(summarize).join()).toBe(
    runs.map((_, at) => `${at} ${at} ${at % 2 ? "failed" : "passed"} masked`).join(),
  );
  // The verdict and the label differ where a number is a multiple of just one of 2 and 3.
  expect(report.metrics[0].disagreements.map(({ index }) => index % 6).join("")).toBe(
    "234".repeat(1417).slice(0, -1),
  );
});

test("a run is joined on its task id, or else on its first input", async () => {
  const { results, warnings } = await grade(
    [run({ task_id: "0", input: "Caf\u00e9?" }, "a"), run({ input: " Cafe\u0301?\n" }, "b")],
    [
      { task_id: 0, expected_tools: ["a"] },
      { task_id: "cafe", input: "Caf\u00e9?", expected_tools: ["b"] },
    ],
  );
  expect(results).toMatchObject([
    { taskId: "0", status: "passed" },
    { taskId: "cafe", status: "passed" },
  ]);
  expect(warnings).toEqual([]);
});

test("a run without a case is an error even with calls of its own, and so is a case without a run", async () => {
  const { results } = await grade(
    [run({ task_id: "x", expected_tools: [] }), run({})],
    [{ task_id: "y", expected_tools: [] }],
  );
  expect(results).toMatchObject([
    { status: "error", code: "no_expected_case", reason: expect.stringContaining('task id ("x")') },
    { status: "error", code: "no_expected_case" },
    { status: "error", code: "no_run", taskId: "y" },
  ]);
});

test("cases that fit one run must agree", async () => {
  const cases = (second) => [
    { task_id: "one", input: "Hi", expected_tools: ["a"] },
    { task_id: "two", input: "Hi", expected_tools: [second] },
  ];
  const runs = [run({ input: "Hi" }, "a")];
  expect((await grade(runs, cases("a"))).results[0].status).toBe("passed");
  expect((await grade(runs, cases("b"))).results[0].reason).toContain(
    'different calls: "one", "two"',
  );
});

test("a glob is checked against called and expected tools of the whole input", async () => {
  const runs = [run({ expected_tools: [] }, "look"), run({ expected_tools: ["pay"] })];
  const metrics = [new ToolCorrectnessMetric({ only: "pay,bok_*" })];
  const { results, warnings } = await grade(runs, undefined, { metrics });
  expect(results.map(({ status }) => status)).toEqual(["passed", "failed"]);
  expect(warnings).toMatchObject([{ code: "glob_matches_nothing" }]);
});

test("an only that keeps no tool is refused before a judge is paid", async () => {
  const model = { id: "judge", generate: vi.fn() };
  const metrics = [new TaskCompletionMetric({ model }), new ToolCorrectnessMetric({ only: "pya" })];
  const runs = [run({ input: "Pay", output: "Paid", expected_tools: ["pay"] }, "pay")];
  await expect(grade(runs, undefined, { metrics })).rejects.toMatchObject({
    code: "only_keeps_nothing",
  });
  expect(model.generate).not.toHaveBeenCalled();
});

test("a trajectory of bare names gets a warning that it holds no tool calls", async () => {
  const { warnings } = await grade([{ trajectory: ["pay"], expected_tools: ["pay"] }]);
  expect(warnings).toMatchObject([{ code: "no_tool_calls" }]);
  expect((await grade([run({ expected_tools: ["pay"] })])).warnings).toEqual([]);
});

describe("with a dataset of answers", () => {
  const answered = (task_id, output, fields) => run({ task_id, output, ...fields }, "look");
  const cases = ["a", "b"].map((id) => ({ id, expected_output: "Yes", team: id, error: "none?" }));

  async function saved(runs, options) {
    const saveRuns = join(scratchFolder(), "graded.jsonl");
    const report = await grade(runs, cases, { metrics: ["answer"], saveRuns, ...options });
    return {
      report,
      saveRuns,
      runs: readFileSync(saveRuns, "utf8").trim().split("\n").map(JSON.parse),
    };
  }

  test("runs are saved in order with their verdicts, and without one for an error", async () => {
    const { runs, report } = await saved(
      [
        answered("a", "yes", { success: false, expected_output: "No" }),
        answered("b", "no"),
        answered("c", "yes", { success: true, expected_output: "yes" }),
        answered("a", "yes", { error: "Out of memory" }),
      ],
      { rules: [{ require: "look" }] },
    );
    expect(runs.map(({ success, metric_scores }) => [success, metric_scores])).toEqual([
      [true, { answer: 1, rules: 1 }],
      [false, { answer: 0, rules: 1 }],
      [undefined, { rules: 1 }],
      [false, { answer: 0, rules: 0 }],
    ]);
    expect(runs[0].metadata).toMatchObject({ label: false, expected_output: "Yes", team: "a" });
    expect(report.results[4]).toMatchObject({ code: "no_expected_case" });
  });

  test("many runs keep their order, however long each takes", async () => {
    const measure = async ({ trial }) => {
      if (trial % 3 === 0) await new Promise(setImmediate);
      return { score: trial % 2, reason: "" };
    };
    const trials = [...Array(300).keys()];
    const { runs } = await saved(
      trials.map((trial) => answered("a", "", { trial })),
      { metrics: [{ name: "odd", threshold: 1, measure }] },
    );
    expect(runs.map(({ trial, success }) => [trial, success])).toEqual(
      trials.map((trial) => [trial, trial % 2 === 1]),
    );
  });

  test("labels override those in saved runs, and only a random sample corrects the rate", async () => {
    const { saveRuns } = await saved([..."123"].map((run_id) => answered("a", "yes", { run_id })));
    const regrade = async (rows) => {
      const labels = join(scratchFolder({ "labels.csv": rows }), "labels.csv");
      return (await gradeFiles(saveRuns, { metrics: ["answer"], labels })).metrics[0];
    };
    expect(await regrade("run_id,success,sample\n1,no,random\n2,yes,")).toMatchObject({
      agreement: { labelled: 2, truePositives: 1, falsePositives: 1 },
      // By hand: two unsampled runs at (0 + ½) / (1 + 1), over three runs.
      correctedPassRate: { estimate: 1 / 6 },
    });
    expect(await regrade("run_id,success,sample\n1,no,")).not.toHaveProperty("correctedPassRate");
  });

  test("with a labels file, the runs' own success is no label", async () => {
    const runs = [..."123"].map((run_id) => answered("a", "yes", { run_id, success: false }));
    const labels = join(scratchFolder({ "labels.csv": "run_id,success\n2,yes" }), "labels.csv");
    const { metrics } = await grade(runs, cases.slice(0, 1), { metrics: ["answer"], labels });
    expect(metrics[0].agreement).toMatchObject({ labelled: 1, truePositives: 1 });
  });

  test("a fault in the input saves nothing", async () => {
    const folder = scratchFolder();
    const options = { metrics: ["answer"], saveRuns: join(folder, "graded.jsonl") };
    await expect(grade([answered("a", "yes"), { events: 1 }], cases, options)).rejects.toThrow();
    expect(readdirSync(folder)).toEqual([]);
  });

  test("all that it expects is checked, beside rules too, unless metrics are named", async () => {
    const runs = [answered("a", "no")];
    const both = [{ id: "a", expected_output: "Yes", expected_tools: ["look"] }];
    const options = { metrics: undefined, rules: [{ never: "pay" }] };
    const passes = ({ metrics }) => metrics.map(({ metric, passed }) => `${metric} ${passed}`);
    expect(passes(await grade(runs, both, options))).toEqual([
      "answer 0",
      "tool-correctness 1",
      "rules 1",
    ]);
    const withSql = [{ ...both[0], expected_sql: "SELECT 1" }];
    await expect(grade(runs, withSql, options)).rejects.toThrow(
      /checks expected_sql of the task "a"/,
    );
    expect(passes(await grade(runs, withSql, { metrics: ["answer"] }))).toEqual(["answer 0"]);
  });

  test("an expected state that no metric checks, and a misspelled argument, get warnings", async () => {
    const tasks = [{ id: "a", expected_output: "no", expected_state: {} }];
    const runs = [{ task_id: "a", output: "no", events: [{ kind: "tool", name: "t", args: {} }] }];
    const rules = [{ never: "t", where: { methd: "POST" } }];
    const { warnings } = await grade(runs, tasks, { metrics: ["answer"], rules });
    expect(warnings.map(({ code }) => code)).toEqual(["rule_matches_nothing", "unused_expected"]);
  });

  test("if no metric reads it, it is refused, or beside rules alone gets a warning", async () => {
    const runs = [answered("a", "no", { expected_tools: ["look"] }), answered("b", "no")];
    const unused = { code: "unused_expected" };
    await expect(grade(runs, cases)).rejects.toMatchObject(unused);
    const { warnings } = await grade(runs, cases, { metrics: [], rules: [{ never: "pay" }] });
    expect(warnings).toMatchObject([unused]);
  });
});

test("rules on runs without any call get a warning, and plain actions are calls", async () => {
  const options = { metrics: [], rules: [{ never: "drop" }] };
  expect((await grade([run({})], undefined, options)).warnings).toMatchObject([
    { code: "no_tool_calls" },
  ]);
  options.rules.push({ require: "pay" });
  expect((await grade([{ trajectory: ["pay"] }], undefined, options)).warnings).toEqual([]);
});

describe.skipIf(lacksPublicData())("on public traces", () => {
  const tauBench = publicData("traces/tau-bench/gpt-4o-airline.json");

  test("all 1,600 verdicts agree with those of the npm package agentevals 0.0.7", async () => {
    const verdicts = readFileSync(
      publicData("traces/tau-bench/tool-correctness-verdicts.jsonl"),
      "utf8",
    )
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const modes = Object.keys(verdicts[0]).filter((key) => key.includes("/"));
    const metrics = modes
      .map((mode) => mode.split("/"))
      .map(([match, args]) => new ToolCorrectnessMetric({ match, args }));
    const { results } = await gradeFiles(tauBench, { metrics });
    expect(results).toHaveLength(1600);
    expect(results.map(({ taskId, trial, status }) => [taskId, trial, status])).toEqual(
      verdicts.flatMap((row) =>
        modes.map((mode) => [String(row.task_id), row.trial, row[mode] ? "passed" : "failed"]),
      ),
    );
  });

  test("grading the changes alone agrees with tau-bench's own reward on 195 of 200 runs", async () => {
    const only = "book_*,cancel_*,update_*,send_*";
    const { results, metrics } = await gradeFiles(tauBench, { only, ignoreFailed: true });
    const rewards = JSON.parse(readFileSync(tauBench, "utf8")).map(({ reward }) => reward);
    expect(
      results.filter(({ index, status }) => (status === "passed") === (rewards[index] === 1)),
    ).toHaveLength(195);
    const { truePositives, trueNegatives } = metrics[0].agreement;
    expect([truePositives + trueNegatives, metrics[0].disagreements.length]).toEqual([195, 5]);
  });

  test("each rule fails the runs that a separate count of the raw messages finds", async () => {
    const metrics = [
      { never: "send_certificate" },
      { require: "get_user_details" },
      { call: "book_reservation", at_most: 1 },
      { call: "update_*", after: "get_user_details" },
      { call: "cancel_reservation", after: "get_reservation_details", same: "reservation_id" },
    ].map((rule) => ({ metric: "rules", rules: [rule] }));
    const report = await gradeFiles(tauBench, { metrics });
    expect(report.metrics.map(({ failed }) => failed)).toEqual([8, 80, 15, 23, 2]);
  });
});
