import { describe, expect, test } from "vitest";
import { namesIn, onlyRun, toRuns } from "../../../fixtures/read";
import { callsIn, gapsIn } from "../../../fixtures/spans";
import { at, CHAT, LANGCHAIN } from "../../../fixtures/story";

const STORY = "llm weather weather llm";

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
      toRuns([{ ...tool("a", 2), dotted_order: null, parent_run_id: "r" }]),
    ).rejects.toThrow("which trace");
  });

  const child = (id, run_type, second, more) => ({
    id,
    name: id,
    trace_id: "r",
    parent_run_id: "r",
    run_type,
    start_time: at(second),
    end_time: at(second + 1),
    ...more,
  });

  test("OpenAI Agents' guardrail is no call, and a hosted tool's failure and the tokens are seen", async () => {
    const output = [{ type: "mcp_call", id: "m", name: "phase", arguments: "{}", error: "No sky" }];
    const usage_metadata = { input_tokens: 9, output_tokens: 1 };
    const run = await onlyRun([
      child("polite", "tool", 1, { extra: { metadata: { triggered: false } } }),
      child("l", "llm", 2, { outputs: { output }, extra: { metadata: { usage_metadata } } }),
    ]);
    expect([callsIn(run), run.usage.inputTokens]).toEqual([["phase!No sky"], 9]);
  });

  test("middleware's retries, and a pause, leave one call that didn't fail", async () => {
    const asked = child("l", "llm", 1, {
      outputs: { role: "assistant", tool_calls: [{ id: "c", name: "pay", args: {} }] },
    });
    const attempt = (second, more) => child(`t${second}`, "tool", second, { name: "pay", ...more });
    const paid = { outputs: { output: { type: "tool", tool_call_id: "c", content: "ok" } } };
    expect(
      callsIn(await onlyRun([asked, attempt(2, { error: "busy" }), attempt(3, paid)])),
    ).toEqual(["pay"]);
    expect(
      callsIn(await onlyRun([asked, attempt(2, { error: "[]\n\nGraphInterrupt: []" })])),
    ).toEqual(["pay"]);
  });

  test("the AI SDK's wrapper has a call's arguments beside its context", async () => {
    const inputs = { args: [{ sum: 1 }, { toolCallId: "c", messages: [] }] };
    const run = await onlyRun([child("pay", "tool", 1, { inputs, outputs: { outputs: "ok" } })]);
    expect(run.events).toMatchObject([{ args: { sum: 1 }, result: "ok" }]);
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

  test("an observation of an unknown type that may be a call is reported", async () => {
    const run = await onlyRun([
      observation("g", "GENERATION"),
      observation("drop", "FUNCTION_CALL"),
    ]);
    expect(gapsIn(run)).toEqual(["possible_call: FUNCTION_CALL"]);
  });

  test("a list of traces, which has only ids of observations, is refused", async () => {
    await expect(
      toRuns([{ data: [{ id: "t", timestamp: at(0), observations: ["o1"] }] }]),
    ).rejects.toThrow("only the ids of its observations");
  });
});

describe("mlflow", () => {
  const span = (id, type, attributes) => ({
    name: id,
    context: { trace_id: "0x1", span_id: id },
    start_time: id.length,
    attributes: Object.fromEntries(
      Object.entries({ "mlflow.spanType": type, ...attributes }).map(([key, value]) => [
        key,
        JSON.stringify(value),
      ]),
    ),
  });

  test("a trace of the second version has its tags, model and cost, and a guardrail is no call", async () => {
    const spans = [
      span("polite", "TOOL", {
        "mlflow.spanInputs": null,
        "mlflow.spanOutputs": { triggered: false },
      }),
      span("llm", "CHAT_MODEL", {
        "mlflow.llm.model": "m1",
        "mlflow.llm.cost": { total_cost: 0.5 },
      }),
      span("find", "TOOL", { tool_call_id: null }),
    ];
    const info = { request_id: "r1", tags: { ticket: "T-7", "mlflow.traceName": "x" } };
    const run = await onlyRun([{ info, data: { spans } }], { taskKey: "ticket" });
    expect(run).toMatchObject({
      runId: "r1",
      taskId: "T-7",
      cost: 0.5,
      events: [{ model: "m1" }, { name: "find" }],
    });
    expect(run.events).toHaveLength(2);
  });
});

describe("braintrust", () => {
  const row = (id, type, parent, start, more) => ({
    span_id: id,
    root_span_id: "r",
    span_parents: parent && [parent],
    span_attributes: { name: id, type },
    metrics: { start, end: start + 1, ...(type === "llm" && { prompt_tokens: 5 }) },
    ...more,
  });

  test("a fetched experiment has its task id, and its scorers and guardrails make no events", async () => {
    const events = [
      row("r", "eval", null, 1, { input: "Hi", origin: { id: "d7" }, metadata: { arm: "b" } }),
      row("polite", "tool", "r", 2, { metadata: { triggered: false } }),
      row("l", "llm", "r", 3, { output: "Hello" }),
      row("find", "llm", "r", 4, {
        metrics: { start: 4 },
        metadata: { input_str: "{}" },
        error: "gone",
      }),
      row("s", "score", "r", 5),
      row("judge", "llm", "s", 6, { output: "Good" }),
    ];
    const run = await onlyRun([{ events, cursor: "x" }]);
    expect([namesIn(run), callsIn(run)]).toEqual(["llm find", ["find!gone"]]);
    expect(run).toMatchObject({
      taskId: "d7",
      input: "Hi",
      output: "Hello",
      usage: { inputTokens: 5 },
      metadata: { arm: "b" },
    });
  });

  test("a row that is sent in two pieces is one span", async () => {
    const { metrics, span_attributes, ...ids } = row("l", "llm", "r", 1);
    const update = { ...ids, _is_merge: true, metrics, output: [{ message: CHAT[2] }] };
    expect(namesIn(await onlyRun([update, { ...ids, span_attributes }]))).toBe(
      "llm weather weather",
    );
  });

  test("rows of only an input and the AI SDK's result are runs, with every step", async () => {
    const call = { type: "tool-call", toolCallId: "c", toolName: "find", input: {} };
    const failure = { type: "tool-error", toolCallId: "c", toolName: "find", error: "gone" };
    const steps = [{ content: [call, failure] }, { content: [{ type: "text", text: "None" }] }];
    const runs = await toRuns([
      ["A", "B"].map((prompt) => ({ input: { prompt }, output: { steps } })),
    ]);
    expect(runs.map((run) => [run.input, namesIn(run), callsIn(run), run.output])).toEqual([
      ["A", "llm find llm", ["find!gone"], "None"],
      ["B", "llm find llm", ["find!gone"], "None"],
    ]);
  });
});

describe("openai-agents-spans", () => {
  const item = (id, parent_id, second, span_data, more) => ({
    object: "trace.span",
    id,
    trace_id: "t",
    parent_id,
    started_at: at(second),
    ended_at: at(second + 1),
    span_data,
    ...more,
  });
  const turn = (input_tokens) => ({
    type: "custom",
    name: "turn",
    data: { sdk_span_type: "turn", usage: { input_tokens } },
  });

  test("a run on the Responses API has its tokens on its turns, which include a sub-agent's", async () => {
    const error = { message: "Error in agent run", data: { error: "Max turns (1) exceeded" } };
    const data = [
      { object: "trace", id: "t", workflow_name: "Desk", metadata: { ticket: "T-7" } },
      item("a", null, 0, { type: "agent", name: "Front", tools: ["ask", "web_search"] }, { error }),
      item("g", "a", 0, { type: "guardrail", name: "polite", triggered: false }),
      item("t1", "a", 1, turn(120)),
      item("r1", "t1", 2, { type: "response", response_id: "1" }),
      item("f", "t1", 3, { type: "function", name: "ask", input: "{}", output: "{'ok': True}" }),
      item("t2", "f", 4, turn(20)),
      item("r2", "t2", 5, { type: "response", response_id: "2" }),
      item("h", "t1", 6, { type: "handoff", to_agent: "Back Office" }),
    ];
    const run = await onlyRun([{ data }], { taskKey: "metadata.ticket" });
    expect([namesIn(run), gapsIn(run)]).toEqual([
      "llm ask llm transfer_to_Back_Office",
      ["possible_call: web_search"],
    ]);
    expect(run).toMatchObject({
      taskId: "T-7",
      agent: "Front",
      usage: { inputTokens: 120 },
      metadata: { error: error.data.error },
    });
    expect(run.events[1].result).toEqual({ ok: true });
  });

  test("a second turn shows that the first had a call, though an unknown tool has no span", async () => {
    const run = await onlyRun([1, 2].map((it) => item(`r${it}`, null, it, { type: "response" })));
    expect(gapsIn(run)).toEqual(["possible_call: a turn without a tool's span"]);
  });

  test("Python names a hand-off in lower case, and a span of an unknown type is reported", async () => {
    const run = await onlyRun([
      item(
        "h",
        null,
        1,
        { type: "handoff", to_agent: "Back Office" },
        { started_at: "2025-01-01T00:00:01.000001+00:00" },
      ),
      item("x", null, 2, { type: "shell_command", line: "ls" }),
    ]);
    expect([namesIn(run), gapsIn(run)]).toEqual([
      "transfer_to_back_office",
      ["possible_call: shell_command"],
    ]);
  });
});
