import { jsonLines, scratchFile } from "@eea/tooling/workspace";
import { describe, expect, test } from "vitest";
import { read } from "../../fixtures/read-with-warnings";
import { evaluateFiles } from "../operations/evaluate/evaluate-files";
import { openRuns } from "./open-runs";

const call = (result) => ({ kind: "tool", name: "pay", result });
const file = (records) => scratchFile("runs.jsonl", jsonLines(records));

describe.each([1, 2])("on %i threads", (jobs) => {
  // Every third run is of m2, and of those every other one is declined.
  const RECORDS = Array.from({ length: 600 }, (_, index) => ({
    model: index % 3 === 0 ? "m2" : "m1",
    events: [call(index % 2 === 0 ? "DECLINED: no funds" : "ok")],
  }));

  test("where and errorPattern apply to every run", async () => {
    const options = { jobs, where: "model=m2", errorPattern: "^DECLINED" };
    expect(await evaluateFiles(file(RECORDS), options)).toMatchObject({
      runs: 200,
      toolErrors: 100,
    });
  });

  test("a selection of nothing is an error, so no gate can pass on it", async () => {
    const options = { jobs, where: ["model=m2", "evn=prod"], assert: "tool_counts.drop==0" };
    await expect(evaluateFiles(file(RECORDS), options)).rejects.toThrow(
      'No run meets "model=m2" and "evn=prod", of 600 read. No run has a value for "evn".',
    );
  });

  test("a key that no run has gets a warning, although != then selects every run", async () => {
    const report = await evaluateFiles(file(RECORDS), { jobs, where: "modle!=m2" });
    expect(report).toMatchObject({ runs: 600, warnings: { 0: { code: "unknown_where_key" } } });
  });
});

test("where sees what the labels say", async () => {
  const labels = scratchFile("labels.csv", "run_id,success\n'=a,no\nb,yes\n");
  const path = file(["=a", "b"].map((run_id) => ({ run_id, events: [] })));
  expect(await read(path, { labels, where: "success=false" })).toMatchObject({
    runs: [{ runId: "=a" }],
    warnings: [],
  });
});

test("an error pattern searches structured results as JSON, and keeps an error that is known", async () => {
  const events = [
    call({ status: "failed" }),
    call("error 5"),
    call("fine"),
    { ...call("error"), error: "timeout" },
  ];
  const { runs } = await read(file([{ events }]), {
    errorPattern: ['"status":"failed"', "(?i)^ERROR"],
  });
  expect(runs[0].events.map(({ error }) => error)).toEqual([
    '{"status":"failed"}',
    "error 5",
    undefined,
    "timeout",
  ]);
  await expect(read(file([{ events }]), { errorPattern: "(" })).rejects.toThrow(
    "Unterminated group",
  );
});

test("an error pattern makes failures measured only where there are results to search", async () => {
  const metadata = { trace_gaps: [{ kind: "tool_errors_unknown" }] };
  const path = file([call("ok"), call()].map((event) => ({ events: [event], metadata })));
  expect((await evaluateFiles(path, { errorPattern: "x" })).measured.toolErrors).toBe(1);
});

test("a command can read runs again, with the same ids", async () => {
  const path = file([{ events: [call("long")] }]);
  const input = await openRuns(path, {}, { withIds: true, again: true });
  const [first, second] = [(await input.read().next()).value, (await input.again().next()).value];
  expect(first).toEqual({ runId: `${path}#0`, events: [call("long")] });
  expect(second).toEqual(first);
});
