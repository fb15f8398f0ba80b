import { existsSync } from "node:fs";
import { join } from "node:path";
import { startModelServer } from "@eea/tooling/model-server";
import { expect, onTestFinished, test } from "vitest";
import { changedProject, project } from "../../../fixtures/project";

const BUSY = 'Object.assign(new Error("Busy"), { status: 429 })';
const downWhile = (condition, error = BUSY) =>
  `({ input }, { trial, recorder }) => { calls++; if (${condition}) throw new Error("The step failed", { cause: ${error} }); return "yes"; }`;
const QUICK = { tasks: 4, config: "trials: 2, retries: 1" };

test("trials that meet a 429 are tried again, and are no regression", async () => {
  const shop = await changedProject('() => "yes"', downWhile("calls % 5 < 2"));
  const { exitCode, retries, comparison } = await shop.run();
  expect([exitCode, comparison.success.candidate, comparison.crashes.candidate]).toEqual([0, 1, 0]);
  expect(retries).toBeGreaterThan(40);
});

test("a lasting outage is exit code 3, saves no baseline, and is resumed", async () => {
  const shop = project(downWhile('input === "1" && process.env.DOWN'), QUICK);
  shop.env.DOWN = "1";
  const down = await shop.run("--save-baseline");
  expect(down).toMatchObject({
    exitCode: 3,
    outage: { trials: 2 },
    crashes: 0,
    saved_baseline: null,
  });
  expect(existsSync(join(shop.cwd, "eea.baseline.jsonl"))).toBe(false);
  const lost = shop.runs(down.folder).filter(({ task_id }) => task_id === "t1");
  expect(lost.map(({ success, outcome }) => [success, outcome])).toEqual(
    Array(2).fill([undefined, "outage"]),
  );

  shop.env.DOWN = "";
  expect(await shop.run("--save-baseline", "--resume")).toMatchObject({
    exitCode: 0,
    runs_made: 8,
    pass_rate: 1,
  });
});

test("when nothing gets through, it gives up after a few trials, and waits as it is told", async () => {
  const error = `Object.assign(${BUSY}, { headers: { "Retry-After": "1" } })`;
  const agent = `({ id }, { trial }) => { fs.appendFileSync("calls", [id + trial, Date.now()] + "\\n"); throw ${error}; }`;
  const shop = project(agent, { config: "retries: 2" });
  expect(await shop.run("--fail-on", "none")).toMatchObject({ exitCode: 3 });
  const calls = shop
    .read("calls")
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  const times = calls.filter(([trial]) => trial === "t00").map(([, time]) => Number(time));
  expect(calls.length).toBeLessThan(40);
  expect(times).toHaveLength(3);
  expect(Math.min(times[1] - times[0], times[2] - times[1])).toBeGreaterThanOrEqual(990);
});

test("a discarded attempt counts for never rules and for the cost", async () => {
  const agent = `(_, { recorder }) => {
    recorder.llm({ usage: { inputTokens: 1, outputTokens: 0 } });
    if (calls++ > 0) return "yes";
    recorder.tool("delete_user");
    throw ${BUSY};
  }`;
  const config = 'trials: 1, rules: [{ never: "delete_*" }], cost: () => 1';
  expect(await project(agent, { config }).run()).toMatchObject({
    exitCode: 1,
    failed_gates: ["rules"],
    pass_rate: 1,
    retries: 1,
    cost: 11,
  });
});

test.each([
  ['agent: { command: "echo busy >&2; exit 75" }', 3],
  ['agent: { command: "echo HTTP 429 >&2; exit 1" }', 1],
  ["retryOn: () => false", 1],
  [
    'agent: () => { throw new Error("queue full"); }, retryOn: (error) => error.message === "queue full"',
    3,
  ],
])("with %s the exit code is %i", async (setting, exitCode) => {
  const shop = project(downWhile("true"), {
    tasks: 1,
    config: `trials: 1, retries: 0, ${setting}`,
  });
  expect((await shop.run()).exitCode).toBe(exitCode);
});

test("a judge's outage is exit code 3", async () => {
  const server = await startModelServer(() => ({
    status: 503,
    headers: { "retry-after-ms": "1" },
  }));
  onTestFinished(server.close);
  const shop = project('() => "yes"', {
    tasks: 1,
    config: 'trials: 1, metrics: ["task-completion"], model: "openai:judge"',
  });
  shop.env = server.env;
  expect(await shop.run()).toMatchObject({ exitCode: 3, outage: { trials: 1 } });
});

test.each([
  [
    "most trials crashed",
    '({ input }) => { if (input > 0) throw new Error("no key"); return "yes"; }',
    "crashes",
  ],
  ["a task that must pass failed", '({ input }) => (input === "0" ? "no" : "yes")', "must_pass"],
])("no baseline is saved if %s", async (_, agent, gate) => {
  const files = {
    "tasks.csv": "id,input,expected_output,must_pass\na,0,yes,yes\nb,1,yes,\nc,2,yes,\n",
  };
  expect(await project(agent, { files }).run("--save-baseline")).toMatchObject({
    exitCode: 1,
    failed_gates: [gate],
    saved_baseline: null,
  });
});
