import { readFileSync } from "node:fs";
import { eea } from "@eea/tooling/cli";
import { lacksPublicData, publicData } from "@eea/tooling/requirements";
import { fromRoot } from "@eea/tooling/workspace";
import { describe, expect, it } from "vitest";

const explain = (flags: string, file = "examples/runs.json") =>
  eea(["explain", file, ...flags.split(" ")], { cwd: fromRoot() });

it("prints what the manual shows", async () => {
  const { stdout } = await explain("--task refund-broken-lamp --format text");
  const manual = readFileSync(fromRoot("docs/guides/triage.md"), "utf8");
  const [, shown] = /```text\n(Task [^`]+)```/.exec(manual);
  for (const part of shown.split("  …\n")) expect(stdout).toContain(part);
});

it("narrows the calls", async () => {
  const { stdout } = await explain("--task refund-broken-lamp --only issue_* --ignore-failed");
  expect(JSON.parse(stdout).alignment).toEqual([
    { tool: "issue_refund", calls: [0, null, 0, null] },
  ]);
});

it("names the tasks that there are when the one asked for is not", async () => {
  const { exitCode, stderr } = await explain("--task refund");
  expect(stderr).toMatch(/No run has the task id "refund".*"refund-broken-lamp"/);
  expect(exitCode).toBe(2);
});

// The expected calls were read off the file itself.
describe.skipIf(lacksPublicData())("on tau-bench", () => {
  const firstFinding = async (task: number) => {
    const file = publicData("traces/tau-bench/gpt-4o-airline.json");
    return JSON.parse((await explain(`--task ${task}`, file)).stdout).findings[0];
  };

  it("shows the loop of task 9", async () => {
    expect(await firstFinding(9)).toMatchObject({
      summary: "Trial 2 loops: a failing book_reservation alternates with think, 5 times.",
      evidence: [{ detail: expect.stringContaining("total price is 1203, but paid 833") }],
    });
  });

  it("shows the argument at which the trials of task 26 diverge", async () => {
    const detail = 'payment_id is "credit_card_4959530" instead of "credit_card_9074831"';
    expect(await firstFinding(26)).toMatchObject({
      tools: ["update_reservation_flights"],
      evidence: [
        { trial: 1, detail },
        { trial: 3, detail },
      ],
    });
  });
});
