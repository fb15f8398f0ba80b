import { readFileSync } from "node:fs";
import { join } from "node:path";
import { eea } from "@eea/tooling/cli";
import { lacksPublicData } from "@eea/tooling/requirements";
import { scratchFolder } from "@eea/tooling/workspace";
import { describe, expect, onTestFinished, test } from "vitest";
import { LAST_REPLY, startTauBenchModel, writeTauBench } from "./fixture";
import { listCalls, listTexts, readRecordings } from "./recordings";

/** All 200 conversations take too long for every run of the suite. Set EEA_TEST_ALL to have them. */
const STRIDE = process.env.EEA_TEST_ALL ? 1 : 20;

async function play(options) {
  const cwd = scratchFolder();
  writeTauBench(cwd, options);
  const model = await startTauBenchModel();
  onTestFinished(model.close);
  const { stdout, stderr } = await eea(["run", "--output-dir", "out", "--concurrency", "8"], {
    cwd,
    env: model.env,
  });
  expect(JSON.parse(stdout || JSON.stringify(stderr))).toMatchObject({
    pass_rate: 1,
    failed_gates: [],
  });
  const lines = readFileSync(join(cwd, "out/runs.jsonl"), "utf8").trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

/** What was said, called and given back, in order. */
function transcribeRun({ events, user_turns }) {
  return events.flatMap(({ kind, name, args, result, reply }, index) => [
    ...user_turns.filter(({ before }) => before === index).map(({ text }) => ({ user: text })),
    ...(kind === "tool" ? [{ name, args }, { result }] : [{ [kind]: reply ?? "" }]),
  ]);
}

function transcribeRecording([_system, ...messages]) {
  const steps = messages.flatMap((message) => {
    const text = message.content ?? "";
    if (message.role === "user") return { user: text };
    // The adapter stores an object or a list that a tool gave as text as that value.
    if (message.role === "tool") return { result: /^[[{]/.test(text) ? JSON.parse(text) : text };
    return [{ llm: text }, ...listCalls([message])];
  });
  return [...steps, { llm: LAST_REPLY }];
}

describe.skipIf(lacksPublicData())("tau-bench's conversations as scripts", () => {
  test("every run has the published turns, replies, calls and results", async () => {
    const recordings = readRecordings();
    const select = (messages, index) =>
      index % STRIDE === 0 || listTexts(messages, "user").length === 30;
    const runs = await play({ select });
    expect(runs).toHaveLength([...recordings.values()].filter(select).length);
    for (const run of runs) {
      expect(transcribeRun(run), run.task_id).toEqual(
        transcribeRecording(recordings.get(run.task_id)),
      );
      expect(run).toMatchObject({ output: LAST_REPLY, metadata: { ended_by: "script" } });
    }
  }, 600_000);

  test("the conversation goes on after an altered result", async () => {
    const isCancellation = ({ name }) => name === "cancel_reservation";
    const first = [...readRecordings().values()].findIndex((messages) =>
      listCalls(messages).some(isCancellation),
    );
    const [{ events }] = await play({
      select: (_, index) => index === first,
      alteredResults: { cancel_reservation: "Refused." },
    });
    expect(events.filter(({ result }) => result === "Refused.")).toEqual(
      events.filter(isCancellation),
    );
  });
});
