import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { lacksProgram } from "@eea/tooling/requirements";
import { expect, test, vi } from "vitest";
import { startRedis, startWorker } from "../../../fixtures/cluster";
import { changedProject, project } from "../../../fixtures/project";

const PAID = '() => ({ events: [], output: "yes", cost: 1 })';
const SMALL = { tasks: 4, config: "trials: 1" };

test.each([
  ["outside git", false, "agent.mjs"],
  ["in git", true, "prompt.txt"],
])("%s, a resume refuses code that has changed", async (_, inGit, file) => {
  const shop = project(PAID, { files: { "prompt.txt": "Be kind.", "out.md": "" } });
  if (inGit)
    for (const args of [["init"], ["add", "."], ["commit", "-m", "Start"]]) await shop.git(...args);
  expect((await shop.run("--max-cost", "5", "-o", "out.md")).exitCode).toBe(3);
  const text = shop.read(file);
  shop.write(file, `${text}\n// Changed`);
  expect(await shop.run("--resume")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining(`${file} has changed`),
  });
  shop.write(file, text);
  const { exitCode, folder, commit } = await shop.run("--resume");
  expect([exitCode, commit]).toEqual([
    0,
    inGit ? (await shop.git("rev-parse", "HEAD")).stdout : null,
  ]);
  if (inGit)
    expect((await shop.eea(folder, "--by", "commit")).groups).toMatchObject([{ key: commit }]);
});

test("a resume refuses another model, and names any other variable that has changed", async () => {
  const shop = project(`() => { process.env.VERBOSE; process.env.SHOP_KEY; return (${PAID})(); }`);
  Object.assign(shop.env, { AGENT_MODEL: "small", SHOP_KEY: "first-key" });
  expect((await shop.run("--max-cost", "5")).exitCode).toBe(3);
  const refusal = { exitCode: 2, stderr: expect.stringContaining("AGENT_MODEL has changed") };
  shop.env.AGENT_MODEL = "large";
  expect(await shop.run("--resume")).toMatchObject(refusal);
  shop.env.AGENT_MODEL = "";
  expect(await shop.run("--resume")).toMatchObject(refusal);
  shop.write(".env", "AGENT_MODEL=small");
  Object.assign(shop.env, { SHOP_KEY: "second-key", VERBOSE: "1", UNUSED: "1" });
  const { exitCode, warnings } = await shop.run("--resume");
  expect([exitCode, warnings[0].message]).toEqual([0, expect.stringContaining("in VERBOSE.")]);
});

test("a refused resume names the earlier experiment that fits", async () => {
  const shop = project(PAID);
  const { folder } = await shop.run("--max-cost", "5");
  await shop.run("--trials", "1");
  expect((await shop.run("--resume")).stderr).toContain(`The run in ${folder} has the present`);
});

test.skipIf(lacksProgram("redis-server"))(
  "a worker that was started on other code is refused",
  async () => {
    const shop = project('() => "yes"', SMALL);
    shop.setConfig("trials: 1, agent: (task) => agent(task)");
    const { url } = await startRedis();
    await startWorker(url, "--config", shop.cwd);
    expect((await shop.run("--queue", url)).exitCode).toBe(0);
    shop.setAgent('() => "no"');
    expect(await shop.run("--queue", url)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("agent.mjs has changed"),
    });
  },
);

test.skipIf(lacksProgram("redis-server"))(
  "a secret that only the worker knows is masked",
  async () => {
    const agent = `() => { console.log("Using", process.env.SHOP_KEY); throw new Error("Refused " + process.env.SHOP_KEY); }`;
    const shop = project(agent, SMALL);
    const { url } = await startRedis();
    vi.stubEnv("SHOP_KEY", "hunter22");
    const worker = await startWorker(url, "--config", shop.cwd).finally(vi.unstubAllEnvs);
    const { stdout, stderr } = await shop.run("--queue", url);
    expect(stdout).toContain("Refused [masked]");
    expect(worker.output()).toContain("Using [masked]");
    expect([stdout, stderr, worker.output(), ...shop.outputs()].join()).not.toContain("hunter22");
  },
);

test.skipIf(lacksProgram("redis-server"))("a worker with another model is refused", async () => {
  const files = { ".env": "AGENT_MODEL=small" };
  const shop = project('() => "yes"', { ...SMALL, files });
  const { url } = await startRedis();
  await startWorker(url, "--config", shop.cwd);
  expect((await shop.run("--queue", url)).exitCode).toBe(0);
  const refusal = { exitCode: 2, stderr: expect.stringContaining("variable AGENT_MODEL") };
  shop.env.AGENT_MODEL = "large";
  expect(await shop.run("--queue", url)).toMatchObject(refusal);
  shop.env.AGENT_MODEL = "";
  shop.write(".env", "");
  expect(await shop.run("--queue", url)).toMatchObject(refusal);
});

test.skipIf(lacksProgram("redis-server"))(
  "a worker may differ in a path, but not in a feature",
  async () => {
    const shop = project('() => (process.env.USE_RAG, process.env.CACHE_DIR, "yes")', SMALL);
    const { url } = await startRedis();
    await startWorker(url, "--config", shop.cwd);
    shop.env.CACHE_DIR = "/var/cache";
    expect((await shop.run("--queue", url)).exitCode).toBe(0);
    shop.env.USE_RAG = "1";
    expect((await shop.run("--queue", url)).stderr).toContain("variable USE_RAG");
  },
);

test
  .skipIf(lacksProgram("redis-server"))
  .each(["process.exit(1)", 'void Promise.reject(new Error("Left unhandled"))'])(
  "%s fails only its own trial on a worker",
  async (fault) => {
    const shop = project(
      `() => { if (!globalThis.hasFailed) { globalThis.hasFailed = true; ${fault}; } return "yes"; }`,
      SMALL,
    );
    const { url } = await startRedis();
    await startWorker(url, "--config", shop.cwd);
    const { crashes, runs_made, runs_planned } = await shop.run("--queue", url);
    expect([crashes, runs_made]).toEqual([1, runs_planned]);
  },
);

test("no two runs share a run id, whatever the agent says", async () => {
  const shop = project('() => ({ events: [], output: "yes", runId: "mine" })');
  const runs = [await shop.run(), await shop.run()].flatMap(({ folder }) => shop.runs(folder));
  expect(new Set(runs.map(({ run_id }) => run_id)).size).toBe(160);
});

test("no output replaces a file in use, and each is checked before the first trial", async () => {
  const shop = await changedProject(PAID, '() => fs.writeFileSync("called", "")', SMALL);
  for (const flags of [
    ["-o", "./tasks.csv"],
    ["-o", "eea.baseline.jsonl"],
    ["-o", "agent.mjs"],
    ["-o", "tasks.csv/out.json"],
    ["-o", "out/runs.jsonl", "--output-dir", "out"],
    ["-o", "new.jsonl", "--baseline", "new.jsonl", "--save-baseline"],
    ["--baseline", ".gitattributes", "--save-baseline"],
  ])
    expect([flags, (await shop.run(...flags)).exitCode]).toEqual([flags, 2]);
  expect(existsSync(join(shop.cwd, "called"))).toBe(false);
});

test.each([
  ['process.chdir("/")', "", 0, 1],
  ['if (input === "2") process.exit(0)', "", 1, 0.75],
  ['if (input === "2") Promise.reject(new Error("stray"))', "", 1, 0.75],
  [
    "recorder.llm({ usage: { inputTokens: 1 } })",
    'cost: () => { throw new Error("no price"); }',
    1,
    1,
  ],
])("%s with {%s} loses no trial", async (code, config, exitCode, pass_rate) => {
  const shop = project(`({ input }, { recorder }) => { ${code}; return "yes"; }`, {
    tasks: 4,
    config: `trials: 1, ${config}`,
  });
  expect((await shop.run("--output-dir", "out", "-o", "out.json")).exitCode).toBe(exitCode);
  expect(JSON.parse(shop.read("out.json"))).toMatchObject({ runs_made: 4, pass_rate });
  expect(shop.runs("out")).toHaveLength(4);
});

test("an error after its trial ended lets the running trials finish, and is exit code 3", async () => {
  const agent = `async ({ input }) => {
    if (input === "0") setTimeout(() => { throw new Error("late"); }, 100);
    else await new Promise((resolve) => setTimeout(resolve, 1000));
    return "yes";
  }`;
  const shop = project(agent, SMALL);
  expect(await shop.run("--output-dir", "out")).toMatchObject({
    exitCode: 3,
    stderr: expect.stringContaining("late"),
  });
  expect(shop.runs("out")).toHaveLength(4);
});

test.each([
  ["forever", "for (;;);"],
  ["for a while", "for (const end = Date.now() + 1100; Date.now() < end; );"],
])("a trial that blocks %s times out, and the others pass", async (_, loop) => {
  const agent = `async ({ input }) => { await 0; if (input === "2") ${loop} return "yes"; }`;
  const { exitCode, failing_tasks, runs_made } = await project(agent, SMALL).run(
    "--timeout",
    "1",
    "--concurrency",
    "1",
  );
  expect([exitCode, runs_made]).toEqual([1, 4]);
  expect(failing_tasks).toMatchObject([
    { task_id: "t2", reason: expect.stringContaining("No result after 1000 ms") },
  ]);
});

test("the program that a blocked trial waits for is killed with it", async () => {
  const wait = 'process.getBuiltinModule("child_process").execSync("echo $$ > pid; exec sleep 60")';
  const shop = project(`() => ${wait}`, { tasks: 1, config: "trials: 1" });
  expect((await shop.run("--timeout", "1")).exitCode).toBe(1);
  const stat = `/proc/${shop.read("pid").trim()}/stat`;
  expect(existsSync(stat) ? readFileSync(stat, "utf8") : ") Z").toContain(") Z");
});

test("Ctrl-C ends a trial that blocks", async () => {
  const shop = project('() => { fs.writeFileSync("blocked", ""); for (;;); }');
  const child = shop.start("run");
  await expect.poll(() => existsSync(join(shop.cwd, "blocked")), { timeout: 60_000 }).toBe(true);
  child.kill("SIGINT");
  expect((await child).exitCode).toBe(130);
});

test.each(["sleep 600", "echo no"])(
  "a command's standard error is kept after `%s`",
  async (rest) => {
    const shop = project("0", {
      tasks: 1,
      config: `trials: 1, agent: { command: "echo waiting for login >&2; ${rest}" }`,
    });
    const { stdout } = await shop.run(
      "--timeout",
      "2",
      "--output-dir",
      "out",
      "--format",
      "markdown",
    );
    expect(stdout).toContain("waiting for login");
    expect(shop.runs("out")).toMatchObject([
      { success: false, metadata: { stderr: "waiting for login" } },
    ]);
  },
);
