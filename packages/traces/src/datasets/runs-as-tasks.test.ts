import { ToolCorrectnessMetric } from "@eea/core";
import { expect, test } from "vitest";
import { parseTask } from "./parse-task";
import { runsAsTasks } from "./runs-as-tasks";

const call = (name, args = {}) => ({ kind: "tool", name, args });
const run = (events, rest = {}) => ({ taskId: "t", input: "Go.", output: "Ok.", events, ...rest });

async function convert(...runs) {
  const [tasks, warnings] = [[], []];
  const source = (async function* () {
    yield* runs;
  })();
  for await (const task of runsAsTasks(source, (text) => warnings.push(text))) tasks.push(task);
  return { tasks, warnings: warnings.join("\n") };
}

test("a task expects the changes, and the tools left out as reads are named", async () => {
  const { tasks, warnings } = await convert(run([call("get_list"), call("update_list")]));
  expect(tasks[0].expected_tools).toEqual([{ name: "update_list", args: {} }]);
  expect(warnings).toContain("only read: get_list.");
});

test("a masked argument is not expected, and the others still are", async () => {
  const pay = (amount, secret) => call("pay", { amount, password: secret, keys: [secret, "b"] });
  const { tasks, warnings } = await convert(run([pay(5, "[masked:abcdef]")]));
  expect(JSON.stringify(tasks)).not.toContain("masked");
  expect(warnings).toContain("password, keys.0");
  const grade = (made) =>
    new ToolCorrectnessMetric().measure({ ...parseTask(tasks[0]), toolsCalled: [made] }).score;
  expect([grade(pay(5, "hunter2")), grade(pay(6, "hunter2"))]).toEqual([1, 0]);
});

test("runs that were cut short or may lack calls are left out", async () => {
  const flawed = [
    run([], { metadata: { error: "Boom" } }),
    run([], { outcome: "timeout" }),
    run([], { outcome: "max_turns" }),
    run([], { metadata: { trace_gaps: [{ kind: "possible_call" }] } }),
  ];
  const { tasks, warnings } = await convert(...flawed, run([call("pay")]));
  expect(tasks).toHaveLength(1);
  expect(warnings).toMatch(/3 runs that a crash.*\n.*1 run that may lack/);
  await expect(convert(...flawed)).rejects.toThrow("Left out 3 runs");
});

test("identical tasks are written once, and conflicting ones are named", async () => {
  const [a, b] = [call("pay"), call("ship")];
  const { tasks, warnings } = await convert(run([a, b]), run([b, call("get_x"), a]), run([a]));
  expect(tasks.map(({ id }) => id)).toEqual(["t", "t-2"]);
  expect(warnings).toMatch(/1 run that would repeat.*different calls: \(t, t-2\)/s);
});

test("a task from a run without any recorded step is named", async () => {
  expect((await convert(run([]))).warnings).toContain("No call is expected in t,");
});
