import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { startModelServer } from "@eea/tooling/model-server";
import { lacksPythonModule } from "@eea/tooling/requirements";
import { scratchFolder } from "@eea/tooling/workspace";
import { describe, expect, onTestFinished, test } from "vitest";
import { experimentOn } from "../../fixtures/experiments";

const fixture = (name) => join(import.meta.dirname, "../../fixtures", name);
const WORKER = { command: `node ${JSON.stringify(fixture("stays-up.mjs"))}`, persistent: true };
const PYTHON = { python: `${fixture("stays_up.py")}:run` };
const hasPython = !lacksPythonModule("opentelemetry.exporter.otlp.proto.http");

async function startServer() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const otlpPort = probe.address().port;
  await new Promise((resolve) => probe.close(resolve));
  const env = {
    OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${otlpPort}`,
    OTEL_BSP_SCHEDULE_DELAY: "300",
  };
  const server = spawn(process.execPath, [fixture("stays-up.mjs"), "serve"], { env });
  onTestFinished(() => void server.kill("SIGKILL"));
  const [port] = await once(server.stdout, "data");
  return { agent: { url: `http://127.0.0.1:${Number(port)}/chat` }, otlpPort };
}

test.for([
  ["a persistent command", async () => ({ agent: WORKER })],
  ["a Python function", async () => ({ agent: PYTHON })],
  ["a server", startServer],
])("20 concurrent trials of %s share neither state nor spans", async ([kind, start], { skip }) => {
  skip(kind.includes("Python") && !hasPython);
  const { runs, passRate } = await experimentOn({
    ...(await start()),
    dataset: ["a", "b", "c", "d"].map((id) => ({
      id,
      user_turns: [id, "!"],
      expected_state: { turns: `${id}!` },
    })),
    environment: {
      setup: () => ({ folder: scratchFolder({ turns: "" }) }),
      state: ({ folder }) => ({ turns: readFileSync(join(folder, "turns"), "utf8") }),
    },
    rules: [{ require: "note" }],
    trials: 10,
    concurrency: 20,
  });
  expect(passRate).toBe(1);
  expect(new Set(runs.map(({ output }) => output)).size).toBeLessThanOrEqual(20);
  for (const { taskId, trial, events, userTurns } of runs) {
    expect(userTurns.map(({ before }) => events[before].args.of)).toEqual(
      [1, 3].map((at) => `${taskId}/${trial}/${at}`),
    );
    expect(events.filter(({ kind }) => kind === "tool")).toHaveLength(2);
  }
});

describe.for([
  ["a persistent command", WORKER],
  ["a Python function", PYTHON],
])("%s", ([kind, agent]) => {
  test("is replaced after a crash or a timeout, which fail only their own trials", async ({
    skip,
  }) => {
    skip(kind.includes("Python") && !hasPython);
    const dataset = ["crash", "first", "refuse", "second", "hang", "third"].map((input) => ({
      input,
    }));
    const { runs } = await experimentOn({
      dataset,
      agent,
      rules: [{ never: "x" }],
      trials: 1,
      concurrency: 1,
      timeoutMs: 5000,
    });
    expect(runs.map(({ success, outcome }) => outcome ?? success)).toEqual([
      "error",
      true,
      "error",
      true,
      "timeout",
      true,
    ]);
    expect(runs[0].metadata.error).toContain("exited with code 9");
    expect(runs[1].metadata.stderr).toBe("A line of the log.");
    expect([runs[3].output === runs[1].output, runs[5].output === runs[1].output]).toEqual([
      true,
      false,
    ]);
  });
});

test.for([
  [{ command: "echo No module named shop >&2; exit 1", persistent: true }, "No module named shop"],
  [{ python: "no_such_shop.agent:run" }, "No module named 'no_such_shop'"],
])("%j can't start, and stops the run with its own error", async ([agent, message], { skip }) => {
  skip("python" in agent && !hasPython);
  await expect(
    experimentOn({ dataset: [{ input: "a", expected_output: "b" }], agent }),
  ).rejects.toMatchObject({
    code: "agent_cannot_start",
    message: expect.stringContaining(message),
  });
});

test.skipIf(!hasPython)("a provider's rate-limit error in Python is an outage", async () => {
  const config = {
    dataset: [{ input: "busy", expected_output: "b" }],
    agent: PYTHON,
    trials: 1,
    retries: 0,
  };
  expect((await experimentOn(config)).outage.reason).toBe(
    "RuntimeError: The step failed: RateLimitError: Slow down",
  );
});

test("a URL that ends in /chat/completions is spoken to as OpenAI, and its 429 is an outage", async () => {
  const server = await startModelServer([{ status: 429 }, "Which order?", "Done."]);
  onTestFinished(server.close);
  const { runs, retries } = await experimentOn({
    dataset: [{ id: "a", user_turns: ["Cancel.", "Order 7."], expected_output: "Done." }],
    agent: { url: `${server.url}/v1/chat/completions`, headers: { "x-team": "shop" } },
    trials: 1,
  });
  expect([retries, runs[0].success, runs[0].usage.inputTokens]).toEqual([1, true, 200]);
  expect(server.requests[2]).toMatchObject({
    headers: { "x-team": "shop", traceparent: expect.stringMatching(/^00-\w{32}-\w{16}-01$/) },
    body: {
      messages: [
        { content: "Cancel." },
        { role: "assistant", content: "Which order?" },
        { content: "Order 7." },
      ],
    },
  });
});
