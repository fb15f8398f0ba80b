import { randomUUID } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { eea } from "@eea/tooling/cli";
import { startModelServer } from "@eea/tooling/model-server";
import { lacksProgram } from "@eea/tooling/requirements";
import { withoutLatency } from "@eea/tooling/without-latency";
import { fromRoot, scratchFolder } from "@eea/tooling/workspace";
import { execaSync } from "execa";
import { describe, expect, it, onTestFinished } from "vitest";

const run = (args, options) => eea(["harness", "run", "--levels", "L1", ...args], options);
const read = (...path) => (existsSync(join(...path)) ? readFileSync(join(...path), "utf8") : "");

/** A folder with `agent.mjs`, whose `answer` has the given body, and the flag that names it. */
function project(answer) {
  const cwd = scratchFolder({
    "agent.mjs": `
      import { spawn } from "node:child_process";
      import { appendFileSync, existsSync } from "node:fs";
      import { defineAgent } from ${JSON.stringify(fromRoot("packages/harness/dist/agent.js"))};
      const here = (name) => new URL(name, import.meta.url);
      const forever = () => new Promise(() => setInterval(() => {}, 1000));
      let count = 0;
      defineAgent({
        async learn({ items }, { memory }) {
          for (const { id, content } of items) await memory.put({ key: id, content });
        },
        async answer({ id, question, options }, { memory }) { ${answer} },
      });`,
  });
  return { cwd, agent: ["--agent", "node agent.mjs", "--output-dir", "out"] };
}

it("runs the baseline, and writes a result and runs that eea reports on", async () => {
  const cwd = scratchFolder();
  const { stdout, stderr, exitCode } = await run([], { cwd });
  const folder = join(cwd, /^note: Writing to (.*)$/.exec(stderr)[1]);
  expect(exitCode).toBe(0);
  expect(stdout).toBe(read(folder, "result.json").trimEnd());
  const result = JSON.parse(stdout);
  expect(result).toMatchObject({ format_version: 1, agent_name: "baseline", isolation: "process" });
  expect(result.level_scores).toEqual({ L1: result.questions_correct / result.questions_answered });

  const report = JSON.parse((await eea([join(folder, "runs.jsonl")])).stdout);
  expect(report.measured.information_gain).toBeGreaterThan(0);

  const again = await run(["--output-dir", folder]);
  expect([again.exitCode, again.stderr]).toEqual([2, expect.stringContaining("Add --resume")]);
  const gate = (least) =>
    run(["--output-dir", folder, "--resume", "--min-score", `${least}`, "--format", "text"]);
  expect(await gate(result.overall_score)).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining("L1 Basic Recall"),
  });
});

it("resumes the latest run of its own kind, in a folder that git ignores", async () => {
  const turns = [{ speaker: "Ada", text: "I keep bees." }];
  const questions = [{ question: "What does Ada keep?", answer: "bees" }];
  const cwd = scratchFolder({ "own.json": JSON.stringify({ sessions: [{ turns }], questions }) });
  const first = await run([], { cwd });
  await eea(["harness", "bench", "own.json"], { cwd });
  expect(await run(["--resume"], { cwd })).toMatchObject({
    stdout: first.stdout,
    stderr: first.stderr,
  });
  expect(readdirSync(join(cwd, "eea-results"))).toHaveLength(3);
  expect(read(cwd, "eea-results/.gitignore")).toBe("*\n");
});

it("fails the gate, and says which method the agent lacks", async () => {
  const { cwd, agent } = project("");
  const flags = ["--levels", "L12", "--min-score", "0.5", "--format", "text"];
  const { exitCode, stdout, stderr } = await run([...agent, ...flags], { cwd });
  expect(exitCode).toBe(1);
  expect(stdout).toContain("the agent doesn't implement act");
  expect(stderr).toBe("failed: The overall score must be at least 0.5, but it is 0.");
});

it.skipIf(lacksProgram("bwrap"))("runs the baseline in the sandbox", async () => {
  const result = JSON.parse((await run(["--sandbox"], { cwd: scratchFolder() })).stdout);
  expect(result).toMatchObject({ isolation: "sandbox", errors: [] });
  expect(result.overall_score).toBeGreaterThanOrEqual(0.8);
});

it("runs the llm agent and a judge through the real client", async () => {
  const server = await startModelServer(({ model, body }) => {
    if (model === "judge") return JSON.stringify({ reasoning: "Close.", label: "right" });
    const isNumber = JSON.parse(body.messages.at(-1).content).answer_type === "number";
    const answer = isNumber ? 0 : "I can't quite recall it.";
    return JSON.stringify({ reasoning: "", searches: [], answer, confidence: 0.1 });
  });
  onTestFinished(server.close);
  const flags = ["--agent", "llm", "--model", "openai:agent", "--judge-model", "openai:judge"];
  const { stdout, stderr } = await run(flags, { cwd: scratchFolder(), env: server.env });
  // 48 questions and twice four probes.
  expect(stderr).toMatch(/^note: With the llm agent, this run takes about 56 model requests/);
  expect(JSON.parse(stdout).cost.usage.input_tokens).toBeGreaterThan(0);
  expect(JSON.parse(stdout)).toMatchObject({
    agent_name: "openai:agent",
    overall_score: 0,
    errors: [],
    judge: { model: "openai:judge", mean: 1, mean_score: 0 },
  });
});

it("counts a dry run's requests with no key, and writes nothing", async () => {
  const cwd = scratchFolder();
  const { stdout } = await run(
    ["--dry-run", "--trials", "2", "--agent", "llm", "--model", "openai:m"],
    { cwd },
  );
  expect(JSON.parse(stdout)).toMatchObject({ kind: "run_estimate", model_requests: 2 * (48 + 8) });
  expect(readdirSync(cwd)).toEqual([]);
});

it.each([
  [["--memory", "folder", "--context-budget", "9"], 2, "so --context-budget can't limit"],
  [["--agent", "no-such-program"], 3, "was not found on PATH"],
  [["--agent", "node missing.js"], 3, "Cannot find module"],
  [["--news", "missing.json"], 2, "missing.json"],
  [["--mount", "."], 2, "--mount needs --sandbox"],
])("refuses %j, and writes nothing", async (flags, code, message) => {
  const cwd = scratchFolder();
  const { exitCode, stderr } = await run(flags, { cwd });
  expect([exitCode, stderr, readdirSync(cwd)]).toEqual([
    code,
    expect.stringContaining(message),
    [],
  ]);
});

it("resumes after kill -9 with the unbroken result, and asks no finished question again", async () => {
  const { cwd, agent } = project(`
    if (!options && ++count === 10 && !existsSync(here("stalled"))) {
      appendFileSync(here("stalled"), "yes");
      await forever();
    }
    // The check for leaks asks some questions again, with an empty memory.
    const hasLearned = (await memory.list({ limit: 1 })).items.length > 0;
    if (!options && hasLearned) appendFileSync(here("asked"), id + "\\n");
    return { answer: (await memory.search(question))[0]?.content.match(/\\d[\\d,]+/)?.[0] ?? null };`);
  const first = run(agent, { cwd });
  await expect.poll(() => read(cwd, "stalled"), { timeout: 60_000 }).toBe("yes");
  first.kill("SIGKILL");
  await first;

  const resumed = JSON.parse((await run([...agent, "--resume"], { cwd })).stdout);
  expect(read(cwd, "asked").trimEnd().split("\n")).toHaveLength(resumed.questions_answered);
  const unbroken = JSON.parse((await run([...agent, "--output-dir", "whole"], { cwd })).stdout);
  expect(withoutLatency(resumed)).toEqual(
    withoutLatency({ ...unbroken, timestamp: resumed.timestamp }),
  );
  expect(resumed.questions_correct).toBeGreaterThan(0);
});

describe.skipIf(lacksProgram("ps") || process.platform !== "linux")("nothing is left", () => {
  it.each(["SIGINT", "SIGKILL"])("after %s", async (signal) => {
    const tag = randomUUID();
    const { cwd, agent } = project(`
      for (const detached of [false, true]) spawn("sh", ["-c", "sleep 300; :", "${tag}"], { detached });
      await forever();`);
    const processes = () =>
      execaSync("ps", ["-A", "-ww", "-o", "args"], { lines: true }).stdout.filter(
        (line) => line.includes(tag) || line.includes(cwd),
      );
    const TMPDIR = scratchFolder();
    const harness = run(agent, { cwd, env: { TMPDIR } });
    await expect.poll(processes, { timeout: 60_000 }).toHaveLength(3);
    harness.kill(signal);
    await harness;
    await expect
      .poll(() => [...processes(), ...readdirSync(TMPDIR)], { timeout: 60_000 })
      .toEqual([]);
  });
});
