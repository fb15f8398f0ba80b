import { RunSummary } from "@eea/core";
import { describe, expect, test } from "vitest";
import { callsIn, gapsIn, namesIn, onlyRun, toRuns } from "../../../fixtures/read";
import { CHAT } from "../../../fixtures/story";

const ask = { role: "user", content: "Ship it" };
const says = (content, more) => ({ role: "assistant", content, ...more });
const text = (words) => ({ type: "text", text: words });
const chat = (...messages) => onlyRun([[ask, ...messages]]);
const uses = says([{ type: "tool_use", id: "1", name: "ship", input: {} }]);
const item = (type, more) => ({ type, call_id: "1", ...more });
const called = item("function_call", { name: "ship", arguments: "{}" });
const listed = says(null, { tool_calls: [{ id: "1", function: { name: "ship", arguments: "" } }] });
const MCP_ERROR = { content: [text("No dock")], isError: true };

describe("content that is not understood", () => {
  test("is named, and doesn't refuse the file", async () => {
    const run = await chat(
      { type: "weather_note" },
      says([{ type: "scent", of: "rain" }, text("Ok")]),
    );
    expect(gapsIn(run)).toEqual(["unknown_content weather_note", "unknown_content scent"]);
    expect(run.output).toBe("Ok");
  });

  test("is refused where nothing else is in the run", async () => {
    await expect(toRuns([CHAT, [{ type: "weather_note" }]])).rejects.toThrow("a message");
  });

  test.each([
    ["a block", says([{ type: "robot_call", target: "ship" }]), "robot_call"],
    ["an item", { type: "robot_step", call_id: "1" }, "robot_step"],
    ["a part without a type", { role: "model", parts: [{ robotCall: {} }] }, "{robotCall}"],
    ["a field", says("Ok", { robot_calls: [{ target: "ship" }] }), "robot_calls"],
    ["a special token", says('[TOOL_CALLS]ship[ARGS]{"to": 1}'), "a special token"],
    ["a broken tag", says('<tool_call>{"name": "ship", </tool_call>'), "<tool_call>"],
    ["blocks as text", says(JSON.stringify(uses.content)), "JSON blocks"],
  ])("may be a call as %s", async (_, message, name) => {
    expect(gapsIn(await chat(message, says("Done")))).toContain(`possible_call ${name}`);
  });

  test("includes a result that answers no call, and calls beside the messages", async () => {
    const result = { role: "tool", name: "ship", content: "Sent" };
    expect(gapsIn(await chat(says("Ok"), result))).toContain("unmatched_result ship");
    const record = { messages: [ask, says("Ok")], tool_calls: listed.tool_calls };
    expect(gapsIn(await onlyRun([record]))).toContain("possible_call tool_calls");
  });

  test("doesn't include a raw copy of the calls, tools on offer, or talk of tags", async () => {
    const tools = [{ name: "sink", parameters: {} }];
    const talk = says('Write `<tool_call>{"name": "ship"}</tool_call>` to call it.');
    const run = await chat({ ...listed, raw: { message: listed, tools } }, talk);
    expect([callsIn(run), gapsIn(run)]).toEqual(["ship", ["tool_errors_unknown"]]);
  });
});

test.each([
  '<tool_call>\n{"name": "ship", "arguments": {"to": "Oslo"}}\n</tool_call>',
  "<tool_call>\n<function=ship>\n<parameter=to>\nOslo\n</parameter>\n</function>\n</tool_call>",
  '<function=ship>{"to": "Oslo"}</function>',
])("the call in %j counts", async (tags) => {
  const answer = { role: "user", content: "<tool_response>\nSent\n</tool_response>" };
  const run = await chat(says(`On it. ${tags}`), answer, says("Done"));
  expect(run.events).toMatchObject([
    { reply: "On it." },
    { name: "ship", args: { to: "Oslo" }, result: "Sent" },
    { reply: "Done" },
  ]);
  expect(run.userTurns).toHaveLength(1);
});

describe("a failure", () => {
  const sdkCall = says([{ type: "tool-call", toolCallId: "1", toolName: "ship", input: {} }]);
  const sdkResult = (output) => ({
    role: "tool",
    content: [{ type: "tool-result", toolCallId: "1", toolName: "ship", output }],
  });
  const uiPart = (more) => ({
    role: "assistant",
    parts: [{ type: "dynamic-tool", toolName: "ship", toolCallId: "1", input: {}, ...more }],
  });
  const agentsText = text("An error occurred while running the tool. Please try again.");

  test.each([
    ["MCP, as a chat's text", listed, { role: "tool", content: JSON.stringify(MCP_ERROR) }],
    ["MCP, in the AI SDK", sdkCall, sdkResult({ type: "json", value: MCP_ERROR })],
    ["MCP, in a UI message", uiPart({ state: "output-available", output: MCP_ERROR })],
    ["the AI SDK", sdkCall, sdkResult({ type: "error-text", value: "No dock" })],
    ["a denied approval", uiPart({ state: "output-denied", approval: { approved: false } })],
    ["OpenAI Agents", called, item("function_call_result", { output: agentsText })],
    [
      "Codex",
      called,
      item("function_call_output", { output: "Exit code: 2\nWall time: 1 seconds" }),
    ],
    ["an MCP server that OpenAI calls", item("mcp_call", { name: "ship", error: "No dock" })],
  ])("is seen in the form of %s", async (_, ...messages) => {
    const run = await chat(...messages);
    expect([callsIn(run), gapsIn(run)]).toEqual(["ship!", []]);
  });

  test("is seen in a command or code that a provider ran", async () => {
    const output = [{ stdout: "", outcome: { type: "exit", exit_code: 1 } }];
    const content = { type: "bash_code_execution_result", return_code: 127 };
    const run = await chat(
      item("shell_call", { action: { commands: ["false"] } }),
      item("shell_call_output", { output }),
      says([
        { type: "server_tool_use", id: "2", name: "bash", input: {} },
        { type: "bash_code_execution_tool_result", tool_use_id: "2", content },
      ]),
      {
        role: "model",
        parts: [
          { executable_code: { language: "PYTHON", code: "x", id: null }, text: null },
          { code_execution_result: { outcome: "OUTCOME_DEADLINE_EXCEEDED" } },
          { toolCall: { toolType: "URL_CONTEXT", args: {} } },
        ],
      },
    );
    expect(callsIn(run)).toBe("shell! bash! code_execution! url_context");
  });

  test("is not a wait for approval, or a result that only mentions an exit code", async () => {
    const run = await chat(
      uiPart({ state: "approval-requested", approval: { id: "a" } }),
      called,
      item("function_call_output", {
        output: "Process exited with code 0\nExit code: 1\nWall time: 1",
      }),
    );
    expect([callsIn(run), gapsIn(run)]).toEqual(["ship ship", []]);
  });

  test("is not measured where a result has no place for one, whatever the text blocks are", async () => {
    const run = await chat(says([text("Hm")]), listed, { role: "tool", content: "Error: no dock" });
    expect([callsIn(run), gapsIn(run)]).toEqual(["ship", ["tool_errors_unknown"]]);
  });
});

describe("the Responses API", () => {
  test("has items that are no calls", async () => {
    const plumbing = ["compaction_trigger", "mcp_approval_request", "mcp_list_tools"];
    const hosted = {
      type: "hosted_tool_call",
      name: "x",
      providerData: { type: "mcp_list_tools" },
    };
    const run = await chat(...plumbing.map((type) => ({ type })), hosted, called);
    expect([namesIn(run), gapsIn(run)]).toEqual(["llm ship", ["tool_errors_unknown"]]);
  });

  test("tells tools of one name apart by their namespace", async () => {
    const run = await chat({ ...called, namespace: "sea" }, { ...called, namespace: "air" });
    expect(callsIn(run)).toBe("sea.ship air.ship");
  });

  test("answers in the response that ran a hosted tool", async () => {
    const providerData = { type: "web_search_call", action: { query: "tides" } };
    const run = await chat(
      { type: "hosted_tool_call", name: "web_search_call", status: "completed", providerData },
      { type: "message", ...says([{ type: "output_text", text: "At noon." }]) },
    );
    expect(run).toMatchObject({
      output: "At noon.",
      events: [{ name: "llm" }, { name: "web_search", args: { query: "tides" } }],
    });
  });
});

test("an item that is written twice counts once, unless its id is made up", async () => {
  const twice = (id) => chat({ ...called, id }, { ...called, id });
  expect([callsIn(await twice("fc_1")), callsIn(await twice("__fake_id__"))]).toEqual([
    "ship",
    "ship ship",
  ]);
});

describe("UI messages", () => {
  const invocation = (step, toolName) => ({
    state: "result",
    step,
    toolCallId: toolName,
    toolName,
    args: {},
    result: "ok",
  });
  const toolInvocations = [invocation(0, "a"), invocation(0, "b"), invocation(1, "c")];
  const parts = toolInvocations.map((it) => ({ type: "tool-invocation", toolInvocation: it }));
  const content = { format: 2, parts: [...parts, text("Done")], toolInvocations };

  test.each([
    ["before parts", says("Done", { toolInvocations })],
    ["with both lists", says("Done", { toolInvocations, parts: content.parts })],
    ["in Mastra", says(content)],
    ["in Mastra's database", says(JSON.stringify(content))],
  ])("of version 4 %s have a response for each step", async (_, message) => {
    const run = await chat(message);
    expect([namesIn(run), run.output]).toEqual(["llm a b llm c llm", "Done"]);
  });
});

test("Mastra's signals are turns, and a part that is an error ends the run", async () => {
  const stored = (role, part, type) => ({ role, type, content: { format: 2, parts: [part] } });
  const run = await onlyRun([
    [
      stored("signal", text("Ship it"), "user"),
      stored("signal", text("Be brief."), "system-reminder"),
      stored("assistant", { type: "error", error: { name: "APIError", message: "Busy" } }),
    ],
  ]);
  expect(run).toMatchObject({
    input: "Ship it",
    metadata: { system_prompt: "Be brief.", error: "Busy" },
  });
});

test("Pydantic AI's output tool is the answer, and a retry of the answer is no failed call", async () => {
  const response = (part) => ({ kind: "response", parts: [part] });
  const request = (part) => ({ kind: "request", instructions: "Be brief.", parts: [part] });
  const final = { tool_name: "final_result", tool_call_id: "1" };
  const run = await onlyRun([
    [
      request({ part_kind: "user-prompt", content: ["Weigh this", { kind: "image-url" }] }),
      response({ part_kind: "text", content: "Heavy" }),
      request({ part_kind: "retry-prompt", tool_name: null, content: "Use the tool" }),
      response({ part_kind: "tool-call", ...final, args: '{"kg": 4}' }),
      request({ part_kind: "tool-return", ...final, content: "Processed" }),
    ],
  ]);
  expect([namesIn(run), gapsIn(run), run.input, run.output]).toEqual([
    "llm llm",
    [],
    "Weigh this",
    { kg: 4 },
  ]);
  expect(run.metadata.system_prompt).toBe("Be brief.");
});

test("a request's log gives its system prompt, reply and tokens", async () => {
  const run = await onlyRun([
    {
      systemInstruction: { parts: [{ text: "Be brief." }] },
      contents: [{ role: "model", parts: [{ text: "Hi" }] }, { parts: [{ text: "Ship it" }] }],
      response: {
        candidates: [{ content: { role: "model", parts: [{ functionCall: { name: "ship" } }] } }],
        usageMetadata: { promptTokenCount: 9, cachedContentTokenCount: 4, thoughtsTokenCount: 2 },
      },
    },
  ]);
  expect(run).toMatchObject({
    events: [{ reply: "Hi" }, { name: "llm" }, { name: "ship", args: {} }],
    userTurns: [{ text: "Ship it", before: 1 }],
    usage: { inputTokens: 9, outputTokens: 2, cachedInputTokens: 4 },
    metadata: { system_prompt: "Be brief." },
  });
});

describe("a call outside the places that are read", () => {
  const call = { name: "ship", arguments: { to: "Oslo" } };
  const warned = async (record) =>
    new RunSummary()
      .add(await onlyRun([record]))
      .report()
      .warnings.some(({ code }) => code === "uncounted_calls");
  const after = (message, more) => ({ messages: [ask, says("Hm"), ask, message], ...more });

  test.each([
    ["a message that is the call", after(says(null, call))],
    ["a message that names a tool", after(says("", { tool: "ship" }))],
    ["a Harmony recipient", after(says("{}", { recipient: "functions.ship" }))],
    ["Harmony's tokens", after(says("<|channel|>commentary to=functions.ship<|message|>{}"))],
    ["a list of Python calls", after(says('[ship(to="Oslo")]'))],
    ["Gemma's code block", after(says("```tool_code\nship()\n```"))],
    ["Cline's tags", after(says("Now:\n<execute_command>\n<command>ls</command>"))],
    ["a completion beside the messages", after(ask, { completion: [listed] })],
    ["Ollama's reply", after(ask, { message: listed })],
    ["a native event's field", { events: [{ kind: "llm", name: "llm", tool_calls: [call] }] }],
    ["a native run's field", { trajectory: ["ship"], tool_calls: [call] }],
  ])("gets a warning: %s", async (_, record) => {
    expect(await warned(record)).toBe(true);
  });

  test.each([
    ["a message to everyone", after(says("Hi", { recipient: "all", name: "Ada" }))],
    ["a link", after(says("[docs (new)](https://example.com)"))],
    ["an expected call", after(says("Hi"), { expected_calls: [call] })],
    ["a call that was read", after(listed, { output: listed })],
    ["a count", { events: [], tool_calls: 3 }],
    ["a native call, twice", { events: [{ kind: "tool", name: "ship" }], tool_calls: [call] }],
  ])("is not seen in %s", async (_, record) => {
    expect(await warned(record)).toBe(false);
  });
});

test("Hermes's tags may hold a Python dictionary", async () => {
  const run = await chat(
    says("<tool_call>{'name': 'ship', 'arguments': {'now': True}}</tool_call>"),
  );
  expect(run.events[1]).toMatchObject({ name: "ship", args: { now: true } });
});

test("MCP's isError is a failure in a native event, and as Python prints it", async () => {
  const events = [
    { kind: "tool", name: "ship", result: MCP_ERROR },
    { kind: "tool", name: "pack", is_error: true },
    { kind: "tool", name: "lint", result: { line: 7, isError: true } },
  ];
  expect(callsIn(await onlyRun([{ events }]))).toBe("ship! pack! lint");
  const printed = (content) => chat(listed, { role: "tool", tool_call_id: "1", content });
  expect(callsIn(await printed("{'content': [], 'isError': True}"))).toBe("ship!");
  expect(callsIn(await printed("{'line': 7, 'isError': True}"))).toBe("ship");
});

test("a UI message that was saved before and after an approval counts once", async () => {
  const saved = (id, state) => ({
    id,
    role: "assistant",
    parts: [{ type: "tool-ship", toolCallId: "1", state, input: {}, errorText: "No dock" }],
  });
  const waiting = saved("a", "approval-requested");
  expect(callsIn(await chat(waiting, saved("a", "output-error")))).toBe("ship!");
  expect(
    callsIn(await chat(waiting, { role: "user", content: "Again" }, saved("b", "output-error"))),
  ).toBe("ship ship!");
});

test("the rows of a table of messages are a run for each conversation", async () => {
  const row = (thread_id, message) => ({ thread_id, ...message });
  const runs = await toRuns([row("a", ask), row("b", ask), row("b", listed), row("a", says("No"))]);
  expect(runs.map((run) => `${run.runId}: ${namesIn(run)}`)).toEqual(["a: llm", "b: llm ship"]);
});
