import { eea } from "@eea/tooling/cli";
import { lacksPublicData, publicData } from "@eea/tooling/requirements";
import { jsonLines, scratchFolder } from "@eea/tooling/workspace";
import { describe, expect, it } from "vitest";

const pay = { kind: "tool", name: "pay", args: { n: 1 }, error: "card 4242 <b>refused</b>" };
const runs = [
  { input: "Pay", output: "Paid", events: [{ ...pay, error: undefined }] },
  { input: "Pay", events: [pay, pay, pay], metadata: { error: "out of turns" } },
];
const triage = (...flags: string[]) =>
  eea(["triage", "runs.jsonl", ...flags], {
    cwd: scratchFolder({ "runs.jsonl": jsonLines(runs) }),
  });

it("names a run without an id as a labels file would", async () => {
  const { stdout, exitCode } = await triage("--top", "1");
  expect(JSON.parse(stdout)).toMatchObject({
    kind: "triage",
    error_groups: [
      { tool: "pay", message: "card … <b>refused</b>", calls: 3, runs: 1, first_seen: null },
    ],
    queue: [
      {
        run_id: "runs.jsonl#1",
        task_id: null,
        reasons: expect.arrayContaining(["crashed", "loop"]),
      },
    ],
  });
  expect(exitCode).toBe(0);
});

it.each([
  ["text", /Outlier +not measured.*eea show runs.jsonl --run 'runs.jsonl#1'/s],
  ["markdown", /## 1 of 2 runs has findings, and 1 probably failed/],
  [
    "junit",
    /name="crashed"[^>]*>\s*<failure message="1 run, such as runs.jsonl#1 \(out of turns\)/,
  ],
  ["html", /card … &lt;b&gt;refused/],
])("writes %s", async (format, pattern) => {
  expect((await triage("--format", format)).stdout).toMatch(pattern);
});

it("lists runs in which nothing stands out only where there are no others", async () => {
  const list = async (...own) => {
    const cwd = scratchFolder({ "runs.jsonl": jsonLines(own) });
    return (await eea(["triage", "runs.jsonl", "--format", "text"], { cwd })).stdout;
  };
  const mixed = await list(...runs);
  expect(mixed).toMatch(/Read these first\s+- runs.jsonl#1: /);
  expect(mixed).not.toContain("nothing stands out");
  expect(await list(runs[0], runs[0])).toContain("nothing stands out");
});

describe.skipIf(lacksPublicData())("on labelled benchmarks", () => {
  /** The report, and whether each run of its queue failed by the benchmark's reward. */
  async function rank(path: string) {
    const report = JSON.parse((await eea(["triage", publicData(path), "--top", "1000"])).stdout);
    const lines = (await eea(["convert", publicData(path)])).stdout.split("\n");
    const passed = new Map(
      lines.map((line) => JSON.parse(line)).map((run) => [run.run_id, run.success]),
    );
    const failed = report.queue.map(({ run_id }) => !passed.get(run_id));
    const count = (list: boolean[]) => list.filter(Boolean).length;
    const pairsInOrder = failed.reduce(
      (sum, isFailed, at) => sum + (isFailed ? 0 : count(failed.slice(0, at))),
      0,
    );
    const auc = pairsInOrder / (count(failed) * (failed.length - count(failed)));
    return { report, auc, firstTwenty: count(failed.slice(0, 20)) };
  }

  it("groups tau-bench's errors, finds the loop of task 9, and puts failures first", async () => {
    const { report, auc, firstTwenty } = await rank("traces/tau-bench/gpt-4o-airline.json");
    expect(report.failed_calls).toBe(73);
    expect(report.error_groups.length).toBeLessThanOrEqual(12);
    expect(report.error_groups.slice(0, 2)).toMatchObject([
      {
        tool: "book_reservation",
        calls: 24,
        message: expect.stringContaining("payment amount does not add up"),
      },
      { calls: 15, message: "Error: flight … not available on date …" },
    ]);
    expect(report.queue.find(({ reasons }) => reasons.includes("loop")).task_id).toBe("9");
    expect(auc).toBeGreaterThanOrEqual(0.72);
    expect(firstTwenty).toBeGreaterThanOrEqual(17);
  });

  it("puts tau2's failures first", async () => {
    const { auc, firstTwenty } = await rank("labelled/tau2-airline");
    expect(auc).toBeGreaterThanOrEqual(0.78);
    expect(firstTwenty).toBeGreaterThanOrEqual(17);
  });
});
