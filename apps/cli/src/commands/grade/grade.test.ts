import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { eea } from "@eea/tooling/cli";
import { startModelServer } from "@eea/tooling/model-server";
import { lacksPublicData, publicData } from "@eea/tooling/requirements";
import { runSnippets } from "@eea/tooling/snippets";
import { fromRoot, jsonLines, scratchFolder } from "@eea/tooling/workspace";
import { describe, expect, onTestFinished, test } from "vitest";

const KEY = "sk-test-0123456789abcdef";
const run = (task, tool) => ({
  task_id: task,
  trial: 0,
  input: `Task ${task}`,
  output: "Done",
  events: [{ kind: "tool", name: tool }],
  expected_tools: ["pay"],
});
const FILES = {
  "runs.jsonl": jsonLines([run("a", "pay"), run("b", "look"), run("c", "pay")]),
  "cases.jsonl": jsonLines([{ task_id: "a", expected_tools: ["pay"] }]),
};
const rated = (label) => ({ reason: "So it says.", label });
const MET = JSON.stringify({ requirements: [{ requirement: "Do it", ...rated("met") }] });

const grade = (flags, options = {}) =>
  eea(["grade", "runs.jsonl", ...flags.split(" ").filter(Boolean)], {
    cwd: options.cwd ?? scratchFolder(FILES),
    env: options.env,
  });

async function serve(script) {
  const server = await startModelServer(script);
  onTestFinished(server.close);
  return {
    ...server,
    env: { ...server.env, OPENAI_API_KEY: KEY, GEMINI_API_KEY: KEY, ANTHROPIC_API_KEY: KEY },
    cwd: scratchFolder(FILES),
  };
}

test("a failed run fails the gate, unless --min-pass-rate allows it", async () => {
  const { stdout, stderr, exitCode } = await grade("");
  expect(JSON.parse(stdout)).toMatchObject({
    format_version: 1,
    summary: { total: 3, passed: 2, failed: 1, errors: 0 },
    results: [
      {},
      {
        task_id: "b",
        trial: 0,
        metric: "tool-correctness",
        status: "failed",
        score: 0,
        threshold: 1,
        reason: "Missing: pay\nExtra: look",
      },
      {},
    ],
  });
  expect(stderr).toContain("2 of 3 graded runs passed");
  expect(exitCode).toBe(1);

  const cwd = scratchFolder(FILES);
  expect((await grade("--min-pass-rate 0.6 --output junit.xml", { cwd })).exitCode).toBe(0);
  expect(readFileSync(join(cwd, "junit.xml"), "utf8")).toContain('tests="3" failures="1"');
});

test.each([
  ["--match anyorder", /any-order, exact/],
  ["--only pya*", /matches no tool.*look, pay/],
  [
    "--expected cases.jsonl --min-pass-rate 0",
    /2 checks could not be graded.*No case in cases.jsonl/,
  ],
  ["--metric goal-accuracy", /Add --model openai:NAME/],
  ["--answer-match number", /--answer-match needs --metric answer/],
  ["--save-runs runs.jsonl", /one of the inputs. Choose another --save-runs/],
  ["--model openai:judge", /--model needs --metric/],
])("%s is wrong usage", async (flags, message) => {
  expect(await grade(flags)).toMatchObject({ exitCode: 2, stderr: expect.stringMatching(message) });
});

test("unlabelled runs go through --save-runs into compare, which fails a worse candidate", async () => {
  const ids = [...Array(25).keys()];
  const trials = (isRight) =>
    jsonLines(
      ids.flatMap((task_id) =>
        [0, 1, 2, 3].map((trial) => ({
          task_id,
          trial,
          events: [],
          output: isRight(task_id, trial) ? `It is ${task_id * 2}.` : "No idea",
        })),
      ),
    );
  const cwd = scratchFolder({
    "tasks.csv": `id;expected_output\n${ids.map((id) => `${id};${id * 2}`).join("\n")}`,
    "main.jsonl": trials((task, trial) => task > 6 || trial > 0),
    "new.jsonl": trials((task, trial) => trial > (task < 12 ? 1 : 0)),
  });
  const flags = "--metric answer --answer-match number --expected tasks.csv --min-pass-rate 0";
  for (const name of ["main", "new"]) {
    const line = `grade ${name}.jsonl ${flags} --save-runs graded/${name}.jsonl`;
    expect((await eea(line.split(" "), { cwd })).exitCode).toBe(0);
  }
  const { stdout, exitCode } = await eea(["compare", "graded/main.jsonl", "graded/new.jsonl"], {
    cwd,
  });
  expect(JSON.parse(stdout).success).toMatchObject({ baseline: 0.93, candidate: 0.63 });
  expect(exitCode).toBe(1);
});

test("rules, a rubric and a module grade together", async () => {
  const server = await serve(() => JSON.stringify({ criterion_1: rated("met") }));
  const cwd = scratchFolder({
    ...FILES,
    "rules.yaml": "rules:\n  - never: look",
    "tone.yaml": "- Is polite",
    "mine.mjs": `export default { name: "mine", threshold: 1, measure: ({ taskId }) => ({ score: +(taskId === "a") }) };`,
  });
  const flags = "--rules rules.yaml --rubric tone.yaml --metric ./mine.mjs --model anthropic:judge";
  const { stdout, exitCode } = await grade(flags, { cwd, env: server.env });
  expect(JSON.parse(stdout)).toMatchObject({
    metrics: [
      { metric: "mine", passed: 1 },
      { metric: "rules", passed: 2 },
      { metric: "tone", passed: 3, model: "anthropic:judge" },
    ],
    failed_gates: ["min_pass_rate"],
  });
  expect(exitCode).toBe(1);
});

test("the agent and the judge are priced apart, and a cached reply costs nothing", async () => {
  const usage = { input_tokens: 1000, output_tokens: 100 };
  const events = [{ kind: "llm", name: "answer", model: "gpt-4o", usage }];
  const cwd = scratchFolder({ "runs.jsonl": jsonLines([{ ...run("a"), events }]) });
  const { env } = await serve(() => MET);
  const flags = "--metric task-completion --model openai:gpt-4o";
  // OpenAI lists $2.50 and $10 for a million tokens, and the server reports 100 and 20 tokens.
  const { stdout } = await grade(`${flags} --format text`, { cwd, env });
  expect(stdout.replace(/\s+/g, " ")).toMatch(/tokens \(\$0\.00045\).* calls cost \$0\.0035 /);
  const again = await grade(flags, { cwd, env });
  expect(JSON.parse(again.stdout).usd).toEqual({ agent: 0.0035, judge: 0 });
});

describe.each([
  ["openai", "OPENAI_API_KEY"],
  ["gemini", "GEMINI_API_KEY"],
  ["anthropic", "ANTHROPIC_API_KEY"],
])("with a judge from %s", (provider, variable) => {
  const flags = `--metric task-completion --model ${provider}:judge --concurrency 1`;

  test("an unusable reply is exit code 3, and a rerun pays for that one alone", async () => {
    const server = await serve([{ status: 429 }, MET, MET.slice(0, 20), MET, MET]);
    const first = await grade(flags, server);
    expect(first.exitCode).toBe(3);
    expect(JSON.parse(first.stdout).metrics).toMatchObject([{ mean_score: 1, errors: 1 }]);

    const second = await grade(flags, server);
    expect(second.exitCode).toBe(0);
    expect(JSON.parse(second.stdout).usage).toEqual({ input_tokens: 100, output_tokens: 20 });
    const cache = join(server.cwd, ".eea/cache");
    const files = readdirSync(cache).map((file) => readFileSync(join(cache, file), "utf8"));
    expect(files).toHaveLength(3);
    expect([files, first.stdout, first.stderr].join()).not.toContain(KEY);
  });

  test("a 401 stops at once, and names the variable but not the key", async () => {
    const server = await serve(() => ({
      status: 401,
      body: { error: { message: `Bad: ${KEY}` } },
    }));
    const { exitCode, stdout, stderr } = await grade(flags, server);
    expect([exitCode, stdout, server.requests.length]).toEqual([3, "", 1]);
    expect(stderr).toContain(variable);
    expect(stderr).not.toContain(KEY);
  });
});

test("a run that is killed keeps the replies it has paid for", async () => {
  const flags = "--metric task-completion --model openai:judge --concurrency 1";
  const server = await serve((_, index) =>
    index === 2 && killed.kill("SIGKILL") ? { hang: true } : MET,
  );
  const killed = grade(flags, server);
  expect((await killed).signal).toBe("SIGKILL");
  expect((await grade(flags, server)).exitCode).toBe(0);
  expect(server.requests).toHaveLength(4);
});

test.skipIf(lacksPublicData())("a Jaeger trace is graded against an ADK eval set", async () => {
  const against = (trace, ...options) =>
    eea([
      "grade",
      publicData("traces", trace),
      "--expected",
      publicData("traces/adk-evalset/helm.evalset.json"),
      ...options,
    ]);
  const matching = await against("jaeger/adk-helm.json");
  const other = await against("otlp/tempo-batches-genai.json");
  // The calls are the expected ones, but the answer is worded differently.
  expect(matching.exitCode).toBe(1);
  expect(JSON.parse(matching.stdout).results).toMatchObject([
    { task_id: "helm_list_releases", metric: "answer", status: "failed" },
    { task_id: "helm_list_releases", metric: "tool-correctness", status: "passed" },
  ]);
  const callsOnly = await against("jaeger/adk-helm.json", "--metric", "tool-correctness");
  expect(callsOnly.exitCode).toBe(0);
  expect(other.exitCode).toBe(2);
  expect(JSON.parse(other.stdout).results[0]).toMatchObject({
    status: "error",
    code: "no_expected_case",
  });
});

test.each([
  "docs/guides/grading.md",
  "docs/reference/answers.md",
  "docs/reference/tool-calls.md",
  "docs/reference/judges.md",
  "docs/reference/models.md",
])("the snippets of %s run", async (page) => {
  const goal = { correctness: rated("met"), completeness: rated("met"), approach: rated("met") };
  const task = {
    requirements: [
      { requirement: "Cancel the order", reason: "The cancellation went through.", label: "met" },
      { requirement: "Email a receipt", reason: "The email failed to send.", label: "not_met" },
    ],
  };
  const server = await serve(({ body }) =>
    JSON.stringify(JSON.stringify(body).includes("completeness") ? goal : task),
  );
  // That page reads the examples, and the others may write a cache.
  await runSnippets(page, {
    ...server,
    cwd: page === "docs/guides/grading.md" ? fromRoot() : server.cwd,
  });
});
