import { describe, expect, test } from "vitest";
import { MESSAGE_SAMPLES } from "../../../fixtures/message-samples";
import { namesIn, onlyRun, toRuns } from "../../../fixtures/read";
import { at } from "../../../fixtures/story";

const STORY = "llm weather weather llm";
const sample = (name) => structuredClone(MESSAGE_SAMPLES[name].documents);

describe("claude-code", () => {
  const lines = sample("claude-code").slice(1);

  test("joined files are runs, and repeated lines are not", async () => {
    const other = lines.map((line) => ({ ...line, sessionId: "s2" }));
    const runs = await toRuns([...lines, ...lines, ...other]);
    expect(runs.map((run) => [run.runId, namesIn(run)])).toEqual([
      ["s1", STORY],
      ["s2", STORY],
    ]);
  });

  test("a local command is no input, and neither it nor a person's pause is the agent's time", async () => {
    const command = {
      ...lines[0],
      uuid: "c",
      timestamp: at(-60),
      message: { content: "<command-name>/clear</command-name>" },
    };
    expect(await onlyRun([command, ...lines])).toMatchObject({
      input: lines[0].message.content,
      latencyMs: 5000,
    });
  });

  test("its own messages are no responses, unless they report a failed request", async () => {
    const own = (uuid, more) => ({
      ...lines[5],
      uuid,
      message: { id: uuid, model: "<synthetic>", content: "Overloaded" },
      ...more,
    });
    const { events } = await onlyRun([lines[0], own("x"), own("y", { isApiErrorMessage: true })]);
    expect(events).toMatchObject([{ name: "llm", error: "Overloaded" }]);
  });

  test("the SDK's stream has the cost in its last line", async () => {
    const stream = lines.map(({ type, message }) => ({
      type,
      message,
      session_id: "s",
      parent_tool_use_id: null,
    }));
    const run = await onlyRun([
      { type: "system", subtype: "init" },
      ...stream,
      { type: "result", total_cost_usd: 0.5, duration_ms: 9 },
    ]);
    expect([namesIn(run), run.cost, run.latencyMs, run.success]).toEqual([
      STORY,
      0.5,
      9,
      undefined,
    ]);
  });
});

describe("atif", () => {
  const step = (name, more = {}) => ({
    source: "agent",
    tool_calls: [{ function_name: name }],
    metrics: { prompt_tokens: 1 },
    ...more,
  });

  test("has sub-agents in place, steps without a model, and copies that don't count", async () => {
    const observation = { results: [{ subagent_trajectory_ref: [{ trajectory_id: "sub" }] }] };
    const run = await onlyRun([
      {
        schema_version: "ATIF-v1.7",
        steps: [
          step("old", { is_copied_context: true }),
          step("delegate", { observation }),
          step("save", { llm_call_count: 0, metrics: null }),
        ],
        subagent_trajectories: [{ trajectory_id: "sub", steps: [step("dig")] }],
        final_metrics: { total_prompt_tokens: 3 },
      },
    ]);
    expect([namesIn(run), run.usage.inputTokens]).toEqual(["llm delegate llm dig save", 2]);
  });

  test("refuses a later major version", async () => {
    await expect(toRuns([{ schema_version: "ATIF-v2.0", steps: [] }])).rejects.toMatchObject({
      code: "unsupported_version",
    });
  });
});

test("SWE-agent and mini-swe-agent have their commands in text, without function calling", async () => {
  const swe = await onlyRun([
    {
      history: [],
      info: { exit_status: "submitted" },
      trajectory: [{ action: "open a.py\n", observation: "1: pass" }, { action: "" }],
    },
  ]);
  expect(swe.events).toMatchObject([
    {},
    { name: "open", args: { command: "open a.py" }, result: "1: pass" },
    { name: "llm" },
  ]);
  expect(swe.success).toBeUndefined();

  const block = "```bash\nls\n```";
  const messages = ["Fix it", block, "a.py", block + block, "One block, please"].map(
    (content, turn) => ({ role: turn % 2 ? "assistant" : "user", content }),
  );
  const mini = await onlyRun([
    { trajectory_format: "mini-swe-agent-1", instance_id: "i", messages },
  ]);
  expect(mini).toMatchObject({
    taskId: "i",
    input: "Fix it",
    events: [{}, { name: "bash", args: { command: "ls" }, result: "a.py" }, { name: "llm" }],
  });
});

test("Inspect's epochs are trials, and a score is success only on a scale from 0 to 1", async () => {
  const [log] = sample("inspect");
  const values = ["C", "I", "P", 1, true, "no", 7, { a: 1 }, null];
  log.samples = values.map((value, epoch) => ({
    ...log.samples[0],
    epoch,
    scores: { first: { value }, second: { value: "C" } },
  }));
  const runs = await toRuns([log]);
  expect(runs.map(({ success }) => success)).toEqual([
    true,
    false,
    false,
    true,
    true,
    false,
    undefined,
    undefined,
    undefined,
  ]);
  expect(runs[2]).toMatchObject({ taskId: "weather/1", trial: 2, reward: 0.5 });
  await expect(toRuns([{ eval: log.eval }])).rejects.toThrow("has no samples");
});

test.each([
  [1, true],
  [0.999_999_9, true],
  [0.5, false],
  [0.01, false],
  [0, false],
])("in both tau benchmarks a reward of %d is a success: %s", async (reward, success) => {
  // tau-bench's `is_successful` takes a reward within 1e-6 of 1.
  const [results] = sample("tau2");
  results.simulations[0].reward_info.reward = reward;
  expect(await onlyRun([results])).toMatchObject({ reward, success });
  expect(await onlyRun([{ task_id: 0, reward, traj: [] }])).toMatchObject({ reward, success });
});

test("tau2 expects the agent's actions, and the user's too in solo mode", async () => {
  const [results] = sample("tau2");
  const actions = [
    { name: "reboot", requestor: "user", arguments: {} },
    { name: "refund", arguments: { id: 1, note: "x" }, compare_args: ["id"] },
    { name: "transfer", arguments: { why: "x" }, compare_args: [] },
  ];
  results.tasks = [{ id: "0", evaluation_criteria: { actions } }];
  const own = [{ name: "refund", args: { id: 1 } }, { name: "transfer" }];
  expect((await onlyRun([results])).expectedTools).toEqual(own);
  results.info = { agent_info: { implementation: "llm_agent_solo" } };
  expect((await onlyRun([results])).expectedTools).toEqual([{ name: "reboot", args: {} }, ...own]);
});
