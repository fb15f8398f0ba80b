import { expect, test } from "vitest";
import { onlyRun } from "../../../../fixtures/read";
import { AGENT, callsIn, failed, gapsIn, says, span } from "../../../../fixtures/spans";

const json = JSON.stringify;
const operation = (name, more) => ({ "gen_ai.operation.name": name, ...more });
const withEvents = (given, events) => ({
  ...given,
  events: Object.entries(events).map(([name, attributes]) => ({ name, attributes })),
});

test("Monocle's spans have their content and tokens in events", async () => {
  const inference = (id, parent, type) =>
    withEvents(span(id, parent, 1, 2, { "span.type": type, "entity.2.name": "m" }), {
      "data.input": { input: [json({ system: "Be brief" }), json({ user: "Water the ferns" })] },
      "data.output": { response: json({ assistant: "On it" }) },
      metadata: { prompt_tokens: 30, completion_tokens: 4, finish_type: "tool_call" },
    });
  const requests = [
    span("w", null, 0, 9, { "span.type": "workflow" }),
    inference("f", "w", "inference.framework"),
    inference("a", "f", "inference.modelapi"),
  ];
  const call = withEvents(
    span("t", "w", 3, 4, { "span.type": "agentic.tool.invocation", "entity.1.name": "water" }),
    { "data.input": { input: "{'bed': 2}" }, "data.output": { response: "Wet" } },
  );
  const run = await onlyRun([...requests, call]);
  expect(run).toMatchObject({
    input: "Water the ferns",
    usage: { inputTokens: 30, outputTokens: 4 },
    events: [
      { model: "m", reply: "On it" },
      { name: "water", args: { bed: 2 }, result: "Wet" },
    ],
  });
  expect(gapsIn(run)).toEqual([]);
  expect(gapsIn(await onlyRun(requests))).toEqual(["possible_call: a response without its calls"]);
});

test("Gemini CLI's spans are requests and calls, and its scheduler is neither", async () => {
  const call = operation("tool_call", {
    "gen_ai.tool.name": "glob",
    "gen_ai.input.messages": json({ name: "glob", args: { pattern: "*" } }),
    "gen_ai.output.messages": json({ status: "error", response: { error: { message: "No" } } }),
  });
  const run = await onlyRun([
    span("l", null, 1, 2, operation("llm_call")),
    span("s", null, 3, 5, operation("schedule_tool_calls")),
    span("t", "s", 3, 4, call),
  ]);
  expect(run.events).toMatchObject([{ kind: "llm" }, { args: { pattern: "*" }, error: "No" }]);
  expect(gapsIn(run)).toEqual([]);
});

test("Claude Code's phases of a call are that call, and its input leaves out the cache", async () => {
  const counts = {
    input_tokens: 3,
    output_tokens: 7,
    cache_read_tokens: 40,
    cache_creation_tokens: 5,
  };
  const run = await onlyRun([
    span("i", null, 0, 9, { user_prompt: "<REDACTED>" }, "claude_code.interaction"),
    span("l", "i", 1, 2, { ...counts, stop_reason: "tool_use" }, "claude_code.llm_request"),
    span("a", "i", 3, 4, { tool_name: "Edit" }, "claude_code.tool"),
    span("a1", "a", 3, 4, { decision: "reject" }, "claude_code.tool.blocked_on_user"),
    span("b", "i", 5, 7, { tool_name: "Bash", full_command: "ls" }, "claude_code.tool"),
    span("b1", "b", 5, 6, { decision: "accept" }, "claude_code.tool.blocked_on_user"),
    span("b2", "b", 6, 7, { success: false, error: "Exit 2" }, "claude_code.tool.execution"),
    span("c", "i", 8, 9, { tool_name: "Agent" }, "claude_code.tool"),
    span("c1", "c", 8, 9, { success: true }, "claude_code.tool.execution"),
    span("d", "c1", 8.5, 9, { tool_name: "Read" }, "claude_code.tool"),
  ]);
  expect(callsIn(run)).toEqual(["Edit!The call was refused.", "Bash!Exit 2", "Agent", "Read"]);
  expect(run.usage).toEqual({
    inputTokens: 48,
    outputTokens: 7,
    cachedInputTokens: 40,
    cacheWriteTokens: 5,
  });
  expect([run.input, run.events[2].args, gapsIn(run)]).toEqual([undefined, { command: "ls" }, []]);
});

test("BeeAI's reports of progress are one call, with or without the tool's own spans", async () => {
  const event = (at, kind, name) =>
    span(`s${at}`, "r", at, at, { "openinference.span.kind": kind, "tool.name": "Tide" }, name);
  const updates = [1, 2, 6].map((at) => event(at, "AGENT", `agent.react.update-${at}`));
  const own = [
    event(3, "TOOL", "tool.tide.start-1"),
    failed(event(4, "TOOL", "tool.tide.error-1"), "Dry"),
  ];
  const again = [
    span("l", "r", 7, 8, says("Once more")),
    event(9, "AGENT", "agent.react.update-9"),
  ];
  const root = span("r", null, 0, 10, AGENT);
  expect(callsIn(await onlyRun([root, ...updates]))).toEqual(["Tide"]);
  expect(callsIn(await onlyRun([root, ...updates, ...own, ...again]))).toEqual([
    "Tide!Dry",
    "Tide",
  ]);
});

test("a hand-off's span is the call that a response has as Python prints it", async () => {
  const printed = `ResponseFunctionToolCall(arguments='{"why":"it\\'s a=b (c)"}', call_id='k', name='transfer_to_sales', id=None)`;
  const handOff = operation("agent_handoff", { "gen_ai.handoff.to_agent": "sales" });
  const [asked, ran] = [
    span("l", null, 1, 2, says(printed)),
    failed(span("h", null, 3, 4, handOff), "Busy"),
  ];
  expect((await onlyRun([asked])).events[1].args).toEqual({ why: "it's a=b (c)" });
  for (const spans of [[asked, ran], [ran]])
    expect(callsIn(await onlyRun(spans))).toEqual(["transfer_to_sales!Busy"]);
  const other = span("l", null, 1, 2, says("ToolUseBlock(id='t', input={}, name='wipe')"));
  expect(gapsIn(await onlyRun([other]))).toEqual(["possible_call: a Python object"]);
});
