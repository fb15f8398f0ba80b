import { readFileSync } from "node:fs";
import { join } from "node:path";
import { eea } from "@eea/tooling/cli";
import { lacksPublicData } from "@eea/tooling/requirements";
import { scratchFolder } from "@eea/tooling/workspace";
import { describe, expect, onTestFinished, test } from "vitest";
import { LAST_REPLY, startTauBenchModel, writeTauBench } from "./fixtures/project";
import { listCalls, listTexts, readRecordings } from "./recordings";

/** All 200 conversations take too long for every run of the suite. Set EEA_TEST_ALL to have them. */
const STRIDE = process.env.EEA_TEST_ALL ? 1 : 20;

async function play(options, { cwd = scratchFolder(), flags = [] } = {}) {
  writeTauBench(cwd, options);
  const model = await startTauBenchModel();
  onTestFinished(model.close);
  const { stdout, stderr } = await eea(["run", "--concurrency", "8", ...flags], {
    cwd,
    env: model.env,
  });
  const report = JSON.parse(stdout || JSON.stringify(stderr));
  expect(report).toMatchObject({
    pass_rate: 1,
    failed_gates: [],
  });
  const lines = readFileSync(join(cwd, report.folder, "runs.jsonl"), "utf8")
    .trim()
    .split("\n");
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

  test("after an altered result the conversation goes on, and only that part is live", async () => {
    const isCancellation = ({ name }) => name === "cancel_reservation";
    const recordings = readRecordings();
    const first = [...recordings.values()].findIndex((messages) =>
      listCalls(messages).some(isCancellation),
    );
    const select = (_, index) => index === first || index % (5 * STRIDE) === 1;
    const cwd = scratchFolder();
    await play({ select, replay: true }, { cwd, flags: ["--save-baseline"] });
    const alteredResults = { cancel_reservation: "Refused." };
    const runs = await play({ select, replay: true, alteredResults }, { cwd });

    const events = runs.flatMap((run) => run.events);
    expect(events.filter(({ result }) => result === "Refused.")).toEqual(
      events.filter(isCancellation),
    );
    for (const { task_id, metadata } of runs) {
      const responses = recordings.get(task_id).filter(({ role }) => role === "assistant");
      const at = responses.findIndex((response) => listCalls([response]).some(isCancellation));
      expect(metadata.eea.replay, task_id).toMatchObject({
        requests: responses.length + 1,
        live_requests: at === -1 ? 0 : responses.length - at,
        difference: at === -1 ? null : { where: "the result of cancel_reservation" },
      });
    }
  }, 600_000);
});
