import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { eea } from "@eea/tooling/cli";
import { lacksProgram } from "@eea/tooling/requirements";
import { jsonLines, scratchFolder } from "@eea/tooling/workspace";
import { expect, test } from "vitest";
import { startRedis, startWorker } from "../../../fixtures/cluster";

const PATIENT = { timeout: 60_000 };
const linesOf = (...path) =>
  existsSync(join(...path))
    ? readFileSync(join(...path), "utf8")
        .split("\n")
        .filter(Boolean)
    : [];
const outcomes = (...path) =>
  linesOf(...path, "runs.jsonl")
    .map((line) => JSON.parse(line))
    .map(({ agent, task_id, trial, success, output }) =>
      [agent, task_id, trial, success, output].join(),
    )
    .sort();
const withAgent = (agent, more = "") =>
  scratchFolder({
    "eea.config.mjs": `import { appendFileSync } from "node:fs";
      const dataset = Array.from({ length: 10 }, (_, id) => ({ id, input: id, expected_output: "yes" }));
      export default { dataset, ${agent && `agent: ${agent},`} ${more} };`,
  });

test("init, a baseline, a passing gate, and a failing one that says where", async () => {
  const cwd = scratchFolder();
  const exitOf = async (...args) => (await eea(args, { cwd })).exitCode;
  expect([
    await exitOf("init"),
    await exitOf("run", "--save-baseline"),
    await exitOf("run"),
  ]).toEqual([0, 0, 0]);

  const broken = readFileSync(join(cwd, "agent.mjs"), "utf8").replace("days > 30", "days >= 30");
  writeFileSync(join(cwd, "agent.mjs"), broken);
  expect(await exitOf("init")).toBe(2);
  expect(
    await exitOf("run", ...["json", "md", "xml", "html"].flatMap((to) => ["-o", `out.${to}`])),
  ).toBe(1);
  const read = (to) => readFileSync(join(cwd, `out.${to}`), "utf8");
  expect(JSON.parse(read("json"))).toMatchObject({
    kind: "experiment",
    stopped_early: true,
    grades: { summary: { failed: 8 } },
    comparison: { verdict: "regressed" },
    failed_gates: ["regressed", "task"],
  });
  for (const to of ["md", "xml", "html"]) expect(read(to)).toContain("refund-last-day");

  const latest = join("eea-results", readdirSync(join(cwd, "eea-results")).sort().at(-1));
  expect(JSON.parse((await eea([latest], { cwd })).stdout).runs).toBe(
    JSON.parse(read("json")).runs_made,
  );
});

test.each([
  [
    "prints and leaves a timer",
    '() => { console.log("hi"); setInterval(() => {}, 1000); return "yes"; }',
    0,
  ],
  ["exits with 0", "() => process.exit(0)", 1],
  ["leaves a rejection", '() => { Promise.reject(new Error("lost")); return "yes"; }', 1],
])("an agent that %s spoils neither the report nor the exit code", async (_, agent, code) => {
  const { exitCode, stdout } = await eea(["run", "--trials", "1"], { cwd: withAgent(agent) });
  expect([exitCode, stdout && JSON.parse(stdout).runs_made]).toEqual([code, 10]);
});

test("a budget that ends before the verdict is exit code 3", async () => {
  const cwd = withAgent('() => ({ events: [], output: "yes", cost: 1 })');
  expect((await eea(["run", "--max-cost", "5"], { cwd })).exitCode).toBe(3);
  expect(JSON.parse((await eea(["run", "--resume"], { cwd })).stdout).cost).toBe(80);
  expect(readdirSync(join(cwd, "eea-results"))).toHaveLength(2);
});

const VARIANTS = `concurrency: 1, margin: 0.3, variants: Object.fromEntries(["a", "b"].map((name) => [name,
  async ({ input }, { trial }) => {
    await new Promise((resolve) => setTimeout(resolve, 5));
    appendFileSync(new URL("calls", import.meta.url), [name, input, trial] + "\\n");
    return (input + trial + (name === "b")) % 4 ? "yes" : "no";
  }]))`;

test("after Ctrl-C and kill -9, a resume gives the unbroken experiment", async () => {
  const cwd = withAgent("", VARIANTS);
  const unbroken = JSON.parse((await eea(["run", "--output-dir", "whole"], { cwd })).stdout);
  writeFileSync(join(cwd, "calls"), "");
  const resume = () => eea(["run", "--output-dir", "broken", "--resume"], { cwd });
  for (const [signal, runs] of [
    ["SIGINT", 5],
    ["SIGKILL", 15],
  ]) {
    const child = resume();
    await expect
      .poll(() => linesOf(cwd, "broken/runs.jsonl").length, { ...PATIENT, interval: 5 })
      .toBeGreaterThan(runs);
    child.kill(signal);
    expect(await child).toMatchObject(signal === "SIGINT" ? { exitCode: 130 } : { signal });
  }
  const { comparison, runs_made } = JSON.parse((await resume()).stdout);
  expect(outcomes(cwd, "broken")).toEqual(outcomes(cwd, "whole"));
  expect(comparison.success).toEqual(unbroken.comparison.success);
  // Only the trial that was running at each signal may be made again.
  expect(linesOf(cwd, "calls").length).toBeLessThanOrEqual(runs_made + 2);
});

test("the folder is locked, and no child outlives a kill -9", async () => {
  const cwd = withAgent(
    '{ command: "setsid sleep 600 & echo $! >>pids; echo $$ >>pids; sleep 600" }',
  );
  const args = ["run", "--output-dir", "out", "--concurrency", "1", "--resume"];
  const first = eea(args, { cwd });
  await expect.poll(() => linesOf(cwd, "pids"), PATIENT).toHaveLength(2);
  expect(await eea(args, { cwd })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("Another run is using"),
  });
  first.kill("SIGKILL");
  const isRunning = (pid) => /\) [^Z]/.test(linesOf(`/proc/${pid}/stat`)[0] ?? "");
  await expect.poll(() => linesOf(cwd, "pids").map(isRunning), PATIENT).toEqual([false, false]);
});

test("a function that blocks doesn't outlive a kill -9", async () => {
  const cwd = withAgent(
    '() => { process.getBuiltinModule("fs").writeFileSync("pids", process.pid + "\\n"); for (;;); }',
  );
  const first = eea(["run"], { cwd });
  await expect.poll(() => linesOf(cwd, "pids"), PATIENT).toHaveLength(1);
  first.kill("SIGKILL");
  const [pid] = linesOf(cwd, "pids");
  await expect.poll(() => linesOf(`/proc/${pid}/stat`).join(), PATIENT).not.toMatch(/\) [^Z]/);
});

test.skipIf(lacksProgram("redis-server"))(
  "two workers give the local result, and only for their config",
  async () => {
    const cwd = withAgent("", VARIANTS);
    const { url } = await startRedis();
    const workers = await Promise.all([1, 2].map(() => startWorker(url, "--config", cwd)));
    const run = async (...args) =>
      JSON.parse(
        (await eea(["run", "--concurrency", "8", "--no-stop-early", ...args], { cwd })).stdout,
      );
    const [local, queued] = [
      await run("--output-dir", "local"),
      await run("--output-dir", "queued", "--queue", url),
    ];
    expect(outcomes(cwd, "queued")).toEqual(outcomes(cwd, "local"));
    expect(queued.comparison.success).toEqual(local.comparison.success);
    for (const worker of workers) expect(worker.output()).toContain("Finished task");

    expect(await eea(["run", "--queue", url], { cwd: withAgent('() => "yes"') })).toMatchObject({
      exitCode: 3,
      stderr: expect.stringContaining("no worker with this config"),
    });
  },
);

test.each(["run", "init", "triage"])(
  "`eea %s` still reports on a folder of that name",
  async (name) => {
    const cwd = scratchFolder({ [`${name}/runs.jsonl`]: jsonLines([{ trajectory: ["a"] }]) });
    const { stdout } = await eea(["--indent", "0", name, "--format", "json"], { cwd });
    expect(JSON.parse(stdout)).toMatchObject({ kind: "entropy", runs: 1 });
  },
);

test("beside a config, `eea run` runs it", async () => {
  const cwd = withAgent('() => "yes"');
  writeFileSync(join(cwd, "run"), jsonLines([{ trajectory: ["a"] }]));
  expect(JSON.parse((await eea(["run", "--trials", "1"], { cwd })).stdout).kind).toBe("experiment");
});

test("a page shows each variant's own trials, whatever the variant and its sub-agents are called", async () => {
  const page = async (name) => {
    const events = '[{ kind: "tool", name: "look_up", agent: "support" }]';
    const agent = (output) => `() => ({ events: ${events}, output: "${output}" })`;
    const variants = `variants: { "${name}": ${agent("yes")}, router: ${agent("no")} }`;
    const cwd = withAgent("", `${variants}, trials: 2, stopEarly: false`);
    await eea(["run", "-o", "page.html"], { cwd });
    return readFileSync(join(cwd, "page.html"), "utf8").match(/<\w+/g);
  };
  const plain = await page("first");
  expect([await page("support"), await page("<8k")]).toEqual([plain, plain]);
});
