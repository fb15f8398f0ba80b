import { expect, test } from "vitest";
import { toJSON } from "../serialization/to-json";
import { evaluate } from "./evaluate";
import { TaskCompletionMetric } from "./judges/task-completion";
import { ToolCorrectnessMetric } from "./tools/tool-correctness";

const makeMetric = (measure) => ({ name: "own", threshold: 0.5, measure });
const echo = makeMetric(({ input }) => ({ score: input, reason: "as given" }));
const inputs = (...values) => values.map((input) => ({ input, actualOutput: "" }));
const tick = () => new Promise((resolve) => setTimeout(resolve));

test("an error stays out of the mean and the pass rate, and is counted beside them", async () => {
  const report = await evaluate({ testCases: inputs(1, Number.NaN, 1, 0.25), metrics: [echo] });
  expect(report.summary).toEqual({ total: 4, passed: 2, failed: 1, errors: 1 });
  expect(report.metrics[0]).toMatchObject({ meanScore: 0.75, passRate: 2 / 3 });
});

test.each([Number.NaN, -0.1, 7, "1", undefined])("the score %s is an error", async (score) => {
  const { results, metrics } = await evaluate({ testCases: inputs(score), metrics: [echo] });
  expect(results[0]).toMatchObject({ status: "error", score: null, code: "invalid_score" });
  expect(metrics[0]).toMatchObject({ meanScore: null, passRate: null });
});

test("a run is graded on its tool events, and a bad record spoils only its own result", async () => {
  const events = [
    { kind: "llm", name: "llm" },
    { kind: "tool", name: "pay" },
  ];
  const testCases = [null, { task_id: 0, trial: 0, events, expected_tools: ["pay"] }];
  const report = await evaluate({ testCases, metrics: [new ToolCorrectnessMetric()] });
  expect(toJSON(report).results).toMatchObject([
    { index: 0, task_id: null, status: "error", code: "invalid_case" },
    { index: 1, task_id: "0", trial: 0, metric: "tool-correctness", status: "passed", score: 1 },
  ]);
});

test("a stream is graded a few cases at a time, and results keep its order", async () => {
  let open = 0;
  let most = 0;
  async function* testCases() {
    for (let input = 0; input < 20; input++) {
      most = Math.max(most, ++open);
      yield { input };
    }
  }
  const slow = makeMetric(async ({ input }) => {
    for (let wait = input % 4; wait < 4; wait++) await tick();
    open--;
    return { score: input / 20, reason: "" };
  });
  const progress = [];
  const onProgress = ({ done }) => progress.push(done);
  const report = await evaluate({
    testCases: testCases(),
    metrics: [slow],
    concurrency: 3,
    onProgress,
  });
  expect(report.results.map(({ score }) => score)).toEqual(
    [...Array(20).keys()].map((n) => n / 20),
  );
  expect(most).toBe(3);
  expect(progress.at(-1)).toBe(20);
});

test("a stream that breaks gives its error, not a report on a part", async () => {
  async function* testCases() {
    yield { input: 1 };
    throw new Error("line 2 is cut off");
  }
  await expect(evaluate({ testCases: testCases(), metrics: [echo] })).rejects.toThrow("line 2");
});

test("a metric's own model wins, and an unusable reply's tokens count too", async () => {
  const usage = { inputTokens: 10, outputTokens: 3 };
  const failing = (id) => ({
    id,
    generate: () => Promise.reject(Object.assign(new Error(id), { usage })),
  });
  const report = await evaluate({
    testCases: inputs("a"),
    metrics: [new TaskCompletionMetric({ model: failing("own") }), new TaskCompletionMetric()],
    model: failing("shared"),
  });
  expect(report.results.map(({ reason }) => reason)).toEqual(["own", "shared"]);
  expect(report.metrics.map(({ model }) => model)).toEqual(["own", "shared"]);
  expect(report.usage).toEqual({ inputTokens: 20, outputTokens: 6 });
});

test("a fatal error aborts the requests under way and starts no more", async () => {
  const signals = [];
  const generate = async ({ signal }) => {
    if (signals.push(signal) > 1) await new Promise((end) => signal.addEventListener("abort", end));
    await tick();
    throw Object.assign(new Error("wrong key"), { fatal: true });
  };
  const options = {
    metrics: [new TaskCompletionMetric()],
    model: { id: "m", generate },
    concurrency: 2,
  };
  await expect(evaluate({ testCases: inputs(..."abcdef"), ...options })).rejects.toThrow(
    "wrong key",
  );
  expect(signals.map(({ aborted }) => aborted)).toEqual([true, true]);
});

test("the caller's signal stops it", async () => {
  const signal = AbortSignal.abort(new Error("enough"));
  await expect(evaluate({ testCases: inputs(1), metrics: [echo], signal })).rejects.toThrow(
    "enough",
  );
});

test.each([
  [{ testCases: [] }, /nothing to grade/],
  [{ testCases: "cases.json" }, /testCases: expected a list/],
  [{ metrics: [] }, /metrics/],
  [{ metrics: [ToolCorrectnessMetric] }, /metrics.0/],
  [{ metrics: [new TaskCompletionMetric()] }, /model: resolveModel\("openai:/],
  [{ model: "openai:gpt-4o" }, /model: expected a Model/],
  [{ concurrency: 0 }, /concurrency/],
])("%j is refused", async (options, message) => {
  await expect(evaluate({ testCases: inputs(1), metrics: [echo], ...options })).rejects.toThrow(
    message,
  );
});
