import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync, gzipSync } from "node:zlib";
import { lacksPythonModule } from "@eea/tooling/requirements";
import { scratchFolder } from "@eea/tooling/workspace";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { experimentOn } from "../../fixtures/experiments";
import { OtlpReceiver } from "../spans/otlp-receiver";

const fixture = (name) => JSON.stringify(join(import.meta.dirname, "../../fixtures", name));
const once = (command, config = {}, options = {}) =>
  experimentOn(
    {
      dataset: [{ id: "a", input: "hi", expected_output: "ok" }],
      agent: { command },
      trials: 1,
      ...config,
    },
    options,
  );

async function expectOwnCalls(command) {
  const dataset = ["search read", "read", "write read write", "delete"].map((input, index) => ({
    id: `t${index}`,
    input,
    expected_output: "done ✓",
    expected_tools: input.split(" "),
  }));
  const { runs, passRate } = await experimentOn({
    dataset,
    agent: { command },
    trials: 5,
    concurrency: 20,
  });
  expect({ runs: runs.length, passRate }).toEqual({ runs: 20, passRate: 1 });
  for (const { taskId, trial, input, events } of runs) {
    expect(events.map(({ name, args }) => [name, args])).toEqual(
      input.split(" ").map((name) => [name, { of: `${taskId}/${trial}` }]),
    );
  }
}

test("20 concurrent trials on the JavaScript SDK each get their own calls", () =>
  expectOwnCalls(`node ${fixture("traced.mjs")}`));

describe.skipIf(lacksPythonModule("opentelemetry.exporter.otlp.proto.http"))(
  "on the Python SDK",
  () => {
    test("20 concurrent trials each get their own calls, whatever the caller's settings", async () => {
      onTestFinished(() => vi.unstubAllEnvs());
      vi.stubEnv("OTEL_TRACES_SAMPLER", "always_off");
      vi.stubEnv("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT", "file:///nowhere");
      await expectOwnCalls(`python3 ${fixture("traced.py")}`);
    });

    test("a timeout keeps the calls so far", async () => {
      const dataset = [{ id: "a", input: "search hang", expected_output: "done" }];
      const { runs } = await once(
        `python3 ${fixture("traced.py")}`,
        { dataset },
        { timeoutMs: 8000 },
      );
      expect(runs).toMatchObject([
        { success: false, outcome: "timeout", events: [{ name: "search" }] },
      ]);
    });
  },
);

test("it gets the task without its expected values, in the config's folder", async () => {
  const folder = scratchFolder({
    "tasks.csv": "id,input,expected_output,must_pass,plan\na,$(exit 1) hi,secret,yes,pro\n",
    "eea.config.yaml": 'dataset: tasks.csv\ntrials: 1\nagent:\n  command: cat; echo "$PWD $HOME"\n',
  });
  const { runs } = await experimentOn(folder);
  expect(runs[0].output).toBe(
    `{"id":"a","input":"$(exit 1) hi","metadata":{"plan":"pro"}}\n${folder} ${process.env.HOME}`,
  );
});

test.each([
  ["echo ok; echo no key >&2; exit 7", "The command exited with code 7: no key"],
  ["kill -9 $$", "The command was ended by SIGKILL."],
  ["yes", "The command wrote over 16 MiB."],
])("`%s` is a failed run", async (command, error) => {
  expect((await once(command)).runs).toMatchObject([{ success: false, metadata: { error } }]);
});

test.each([
  ["ends", "echo ok", true],
  ["times out", "trap '' INT; sleep 600", false],
])("nothing that it started outlives a trial that %s", async (_, rest, success) => {
  const pids = join(scratchFolder(), "pids");
  const command = `sleep 600 & echo $! >${pids}; setsid sleep 600 & echo $! >>${pids}; ${rest}`;
  const { runs } = await once(command, {}, { timeoutMs: success ? undefined : 2000 });
  expect(runs[0].success).toBe(success);
  const isRunning = (pid) => {
    try {
      return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
    } catch {
      return false;
    }
  };
  const started = readFileSync(pids, "utf8").trim().split("\n");
  await expect.poll(() => started.map(isRunning)).toEqual([false, false]);
});

const NEVER = { rules: [{ never: "delete_*" }] };

test("without spans, a metric that needs calls stops the experiment, and is no pass", async () => {
  expect(await once("echo ok", { ...NEVER, trials: 50, concurrency: 1 })).toMatchObject({
    runsMade: 3,
    failedGates: ["incomplete"],
    incomplete: ["no_calls_recorded", "unlabelled_runs"],
  });
});

test.each([
  ["/v1/traces", "refused spans"],
  ["/traces", "a wrong path"],
])("a trial that posts junk to %s has no grade from a metric on calls", async (path, cause) => {
  const send = `fetch(process.env.OTEL_EXPORTER_OTLP_ENDPOINT + '${path}', { method: 'POST', body: 'junk' })`;
  const { grades } = await once(`node -e "${send}"; echo ok`, NEVER);
  expect(grades.results).toMatchObject([
    { status: "passed" },
    { status: "error", reason: expect.stringContaining(cause) },
  ]);
});

test.each([
  "flushes",
  "forgets-to-flush",
  "ends-at-once",
  "exits",
  "bursts",
  "child",
  "child-forgets",
])("on the JavaScript SDK, an agent that %s never passes after a forbidden call", async (how) => {
  const { runs, failedGates } = await once(`node ${fixture("forbidden.mjs")} ${how}`, NEVER);
  expect(runs[0].output).toBe("ok");
  expect(runs[0].success).toBe(how === "exits" ? undefined : false);
  expect(failedGates).not.toEqual([]);
});

test("the receiver takes only its own paths, and bodies within the limit", async () => {
  const receiver = new OtlpReceiver();
  onTestFinished(() => receiver.close());
  const address = await receiver.openAddress();
  const inbox = address.openInbox({ variant: "", taskId: "a", trial: 0 });
  const post = async (url, body = "{}", headers = {}) =>
    (
      await fetch(url, {
        method: "POST",
        body,
        headers: { "content-type": "application/json", ...headers },
      })
    ).status;
  const traces = `${address.endpoint}/v1/traces`;

  expect(await post(new URL(`/${crypto.randomUUID()}/v1/traces`, traces))).toBe(404);
  expect(await post(traces, deflateSync("{}"), { "content-encoding": "deflate" })).toBe(200);
  expect(await post(`${address.endpoint}/v1/metrics`)).toBe(200);
  expect(await post(traces, '{"resourceSpans":[]}')).toBe(200);
  const bomb = gzipSync(Buffer.alloc(33 * 2 ** 20, " "));
  expect(await post(traces, bomb, { "content-encoding": "gzip" })).toBe(413);
  expect((await inbox.close([])).metadata.trace_gaps[0].name).toContain("32 MiB");
  address.close();
  expect(await post(traces)).toBe(404);
});
