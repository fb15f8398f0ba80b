import { randomInt } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { eea } from "@eea/tooling/cli";
import { startModelServer } from "@eea/tooling/model-server";
import { lacksPythonModule } from "@eea/tooling/requirements";
import { scratchFolder } from "@eea/tooling/workspace";
import { expect, onTestFinished, test } from "vitest";

const hasPython = !lacksPythonModule("openai");

function randomReply({ body }) {
  if (/item \d/.test(JSON.stringify(body))) return `Answer ${randomInt(1e9)}`;
  return { toolCalls: [1, 2].map(() => ({ name: "look_up", args: { item: randomInt(1e9) } })) };
}

test.for([
  "langchain",
  "ai-sdk",
  "ai-sdk streamed",
  "openai-agents",
  "adk",
  "adk streamed",
  "anthropic",
  "python",
])("%s is replayed whole, and its calls are read from its requests", async (agent, { skip }) => {
  skip(agent === "python" && !hasPython);
  const model = await startModelServer(randomReply);
  onTestFinished(model.close);
  const cwd = scratchFolder();
  const config = JSON.stringify(join(import.meta.dirname, "frameworks.config.ts"));
  writeFileSync(join(cwd, "eea.config.ts"), `export { default } from ${config};`);
  const env = {
    ...model.env,
    EEA_TEST_AGENT: agent,
    LANGSMITH_TRACING: "false",
    OPENAI_AGENTS_DISABLE_TRACING: "1",
  };
  // Each Python worker takes seconds to import its client.
  const concurrency = agent === "python" && !process.env.EEA_TEST_ALL ? "3" : "20";
  const run = async (folder, flag) => {
    const { stdout, stderr } = await eea(
      ["run", "--concurrency", concurrency, "--output-dir", folder, flag],
      { cwd, env },
    );
    const report = JSON.parse(stdout || JSON.stringify(stderr));
    expect(report).toMatchObject({ pass_rate: 1 });
    const runs = readFileSync(join(cwd, folder, "runs.jsonl"), "utf8")
      .trimEnd()
      .split("\n")
      .map((line) => {
        const { task_id, trial, output, usage, events } = JSON.parse(line);
        return {
          id: `${task_id} ${trial}`,
          output,
          usage,
          events: events.map(({ timestamp, duration_ms, ...event }) => event),
        };
      });
    return { report, runs: runs.sort((a, b) => a.id.localeCompare(b.id)) };
  };

  const first = await run("first", "--save-baseline");
  expect(model.requests).toHaveLength(40);
  expect(new Set(first.runs.map(({ output }) => output)).size).toBe(20);
  for (const { events, usage, output } of first.runs) {
    expect(events.map(({ kind }) => kind)).toEqual(["llm", "tool", "tool", "llm"]);
    for (const { args, result } of events.slice(1, 3))
      expect(JSON.stringify(result)).toContain(`item ${args.item}`);
    expect([events[3].reply, usage.input_tokens, usage.output_tokens]).toEqual([output, 200, 40]);
  }
  const second = await run("second", "--no-stop-early");
  expect(model.requests).toHaveLength(40);
  expect(second.runs).toEqual(first.runs);
  expect(second.report.replay).toMatchObject({
    trials: 20,
    identical_trials: 20,
    requests: 40,
    live_requests: 0,
  });
});
