/** What one trial does must neither be charged to another nor go unseen. */
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { lacksPythonModule } from "@eea/tooling/requirements";
import { scratchFolder } from "@eea/tooling/workspace";
import { expect, test } from "vitest";
import { experimentOn, yesTasks } from "../../fixtures/experiments";

const block = (ms) => void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
const hasPython = !lacksPythonModule("opentelemetry.exporter.otlp.proto.http");

test.each([
  ["teardown", { environment: { teardown: () => block(500) } }, 0],
  ["agent", {}, 500],
])("a blocking %s doesn't use up other trials' time", async (_name, more, blockMs) => {
  const agent = async ({ id }) => {
    await sleep(40 * Number(id[1]));
    block(blockMs);
    return "yes";
  };
  const { runs, passRate } = await experimentOn({
    dataset: yesTasks(4),
    trials: 1,
    timeoutMs: 1200,
    agent,
    ...more,
  });
  expect(passRate).toBe(1);
  for (const { latencyMs } of runs) expect(latencyMs).toBeGreaterThanOrEqual(blockMs);
});

test.each([1, 4])(
  "a shallow copy of the seed is refused at concurrency %i",
  async (concurrency) => {
    const config = (copy) => {
      const seed = { orders: { 7: "open" } };
      return {
        dataset: [{ id: "a", input: "Cancel", expected_state: { orders: { 7: "cancelled" } } }],
        environment: { setup: () => copy(seed), state: (shop) => shop },
        agent: (_task, { env, trial }) =>
          void (trial === 0 && Object.assign(env.orders, { 7: "cancelled" })),
        trials: 4,
        concurrency,
      };
    };
    await expect(experimentOn(config((seed) => ({ ...seed })))).rejects.toMatchObject({
      code: "shared_state",
    });
    expect((await experimentOn(config(structuredClone))).passRate).toBe(0.25);
  },
);

test("a value that turns into NaN is a change, and a set's order is none", async () => {
  const { runs } = await experimentOn({
    dataset: ["order", "nan"].map((id) => ({ id, input: id, expected_state: {} })),
    environment: {
      setup: () => ({ tags: new Set(["a", "b"]), balance: null }),
      state: (env) => env,
    },
    agent: ({ id }, { env }) =>
      void Object.assign(
        env,
        id === "nan" ? { balance: Number.NaN } : { tags: new Set(["b", "a"]) },
      ),
    trials: 1,
    concurrency: 1,
  });
  expect(runs.map(({ success }) => success)).toEqual([true, false]);
});

test("a forbidden call in an interrupted trial still counts after a resume", async () => {
  const [stop, outputDir] = [new AbortController(), scratchFolder()];
  const config = {
    dataset: yesTasks(1),
    rules: [{ never: "delete_*" }],
    trials: 1,
    async agent(_task, { recorder, signal }) {
      await recorder.wrap(stop.signal.aborted ? "read" : "delete_all", () => {})();
      stop.abort(new Error("Ctrl-C"));
      return signal.aborted || "yes";
    },
  };
  await expect(experimentOn(config, { outputDir, signal: stop.signal })).rejects.toThrow("Ctrl-C");
  expect(await experimentOn(config, { outputDir, resume: true })).toMatchObject({
    failedGates: ["rules"],
    retries: 0,
  });
});

test("a reply that is streamed is read, so that the agent runs", async () => {
  async function* agent() {
    yield* ["y", "es"];
  }
  expect((await experimentOn({ dataset: yesTasks(1), trials: 1, agent })).passRate).toBe(1);
});

test("a worker that leaves after each answer fails no later trial", async () => {
  const script = `process.stdin.once("data", (line) => {
    console.log(JSON.stringify({ request_id: JSON.parse(line).request_id, output: "yes", error: "" }));
    setTimeout(process.exit, 400);
  })`;
  const agent = { command: `node -e '${script}'`, persistent: true };
  expect(
    await experimentOn({ dataset: yesTasks(2), trials: 1, concurrency: 1, agent }),
  ).toMatchObject({ passRate: 1, crashes: 0 });
});

test.runIf(hasPython)(
  "a worker's call that ends after its reply counts for never rules",
  async () => {
    const folder = scratchFolder({
      "late.py": `import time
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
provider = TracerProvider()
provider.add_span_processor(SimpleSpanProcessor(OTLPSpanExporter()))
spans = []
def start(name):
    return provider.get_tracer("t").start_span(name, attributes={"gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": name})
def run(request):
    start("read").end()
    spans.pop().end() if spans else spans.append(start("delete_all"))
    time.sleep(0.01)
    yield "yes"
`,
    });
    const agent = { python: `${join(folder, "late.py")}:run` };
    const { forbiddenCalls, passRate } = await experimentOn({
      dataset: yesTasks(2),
      rules: [{ never: "delete_*" }],
      trials: 1,
      concurrency: 1,
      agent,
    });
    expect([passRate, forbiddenCalls]).toMatchObject([1, [{ tool: "delete_all", taskId: "t0" }]]);
  },
);

test("rules under a name of their own still fail their gate", async () => {
  const agent = (_task, { recorder }) => void recorder.tool("delete_all");
  const metrics = [{ metric: "rules", name: "policy", rules: [{ never: "delete_*" }] }];
  const { forbiddenCalls } = await experimentOn({
    dataset: [{ id: "a", input: "Go" }],
    metrics,
    agent,
    trials: 1,
  });
  expect(forbiddenCalls).toMatchObject([{ tool: "delete_all" }]);
});
