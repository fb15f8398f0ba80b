import { eea } from "@eea/tooling/cli";
import { jsonLines, scratchFolder } from "@eea/tooling/workspace";
import { expect, it } from "vitest";

const usage = { input_tokens: 1200, output_tokens: 30 };
const runs = [
  {
    run_id: "abc-1",
    input: "Refund me",
    output: "Sorry.\n  It failed.",
    user_turns: [
      { text: "Refund me", before: 0 },
      { text: "Order 7\u001b[2J", before: 1 },
    ],
    events: [
      { kind: "llm", name: "llm", reply: "Which order?", usage, duration_ms: 1500 },
      { kind: "llm", name: "llm" },
      { kind: "tool", name: "refund", args: { orderId: 7 }, error: "too late" },
      { kind: "llm", name: "llm", reply: "Sorry.\n  It failed." },
    ],
  },
  {
    run_id: "abc-2",
    trajectory: [],
    eea: { grades: [{ metric: "answer", status: "failed", reason: "No 4." }] },
  },
];
const show = (...flags: string[]) =>
  eea(["show", "runs.jsonl", ...flags], { cwd: scratchFolder({ "runs.jsonl": jsonLines(runs) }) });

it("prints a run as a conversation, with each thing said once", async () => {
  expect((await show("--run", "abc-1", "--format", "text")).stdout).toContain(`
Last call failed, at event 2: refund: too late

User
  Refund me

[0] Agent · 1.5 s · 1,200 tokens in, 30 out
  Which order?

User
  Order 7\\u001b[2J

[2] ✗ refund · ⚠ Last call failed
  args    {"orderId":7}
  error   too late

[3] Agent
  Sorry.
    It failed.

Next,`);
});

it("says why a graded run failed", async () => {
  expect((await show("--run", "abc-2", "--format", "text")).stdout).toContain(
    "answer: failed. No 4.",
  );
});

it("takes the end of an id, and keeps the user's keys in JSON", async () => {
  const { run } = JSON.parse((await show("--run", "c-1")).stdout);
  expect([run.run_id, run.events[2].args]).toEqual(["abc-1", { orderId: 7 }]);
});

it.each([
  ["abc", /ids of 2 runs: "abc-1", "abc-2"/],
  ["x", /No run has the id "x". The input has "abc-1", "abc-2"/],
])("refuses the id %s", async (id, message) => {
  expect(await show("--run", id)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(message),
  });
});
