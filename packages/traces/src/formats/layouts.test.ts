/** What each format has beyond the story of the contract test. */
import { describe, expect, test } from "vitest";
import { MESSAGE_SAMPLES } from "./fixtures/message-samples";
import { namesIn, onlyRun, runsOf } from "./fixtures/read";
import { at, CHAT, LANGCHAIN } from "./fixtures/story";

const STORY = "llm weather weather llm";
const sample = (name) => structuredClone(MESSAGE_SAMPLES[name].documents);

describe("message lists", () => {
  test.each([
    ["a message a line", CHAT, 1],
    ["a list a line", [CHAT, CHAT], 2],
    ["a list of lists", [[CHAT, CHAT, CHAT]], 3],
    ["a list of objects", [[{ messages: CHAT }, { messages: JSON.stringify(CHAT) }]], 2],
    [
      "a request with its reply",
      [{ messages: CHAT.slice(0, -1), choices: [{ message: CHAT.at(-1) }] }],
      1,
    ],
    ["LangChain's stored form", [LANGCHAIN.map(({ type, ...data }) => ({ type, data }))], 1],
    ["a graph's state", [{ values: { messages: LANGCHAIN } }], 1],
    ["ADK's bare events", [sample("adk-session")[0].events], 1],
  ])("%s", async (_, documents, count) => {
    expect((await runsOf(documents)).map(namesIn)).toEqual(Array(count).fill(STORY));
  });

  test("the object around a list labels its run", async () => {
    const run = await onlyRun([
      { id: "r1", task_id: 3, success: false, model: "m", messages: CHAT },
    ]);
    expect(run).toMatchObject({
      runId: "r1",
      taskId: "3",
      success: false,
      metadata: { model: "m" },
    });
  });

  test("calls that share an id, or have none, get their own results", async () => {
    const call = (name) => ({ id: "0", function: { name, arguments: {} } });
    const run = await onlyRun([
      [
        { role: "assistant", tool_calls: [call("unanswered")] },
        { role: "assistant", tool_calls: [call("a"), call("b")] },
        ...["of a", "of b"].map((content) => ({ role: "tool", tool_call_id: "0", content })),
        { role: "assistant", function_call: { name: "c", arguments: "" } },
        { role: "function", name: "c", content: "of c" },
      ],
    ]);
    expect(run.events.filter(({ kind }) => kind === "tool").map(({ result }) => result)).toEqual([
      undefined,
      "of a",
      "of b",
      "of c",
    ]);
  });

  test("tools that the provider runs are calls", async () => {
    const responses = {
      object: "response",
      output: [{ type: "web_search_call", id: "w", status: "failed", action: { query: "q" } }],
    };
    const anthropic = [
      {
        role: "assistant",
        content: [
          { type: "server_tool_use", id: "w", name: "web_search", input: { query: "q" } },
          {
            type: "web_search_tool_result",
            tool_use_id: "w",
            content: { type: "web_search_tool_result_error" },
          },
        ],
      },
    ];
    for (const document of [responses, anthropic]) {
      expect((await onlyRun([document])).events[1]).toMatchObject({
        name: "web_search",
        args: { query: "q" },
        error: expect.any(String),
      });
    }
  });

  test("LangChain's malformed call fails, and a call that it lists twice counts once", async () => {
    const message = {
      type: "ai",
      content: [{ type: "tool_use", id: "1", name: "a", input: {} }],
      tool_calls: [{ id: "1", name: "a", args: {} }],
      invalid_tool_calls: [{ id: "2", name: "b", args: "{", error: null }],
    };
    const { events } = await onlyRun([[message]]);
    expect(events.map(({ name, error }) => [name, error])).toEqual([
      ["llm", undefined],
      ["a", undefined],
      ["b", "Malformed arguments"],
    ]);
  });

  test("a call in an unknown form is refused, not passed over", async () => {
    const parts = [{ type: "tool-weather", toolCallId: "1", input: {} }];
    await expect(runsOf([[{ role: "assistant", parts }]])).rejects.toThrow('found "tool-weather"');
  });

  test("a bad message is named, and skipping it drops its whole run", async () => {
    const documents = [CHAT.with(3, { role: "robot" }), CHAT];
    await expect(runsOf(documents)).rejects.toThrow(
      'index 3: role: expected system, user, assistant or tool, found "robot"',
    );
    expect((await runsOf(documents, { skipInvalid: true })).map(namesIn)).toEqual([STORY]);
  });
});

test.each(
  [
    { eval_set_id: "s", eval_cases: [] },
    { evalSetId: "s", evalCases: [] },
    { eval_id: "c", conversation: [] },
    [{ query: "q", expected_tool_use: [] }],
    [{ query: "q", reference: "r" }],
    [{ name: "c", data: [{ query: "q", expected_tool_use: [] }] }],
  ].map((document) => ({ document })),
)("the eval set $document is refused", async ({ document }) => {
  for (const from of [undefined, "adk-session"])
    await expect(runsOf([document], { from })).rejects.toThrow(
      /expectations.*eea grade TRACES --expected/,
    );
});

describe("claude-code", () => {
  const lines = sample("claude-code").slice(1);

  test("joined files are runs, and repeated lines are not", async () => {
    const other = lines.map((line) => ({ ...line, sessionId: "s2" }));
    const runs = await runsOf([...lines, ...lines, ...other]);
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
    await expect(runsOf([{ schema_version: "ATIF-v2.0", steps: [] }])).rejects.toMatchObject({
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
  const runs = await runsOf([log]);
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
  await expect(runsOf([{ eval: log.eval }])).rejects.toThrow("has no samples");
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

describe("langsmith", () => {
  const root = {
    id: "r",
    run_type: "chain",
    start_time: at(0),
    prompt_tokens: 40,
    total_cost: "0.25",
    outputs: { messages: LANGCHAIN },
    extra: { metadata: { ticket: 7 } },
  };

  test("an export of root runs has the calls in its messages", async () => {
    const run = await onlyRun([{ runs: [{ ...root, reference_example_id: "e1" }] }]);
    expect([namesIn(run), run.taskId, run.cost]).toEqual([STORY, "e1", 0.25]);
  });

  test("child runs may be nested, and a root's totals are not added to theirs", async () => {
    const child_runs = [
      { id: "l", run_type: "llm", start_time: at(1), prompt_tokens: 40, total_cost: 0.25 },
    ];
    const run = await onlyRun([{ ...root, child_runs }], { taskKey: "metadata.ticket" });
    expect(run).toMatchObject({
      taskId: "7",
      cost: 0.25,
      usage: { inputTokens: 40 },
      events: [{ name: "llm" }],
    });
  });

  test("dotted_order alone gives the trace and the order, and without it a child is refused", async () => {
    const tool = (name, micro) => ({
      id: name,
      name,
      run_type: "tool",
      start_time: at(0),
      dotted_order: `20250101T000000000001Zr.20250101T00000000000${micro}Z${name}`,
    });
    expect(namesIn(await onlyRun([tool("b", 3), tool("a", 2)]))).toBe("a b");
    await expect(
      runsOf([{ ...tool("a", 2), dotted_order: null, parent_run_id: "r" }]),
    ).rejects.toThrow("which trace");
  });
});

describe("langfuse", () => {
  const observation = (id, type, more) => ({
    id,
    trace_id: "t",
    type,
    name: id,
    start_time: at(id.length),
    ...more,
  });

  test("a page of observations is grouped by trace, and a plain span runs the call of its name", async () => {
    const generation = observation("g", "GENERATION", {
      output: CHAT[2],
      usage_details: { input: 10, input_cache_read: 4, output: 5, total: 15 },
    });
    const run = await onlyRun([
      { data: [observation("weather", "SPAN", { level: "ERROR" }), generation], meta: {} },
    ]);
    expect(run).toMatchObject({
      usage: { inputTokens: 10 },
      events: [{ name: "llm" }, { error: "failed" }, { name: "weather" }],
    });
  });

  test("a list of traces, which has only ids of observations, is refused", async () => {
    await expect(
      runsOf([{ data: [{ id: "t", timestamp: at(0), observations: ["o1"] }] }]),
    ).rejects.toThrow("only the ids of its observations");
  });
});
