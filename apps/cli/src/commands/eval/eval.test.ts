import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CLI_PATH, eea } from "@eea/tooling/cli";
import { lacksProgram, lacksPublicData, publicData } from "@eea/tooling/requirements";
import { fromRoot, jsonLines, scratchFile, scratchFolder } from "@eea/tooling/workspace";
import { execa } from "execa";
import { describe, expect, test } from "vitest";

const SAMPLE = fromRoot("examples/runs.json");
const RUNS = jsonLines([
  { task: "a", agent: "x", success: true, cost: 0.1, trajectory: ["search", "answer"] },
  {
    task: "a",
    agent: "y",
    success: false,
    cost: 0.2,
    events: [{ kind: "tool", name: "search" }, "answer"],
  },
]);
const json = async (args, options) => JSON.parse((await eea(args, options)).stdout);
const onRuns = (args) => eea(["-", ...args], { input: RUNS });

describe.skipIf(lacksPublicData())("on the tau-bench results of gpt-4o", () => {
  const FILE = publicData("traces/tau-bench/gpt-4o-airline.json");

  test("the report has the published pass^k, and the entropies that scipy gives", async () => {
    const report = await json([FILE]);
    expect(report).toMatchObject({
      runs: 200,
      tasks: 50,
      tool_errors: 73,
      repeated_calls: 32,
      flaky_tasks: 26,
      success_interval: [expect.closeTo(0.318, 3), expect.closeTo(0.529, 3)],
      tool_entropy: expect.closeTo(3.084301, 6),
      action_entropy: expect.closeTo(1.898543, 6),
      trajectory_entropy: expect.closeTo(7.25121, 6),
      transition_entropy: expect.closeTo(1.724681, 6),
      within_task: { trajectory_entropy: expect.closeTo(1.856226, 6) },
      measured: { cost: 0 },
      warnings: [{ code: "trajectory_entropy_saturated" }, { code: "errored_runs" }],
    });
    expect(Object.values(report.pass_hat_k).map((value) => value.toFixed(3))).toEqual([
      "0.420",
      "0.273",
      "0.220",
      "0.200",
    ]);
    expect(Object.values(report.tool_counts).reduce((sum, count) => sum + count)).toBe(1164);
  });

  test("its conversion gives the same report", async () => {
    const converted = join(scratchFolder(), "runs.jsonl");
    await eea(["convert", FILE, "--output", converted]);
    expect(await json([converted, "--jobs", "2"])).toEqual(await json([FILE]));
  });
});

describe("output", () => {
  test("in a pipe it is JSON, with the warnings on standard error too", async () => {
    const { stdout, stderr, exitCode } = await onRuns(["--indent", "0"]);
    expect(exitCode).toBe(0);
    expect(stdout).toMatch(/^\{"kind":"entropy","format_version":1,"runs":2,.*\}$/);
    expect(stderr).toMatch(/^warning: The runs come from several agents/);
  });

  test.each([
    ["report.md", "## 2 runs"],
    ["report.txt", "2 runs"],
    ["report.json", "{"],
  ])("the name %s decides the format", async (name, start) => {
    const path = join(scratchFolder(), name);
    expect((await onRuns(["--output", path])).stdout).toBe("");
    expect(readFileSync(path, "utf8").slice(0, start.length)).toBe(start);
  });

  test("--per-run is a bare array, spaced as JSON.stringify would", async () => {
    const { stdout } = await onRuns(["--per-run", "--window", "1"]);
    expect(JSON.parse(stdout)).toMatchObject([
      { entropy_curve: [0, 1], rolling_entropy_curve: [0, 0] },
      { success: false },
    ]);
    expect(stdout).toBe(JSON.stringify(JSON.parse(stdout), null, 2));
  });

  test("--by adds groups, and the weights reach them", async () => {
    const weights =
      "--success-weight 3 --exploration-efficiency-weight 2 --entropy-floor 4 --cost-weight 10".split(
        " ",
      );
    const { groups } = JSON.parse((await onRuns(["--by", "agent", ...weights])).stdout);
    // By hand: 3·1 + 2·(1/4) − 10·0.1, and −10·0.2.
    expect(groups.map(({ key, report }) => [key, report.entropic_agent_score])).toEqual([
      ["x", 2.5],
      ["y", -2],
    ]);
  });

  test("the suggested command reads the input as this one did", async () => {
    const { stdout } = await onRuns(["--task-key", "agent", "--skip-invalid", "--format", "text"]);
    expect(stdout).toMatch(/eea - --task-key agent --skip-invalid --output report.html$/);
  });

  test("a closed pipe ends it quietly", async () => {
    const child = eea([scratchFile("many.jsonl", RUNS.repeat(5000)), "--per-run"]);
    child.stdout.once("data", () => child.stdout.destroy());
    expect(await child).toMatchObject({ exitCode: 0, stderr: "" });
  });

  test.skipIf(lacksProgram("script") || process.platform !== "linux")(
    "on a terminal it is text, in color unless NO_COLOR is set",
    async () => {
      const onTerminal = (NO_COLOR) =>
        execa("script", ["-qec", `"${process.execPath}" "${CLI_PATH}" "${SAMPLE}"`, "/dev/null"], {
          env: { NO_COLOR, TERM: "xterm" },
          stdin: "ignore",
        });
      expect((await onTerminal("")).stdout).toContain("\x1b[1m40 runs of 10 tasks");
      const { stdout } = await onTerminal("1");
      expect(stdout).toMatch(/^40 runs of 10 tasks/);
      expect(stdout).not.toContain("\x1b");
    },
  );
});

describe("--assert", () => {
  test("passes when every check holds, rounding error aside", async () => {
    const checks = [
      "success_rate>=0.5",
      "mean_cost <= 0.15",
      "pass_hat_k.2==0",
      "tool_counts.search>0",
      "tool_counts.drop==0",
    ];
    const { exitCode, stderr } = await onRuns(checks.flatMap((check) => ["--assert", check]));
    expect(exitCode).toBe(0);
    expect(stderr).toContain("tool_counts.drop counts as 0");
  });

  test("exits with 1 when one fails, and still reports", async () => {
    const { exitCode, stdout, stderr } = await onRuns([
      "--assert",
      "runs>1",
      "--assert",
      "success_rate>0.5",
      "--format",
      "junit",
    ]);
    expect(exitCode).toBe(1);
    expect(stdout).toContain('tests="2" failures="1"');
    expect(stderr).toContain("failed: success_rate>0.5, but success_rate is 0.5");
  });
});

describe("exit code 2, with the cause and no stack trace", () => {
  test.each([
    [["--assert", "sucess_rate>=0"], "the report has no figure sucess_rate"],
    [["--assert", "information_gain>=0"], "information_gain was not measured"],
    [["--assert", "pass_hat_k.3>=0"], "It has pass_hat_k.1, pass_hat_k.2"],
    [["--assert", "success_rate"], "Expected a figure, a comparison and a number"],
    [["--per-rn"], "Did you mean --per-run?"],
    [["--format", "jsno"], "Allowed choices are"],
    [["--cost-weight", "1,5"], "Expected a number from 0 up"],
    [["--window", "3"], "--window needs --per-run"],
    [["--per-run", "--by", "task"], "cannot be used with"],
    [["--by", "agnet"], 'No run has a value for "agnet"'],
    [["missing.json"], "missing.json: no such file or folder"],
  ])("%j", async (args, message) => {
    const { exitCode, stdout, stderr } = await onRuns(args);
    expect({ exitCode, stdout }).toEqual({ exitCode: 2, stdout: "" });
    expect(stderr).toContain(message);
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  test("a misspelled command gets the list of commands", async () => {
    expect(await eea(["comapre", "a", "b"])).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("The commands are init, run, eval, convert, grade, compare"),
    });
  });

  test("no arguments give the help", async () => {
    expect(await eea([])).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("Usage: eea"),
    });
  });

  test.each([[["eval"]], [["eval", "--per-run"]], [["convert"]]])(
    "%j leaves no partial file after a bad record",
    async (args) => {
      const cwd = scratchFolder({
        "runs.jsonl": `${RUNS.repeat(3000)}{"events":[],"cost":"\\u001b[2J\x9b"}\n`,
      });
      const { exitCode, stderr } = await eea([...args, "runs.jsonl", "--output", "out.json"], {
        cwd,
      });
      expect(exitCode).toBe(2);
      expect(stderr).toContain(
        'error: runs.jsonl, line 6001: cost: expected a finite number such as 0.25, found "\\u001b[2J\\u009b"',
      );
      expect(readdirSync(cwd)).toEqual(["runs.jsonl"]);
    },
  );

  test("the output may not replace an input", async () => {
    const cwd = scratchFolder({ "runs.json": RUNS });
    expect((await eea([".", "--output", "./runs.json"], { cwd })).exitCode).toBe(2);
    expect(readFileSync(join(cwd, "runs.json"), "utf8")).toBe(RUNS);
  });
});

test("a file that can't be written is exit code 3", async () => {
  const { exitCode, stderr } = await onRuns([
    "--output",
    join(scratchFile("file", ""), "report.json"),
  ]);
  expect(exitCode).toBe(3);
  expect(stderr).toContain("error: Could not write");
});

test("input that would fill the heap is exit code 3, with advice", async () => {
  // A page holds a sample of the runs, which this heap has no room for.
  const line = `{"events":[],"input":[${"{},".repeat(3000)}{}]}\n`;
  const { exitCode, stderr } = await eea(["-", "--format", "html"], {
    input: line.repeat(1000),
    env: { NODE_OPTIONS: "--max-old-space-size=50" },
  });
  expect(exitCode).toBe(3);
  expect(stderr).toMatch(/^error: The input needs more memory/);
});
