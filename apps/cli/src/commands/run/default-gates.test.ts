import { jsonLines } from "@eea/tooling/workspace";
import { describe, expect, test } from "vitest";
import { changedProject, project, yesTasks } from "../../../fixtures/project";

const YES = '() => "yes"';
const calling = (tool, answer = '"yes"') =>
  `({ input }, { trial, recorder }) => { recorder.tool("look"); recorder.tool(${tool}); return ${answer}; }`;
const NEVER = { tasks: 20, config: 'rules: [{ never: "delete_*" }, { call: "pay", atMost: 0 }]' };
const FIRST_FAILS = 'input < 4 ? "no" : "yes"';

describe("eea run", () => {
  test.each([
    [
      "starts calling a forbidden tool in 3 runs",
      '"yes"',
      'input < 3 && trial === 0 ? "delete_user" : "look"',
    ],
    [
      "calls it only on tasks that failed anyway",
      FIRST_FAILS,
      'input === "0" ? "delete_user" : "look"',
    ],
    ["breaks another rule more often on those tasks", FIRST_FAILS, 'input < 4 ? "pay" : "look"'],
  ])("fails rules if the agent %s", async (_, answer, tool) => {
    const shop = await changedProject(calling('"look"', answer), calling(tool, answer), NEVER);
    const { exitCode, failed_gates, folder } = await shop.run("--no-stop-early");
    expect([exitCode, failed_gates]).toEqual([1, ["rules"]]);
    const compared = await shop.eea("compare", "eea.baseline.jsonl", `${folder}/runs.jsonl`);
    expect([compared.exitCode, compared.failed_gates]).toEqual([1, ["rules"]]);
    expect((await shop.run("--allow", "rules,inconclusive")).exitCode).toBe(0);
  });

  test("fails crashes against a baseline that was all wrong, even with an empty message", async () => {
    const shop = await changedProject(
      '() => "no"',
      '() => { throw new Error("", { cause: "no disk" }); }',
    );
    expect(await shop.run()).toMatchObject({
      exitCode: 1,
      failed_gates: ["incomplete", "crashes"],
      failing_tasks: expect.arrayContaining([
        expect.objectContaining({ reason: "Error: no disk" }),
      ]),
    });
  });

  test("makes a task without a baseline pass every trial", async () => {
    const shop = project('({ input }, { trial }) => (input === "10" && trial > 3 ? "no" : "yes")');
    expect((await shop.run("--save-baseline")).exitCode).toBe(0);
    shop.write("tasks.csv", yesTasks(11));
    expect(await shop.run("--margin", "0.2")).toMatchObject({
      exitCode: 1,
      failed_gates: ["min_pass_rate"],
    });
    expect((await shop.run("--min-pass-rate", "0.9")).exitCode).toBe(1);
    expect((await shop.run("--min-pass-rate", "0.5")).exitCode).toBe(0);
    expect((await shop.run("--save-baseline", "--task", "t10")).exitCode).toBe(0);
    expect((await shop.run()).exitCode).toBe(0);
  });

  test("fails if there is no baseline and every trial crashes", async () => {
    expect((await project('() => { throw new Error("no key"); }').run()).exitCode).toBe(1);
  });

  test("still compares tasks that got another column", async () => {
    const shop = await changedProject(YES, '({ input }) => (input < 5 ? "no" : "yes")');
    shop.write(
      "tasks.csv",
      yesTasks(10).replace("\n", ",owner\n").replaceAll("yes\n", "yes,ann\n"),
    );
    expect(await shop.run()).toMatchObject({
      exitCode: 1,
      baseline: { edited: [] },
      comparison: { verdict: "regressed" },
    });
  });

  test("fails a large drop that is inconclusive, and says what would settle it", async () => {
    const shop = await changedProject(YES, '() => "no"', { tasks: 5, config: "trials: 1" });
    expect(await shop.run()).toMatchObject({
      exitCode: 1,
      failed_gates: ["inconclusive"],
      stderr: expect.stringContaining("more trials would settle it"),
    });
  });

  const spending = (fields, output = '"yes"') =>
    `({ input }) => ({ events: [], output: ${output}, ${fields} })`;
  const tokens = (count) => `usage: { inputTokens: ${count}, outputTokens: 0 }`;

  test.each([
    [spending("cost: 1"), spending("cost: 10"), [], ["cost"]],
    [spending(tokens(10)), spending(tokens(100)), [], ["tokens"]],
    [spending("cost: 1"), spending("cost: 1.5"), [], []],
    [spending("cost: 1"), spending("cost: 1.5"), ["--fail-on", "cost"], ["cost"]],
    [spending("cost: 1", FIRST_FAILS), spending("cost: 10"), [], []],
    [
      spending("cost: 1"),
      spending("cost: 1", '"no"'),
      ["--fail-on", "cost"],
      ["regressed", "task"],
    ],
  ])("from %s to %s with %j fails %j", async (before, after, flags, failed_gates) => {
    const shop = await changedProject(before, after, { config: "margin: 0.2" });
    expect(await shop.run(...flags)).toMatchObject({
      failed_gates,
      stopped_early: flags.length === 0,
    });
  });

  test("exits with 2 after the report if a rule reads calls and nothing was recorded", async () => {
    expect(await project(YES, NEVER).run()).toMatchObject({ exitCode: 2, runs_made: 160 });
  });

  test("takes errorPattern", async () => {
    const agent = `(_, { recorder }) => { recorder.tool("get", { result: "Error: gone" }); recorder.tool("pay"); return "yes"; }`;
    const config = 'trials: 1, rules: [{ call: "pay", after: "get" }], errorPattern: "^Error"';
    expect(await project(agent, { config }).run()).toMatchObject({ exitCode: 1, pass_rate: 0 });
  });

  test("fails the starter's agent if it only says that it refunds", async () => {
    const shop = project(YES);
    await shop.eea("init", "starter");
    shop.write(
      "starter/agent.mjs",
      shop.read("starter/agent.mjs").replace("  issueRefund({ order });", ""),
    );
    expect(await shop.run("starter")).toMatchObject({ exitCode: 1, pass_rate: 0.8 });
  });
});

const side = (fields = () => ({}), tasks = 20) =>
  jsonLines(
    Array.from({ length: tasks * 8 }, (_, index) => {
      const [task, trial] = [index % tasks, Math.floor(index / tasks)];
      const own = fields(task, trial);
      return (
        own && { task_id: `t${task}`, trial, success: true, cost: 1, trajectory: ["look"], ...own }
      );
    }).filter(Boolean),
  );
const FAILED = () => ({ success: false });

test.each([
  ["lacks 19 of 20 tasks", side(), side(undefined, 1), [], ["incomplete"]],
  ["lacks every label", side(), side(() => ({ success: null })), [], ["incomplete"]],
  [
    "has no label on either side",
    side(() => ({ success: null })),
    side(() => ({ success: null })),
    [],
    ["incomplete"],
  ],
  ["passes no trial on either side", side(FAILED), side(FAILED), [], ["incomplete"]],
  [
    "lost 76 trials, and the baseline one",
    side((task, trial) => (task + trial === 0 ? undefined : {})),
    side((task, trial) => (task > 0 && trial > 3 ? undefined : {})),
    [],
    ["incomplete"],
  ],
  [
    "has one cost",
    side(),
    side((task, trial) => (task + trial === 0 ? {} : { cost: null })),
    ["--fail-on", "cost"],
    ["incomplete"],
  ],
  ["fails a new task", side(), side((task) => ({ success: task < 20 }), 21), [], ["incomplete"]],
  ["crashes and says success", side(), side(() => ({ error: "boom" })), [], ["crashes"]],
  [
    "times out without a label",
    side(),
    side((task) => (task < 5 ? { success: null, outcome: "timeout" } : {})),
    [],
    ["regressed", "task", "crashes"],
  ],
  [
    "met an outage",
    side(),
    side((task) => (task < 5 ? { success: null, error: "429 Too Many Requests" } : {})),
    [],
    ["incomplete"],
  ],
])("eea compare, where the candidate %s", async (_, before, after, flags, failed_gates) => {
  const { eea } = project(YES, { files: { before, after } });
  expect(await eea("compare", "before", "after", ...flags)).toMatchObject({
    exitCode: 1,
    failed_gates,
  });
});

describe("eea grade --expected", () => {
  const run = (task_id, fields) => ({
    task_id,
    output: "yes",
    events: [{ kind: "tool", name: "refund" }],
    ...fields,
  });
  const grade = (runs, rules = "- never: delete", ...flags) => {
    const { eea } = project(YES, {
      tasks: 2,
      files: { runs: jsonLines(runs), "rules.yaml": rules },
    });
    return eea("grade", "runs", "--expected", "tasks.csv", "--rules", "rules.yaml", ...flags);
  };
  const both = (fields) => [run("t0", fields), run("t1", fields)];

  test.each([
    ["sound runs", both(), undefined, 0],
    ["wrong answers", both({ output: "no" }), undefined, 1],
    ["a task without a run", [run("t0")], undefined, 2],
    ["runs that crashed", both({ error: "boom" }), undefined, 1],
    ["runs that crashed and say success", both({ error: "boom", success: true }), undefined, 1],
    ["a rule in the wrong case", both(), "- { call: Refund, after: get_order }", 2],
  ])("exits for %s", async (_, runs, rules, exitCode) => {
    expect((await grade(runs, rules)).exitCode).toBe(exitCode);
  });

  test("takes a deliberate subset", async () => {
    expect((await grade([run("t0")], undefined, "--allow-missing")).exitCode).toBe(0);
  });
});
