import { existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { eea } from "@eea/tooling/cli";
import { lacksProgram } from "@eea/tooling/requirements";
import { withoutLatency } from "@eea/tooling/without-latency";
import { jsonLines, scratchFolder } from "@eea/tooling/workspace";
import { describe, expect, test } from "vitest";
import { freePort, PASSWORD, queueUrl, startRedis, startWorker } from "../../../fixtures/cluster";

/** About 5 MB, which makes several jobs. */
const RUNS = jsonLines(
  Array.from({ length: 12_000 }, (_, run) => ({
    task: run % 97,
    agent: `agent ${run % 2}`,
    success: run % 3 === 0,
    cost: 1 / (run + 1),
    trajectory: [...run.toString(3)],
    output: "x".repeat(300),
  })),
);

/** One OTLP request with one tool span of the same trace. */
const toolSpan = (name, second) => {
  const attributes = Object.entries({
    "gen_ai.operation.name": "execute_tool",
    "gen_ai.tool.name": name,
  }).map(([key, stringValue]) => ({ key, value: { stringValue } }));
  const span = {
    traceId: "a".repeat(32),
    spanId: String(second).repeat(16),
    name,
    startTimeUnixNano: `170000000${second}000000000`,
    attributes,
  };
  return JSON.stringify({ resourceSpans: [{ scopeSpans: [{ spans: [span] }] }] });
};

const jobsIn = (workers, verb) =>
  workers.flatMap((worker) =>
    [...worker.output().matchAll(new RegExp(`${verb} .*\\(job (\\w+)\\)`, "g"))].map(
      ([, id]) => id,
    ),
  );
const outcome = ({ exitCode, stdout }) => ({
  exitCode,
  ...withoutLatency(JSON.parse(stdout)),
  timestamp: undefined,
});

describe.skipIf(lacksProgram("redis-server"))("on a queue", () => {
  test("two workers give the local report, with a trace that lies in two files as one run", async () => {
    const cwd = scratchFolder({
      "a.json": toolSpan("second", 2),
      "b.jsonl": RUNS,
      "c.json": toolSpan("first", 1),
    });
    const { url } = await startRedis();
    const workers = await Promise.all([1, 2].map(() => startWorker(url, "--allow-dir", cwd)));

    const report = (...args) => eea([".", "--by", "agent", ...args], { cwd }).then(outcome);
    const local = await report("--jobs", "1");
    expect(local).toMatchObject({
      exitCode: 0,
      runs: 12_001,
      tool_counts: { first: 1, second: 1 },
    });
    expect(await report("--jobs", "2")).toEqual(local);
    expect(await report("--queue", url)).toEqual(local);
    expect(workers.map((worker) => jobsIn([worker], "Finished").length > 0)).toEqual([true, true]);
  });

  test("a bad record has its local message, and a worker reads only inside its folders", async () => {
    const outside = scratchFolder({ "private.jsonl": '{"events":[]}' });
    const cwd = scratchFolder({ "bad.jsonl": `${RUNS}{"events":7}\n` });
    symlinkSync(join(outside, "private.jsonl"), join(cwd, "link.jsonl"));
    const { url } = await startRedis();
    const worker = await startWorker(url, "--allow-dir", cwd);

    expect(await eea(["bad.jsonl", "--queue", url], { cwd })).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("error: bad.jsonl, line 12001: events:"),
    });
    for (const path of [join(outside, "private.jsonl"), "link.jsonl"]) {
      expect(await eea([path, "--queue", url], { cwd })).toMatchObject({
        exitCode: 3,
        stdout: "",
        stderr: expect.stringContaining("outside its --allow-dir"),
      });
    }
    worker.kill("SIGTERM");
    expect((await worker.ended).exitCode).toBe(0);
  });

  test("a memory with no agent gets the reader there too, and a worker's own agent stays", async () => {
    const { url } = await startRedis();
    await Promise.all([startWorker(url), startWorker(url, "--agent", "baseline", "--name", "own")]);
    const agentFor = async (name) => {
      const flags = ["--levels", "L1", "--memory", "cognitive", "--name", name, "--queue", url];
      const { stdout } = await eea(["harness", "run", ...flags], { cwd: scratchFolder() });
      return JSON.parse(stdout).agent_name;
    };
    expect(await Promise.all(["baseline", "own"].map(agentFor))).toEqual(["reader", "own"]);
  });

  const HARNESS = ["harness", "run", "--levels", "L1,L2", "--trials", "2"];

  test("the job of a killed worker is done by the other, and the result is the local one", async () => {
    const cwd = scratchFolder();
    const { url } = await startRedis();
    const doomed = await startWorker(url);
    const queued = eea([...HARNESS, "--queue", url], { cwd });
    await doomed.printed(/Started/);
    doomed.kill("SIGKILL");
    const survivor = await startWorker(url);

    expect(outcome(await queued)).toEqual(outcome(await eea(HARNESS, { cwd })));
    expect(jobsIn([survivor], "Finished")).toContain(jobsIn([doomed], "Started")[0]);
  });

  test("a killed submitter picks its jobs up again", async () => {
    const cwd = scratchFolder({ "runs.jsonl": RUNS });
    const { url } = await startRedis();
    const worker = await startWorker(url, "--allow-dir", cwd);

    for (const [args, again] of [
      [[...HARNESS, "--output-dir", "out"], ["--resume"]],
      [["runs.jsonl"], []],
    ]) {
      const earlier = jobsIn([worker], "Started").length;
      const first = eea([...args, "--queue", url], { cwd });
      await worker.printed(new RegExp(`(Started.*?){${earlier + 1}}`, "s"));
      first.kill("SIGKILL");
      await first;
      expect((await eea([...args, ...again, "--queue", url], { cwd })).exitCode).toBe(0);
    }
    const started = jobsIn([worker], "Started");
    expect(started).toEqual([...new Set(started)]);
    expect(worker.output().match(/Started L\d-trial-\d/g)).toHaveLength(4);
  });

  test.each([
    ["capabilities"],
    ["bench", "talk.json", "--context-budget", "500"],
    ["bench", "talk.json", "--retrieval-only"],
  ])("harness %s gives the local report", async (...args) => {
    const talk = {
      sessions: [{ turns: [{ id: "t", speaker: "Ann", text: "I have 3 boats." }] }],
      questions: [{ question: "How many boats?", answer: 3, evidence: ["t"] }],
    };
    const cwd = scratchFolder({ "talk.json": JSON.stringify(talk) });
    const { url } = await startRedis();
    const worker = await startWorker(url);
    const queued = await eea(["harness", ...args, "--queue", url], { cwd });
    expect(outcome(queued)).toEqual(outcome(await eea(["harness", ...args], { cwd })));
    expect([queued.exitCode, jobsIn([worker], "Finished").length]).toEqual([0, 1]);
  });

  test("a job can't choose the command, and no worker that fits is reported", async () => {
    const cwd = scratchFolder({ "runs.jsonl": '{"events":[]}' });
    const { url } = await startRedis();
    await startWorker(url);

    const [harness, traces] = await Promise.all([
      eea([...HARNESS, "--agent", `touch ${join(cwd, "ran")}`, "--queue", url], { cwd }),
      eea(["runs.jsonl", "--queue", url], { cwd }),
    ]);
    expect(harness).toMatchObject({
      exitCode: 3,
      stderr: expect.stringContaining("no worker for this agent. The workers there run baseline."),
    });
    expect(traces).toMatchObject({
      exitCode: 3,
      stderr: expect.stringContaining("no worker that reads files"),
    });
    expect(existsSync(join(cwd, "ran"))).toBe(false);
  });

  test("an unusable queue or agent is reported, and never with its password", async () => {
    const cwd = scratchFolder({ "runs.jsonl": '{"events":[]}' });
    const { port } = await startRedis();
    const cases = [
      [["runs.jsonl", "--queue", queueUrl(await freePort())], 3, "ECONNREFUSED"],
      [["worker", "--queue", queueUrl(port, `${PASSWORD}x`)], 3, "WRONGPASS"],
      [["runs.jsonl", "--queue", `redis://:${PASSWORD}@127.0.0.1:${port}`], 2, "percent-encoded"],
      [["runs.jsonl", `--queu=${queueUrl(port)}`], 2, "unknown option"],
      [["worker", "--queue", queueUrl(port), "--agent", "node missing.mjs"], 3, "missing.mjs"],
      [["runs.jsonl", queueUrl(port)], 2, "no such file"],
    ];
    for (const [args, code, message] of cases) {
      const { exitCode, stdout, stderr } = await eea(args, { cwd });
      expect({ exitCode, stderr }).toEqual({
        exitCode: code,
        stderr: expect.stringContaining(message),
      });
      expect(stdout + stderr).not.toContain("s3cret");
    }
  });
});
