import { jsonLines, scratchFile } from "@eea/tooling/workspace";
import { expect, test } from "vitest";
import { evaluateFiles } from "../operations/evaluate/evaluate-files";
import { gradeFiles } from "../operations/grade/grade-files";
import { readRuns } from "./read-runs";

const turn = (minute, input, tool, fields) => ({
  input,
  output: `Did ${tool}`,
  events: [{ kind: "tool", name: tool, timestamp: `2030-01-01T10:0${minute}:00Z` }],
  cost: 2,
  thread_id: "chat",
  ...fields,
});
const TURNS = [turn(2, "Pay it", "pay"), turn(1, "Find my bill", "look")];
const file = (records) => scratchFile("runs.jsonl", jsonLines(records));

async function read(records, options) {
  const runs = [];
  for await (const run of readRuns(file(records), { sessionKey: "thread_id", ...options }))
    runs.push(run);
  return runs;
}

test("the traces of a session become one run, in order of time", async () => {
  const [alone, joined] = await read([...TURNS, turn(3, "Hi", "wave", { thread_id: null })]);
  expect(alone.input).toBe("Hi");
  expect(joined).toMatchObject({
    runId: "chat",
    input: "Find my bill",
    output: "Did pay",
    cost: 4,
    events: [{ name: "look" }, { reply: "Did look" }, { name: "pay" }],
    userTurns: [
      { text: "Find my bill", before: 0 },
      { text: "Pay it", before: 2 },
    ],
  });
});

test("a filter and a report on several threads see the whole session", async () => {
  expect(await read(TURNS, { where: "tool=pay" })).toMatchObject([{ cost: 4 }]);
  const report = await evaluateFiles(file(TURNS), { sessionKey: "thread_id", jobs: 2 });
  expect(report.runs).toBe(1);
});

test("a record that restates the conversation so far counts once", async () => {
  const messages = ["Hi", "Hello", "Bye", "Goodbye"].map((content, at) => ({
    role: at % 2 ? "assistant" : "user",
    content,
  }));
  const records = [2, 4].map((count) => ({ thread_id: 1, messages: messages.slice(0, count) }));
  expect((await read(records))[0].events).toHaveLength(2);
});

test("a nested call keeps its parent", async () => {
  const events = ["delegate", { kind: "tool", name: "pay", parent_event: 0 }];
  const [run] = await read([TURNS[1], turn(2, "Pay it", "pay", { events })]);
  expect(run.events[run.events.at(-1).parentEvent].name).toBe("delegate");
});

test("a key that no run has is an error", async () => {
  await expect(read(TURNS, { sessionKey: "thread" })).rejects.toThrow('session key "thread"');
});

test.each([{ call: "pay", after: "look" }, { require: "look" }, { call: "pay", at_most: 1 }])(
  "grading turns by %j needs a session key",
  async (rule) => {
    const grade = (options) => gradeFiles(file(TURNS), { rules: [rule], ...options });
    await expect(grade()).rejects.toThrow(/thread_id "chat".*sessionKey/);
    expect((await grade({ sessionKey: "thread_id" })).summary).toMatchObject({
      total: 1,
      passed: 1,
    });
    expect((await grade({ sessionKey: "none" })).summary.total).toBe(2);
  },
);

test("so does a judge, but not a never rule, nor trials that share a thread", async () => {
  const model = { id: "judge", generate: () => expect.unreachable() };
  await expect(
    gradeFiles(file(TURNS), { metrics: ["task-completion"], model }),
  ).rejects.toMatchObject({ code: "split_session" });
  expect((await gradeFiles(file(TURNS), { rules: [{ never: "pay" }] })).summary.failed).toBe(1);
  const trials = TURNS.map((run, trial) => ({ ...run, trial }));
  expect((await gradeFiles(file(trials), { rules: [{ require: "pay" }] })).summary.failed).toBe(1);
});

test("a chat id is a session id too", async () => {
  const turns = TURNS.map(({ thread_id, ...run }) => ({ ...run, chat_id: thread_id }));
  await expect(gradeFiles(file(turns), { rules: [{ require: "pay" }] })).rejects.toThrow("chat_id");
});
