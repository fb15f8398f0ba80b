import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { arbitraryRecord } from "../../fixtures/arbitrary-run";
import { toJSON } from "../serialization/to-json";
import { AgentRun } from "./agent-run";

const read = (fields) => AgentRun.from({ events: [], ...fields });
const readEvent = (event) => AgentRun.from({ events: [event] }).events[0];

describe("reads a run's fields", () => {
  test.each([
    [{ task: "a" }, { taskId: "a" }],
    [{ id: 0 }, { taskId: "0" }],
    [
      { task_id: "", id: 4 },
      { taskId: "4", metadata: undefined },
    ],
    [
      { id: "row-1", task_id: "a" },
      { taskId: "a", metadata: { id: "row-1" } },
    ],
    [{ task_id: "cafe\u0301" }, { taskId: "café" }],
    [
      { agent_name: "planner", trial: "2" },
      { agent: "planner", trial: 2 },
    ],
    [{ success: "true" }, { success: true }],
    [{ success: "False" }, { success: false }],
    [{ success: 1 }, { success: true }],
    [{ success: "0" }, { success: false }],
    [{ success: null, cost: null, usage: null, before: null }, {}],
    [{ success: "", cost: Number.NaN, reward: "NaN", before: {} }, {}],
    [
      { cost: " 0.25", latency_ms: "1e3" },
      { cost: 0.25, latencyMs: 1000 },
    ],
    [
      { before_state: '{"a": 1}', after_state: ["1", 3] },
      { before: { a: 1 }, after: [1, 3] },
    ],
    [{ before: { a: 1, ofAnotherRow: null } }, { before: { a: 1 } }],
    [
      { usage: { prompt_tokens: 3, completion_tokens: "4" } },
      { usage: { inputTokens: 3, outputTokens: 4 } },
    ],
    [{ usage: { total_tokens: 7 } }, { metadata: { usage: { total_tokens: 7 } } }],
    [
      { expected_tools: ["a", { name: "b", parameters: {} }] },
      { expectedTools: [{ name: "a" }, { name: "b", args: {} }] },
    ],
    [{ team: "x", metadata: '{"team": "y"}' }, { metadata: { team: "y", team_: "x" } }],
  ])("%j", (fields, expected) => {
    expect(read(fields)).toEqual({ events: [], ...expected });
  });

  test("a trajectory is short for actions, and events win over it", () => {
    const events = [{ kind: "action", name: "a" }];
    expect(AgentRun.from({ trajectory: ["a"] }).events).toEqual(events);
    expect(AgentRun.from({ trajectory: '["a"]', events: null }).events).toEqual(events);
    expect(AgentRun.from({ trajectory: ["b"], events }).events).toEqual(events);
  });

  test("an unknown field named __proto__ is data", () => {
    const run = AgentRun.from(JSON.parse('{"events": [], "__proto__": {"success": true}}'));
    expect(run.success).toBeUndefined();
    expect(Object.keys(run.metadata)).toEqual(["__proto__"]);
  });
});

describe("reads an event", () => {
  test.each([
    [
      { type: "Tool", tool: "a" },
      { kind: "tool", name: "a" },
    ],
    [{ action: "a" }, { kind: "action", name: "a" }],
    ['{"kind": "llm", "name": "llm"}', { kind: "llm", name: "llm" }],
    [
      { name: "a", args: '{"x": 1}' },
      { kind: "action", name: "a", args: { x: 1 } },
    ],
    [
      { name: "a", args: '"{\\"x\\": 1}"' },
      { kind: "action", name: "a", args: { x: 1 } },
    ],
    [
      { name: "a", args: '{"x": ' },
      { kind: "action", name: "a", args: '{"x": ' },
    ],
    [
      { name: "a", error: false },
      { kind: "action", name: "a" },
    ],
    [
      { name: "a", error: "" },
      { kind: "action", name: "a" },
    ],
    [
      { name: "a", error: { code: 7 } },
      { kind: "action", name: "a", error: '{"code":7}' },
    ],
    [
      { name: "a", step: 3 },
      { kind: "action", name: "a", metadata: { step: 3 } },
    ],
  ])("%j", (event, expected) => {
    expect(readEvent(event)).toStrictEqual(expected);
  });
});

describe("refuses, naming the field, what it wanted and what it found", () => {
  test.each([
    [{ success: "maybe" }, 'success: expected true, false, 1 or 0, found "maybe"'],
    [{ success: 0.5 }, "success: expected true, false, 1 or 0, found 0.5"],
    [{ cost: "1,5" }, 'cost: expected a finite number such as 0.25, found "1,5"'],
    [{ cost: "0x10" }, "cost: expected a finite number"],
    [{ cost: Number.POSITIVE_INFINITY }, "found Infinity"],
    [{ trial: 1.5 }, "trial: expected a whole number, found 1.5"],
    [{ task_id: { a: 1 } }, "task_id: expected text or a number, found an object with the keys a"],
    [{ before: { a: -1 } }, "before.a: expected a number from 0 up, found -1"],
    [{ after: [0, 0] }, "after: expected at least one weight above 0"],
    [{ events: "search, read" }, 'events: expected a list, found "search, read"'],
    [{ events: ["a", null] }, "events[1]: expected a name or an event, found null"],
    [{ events: [{ kind: "tool" }] }, "events[0].name: expected a name, found nothing"],
    [
      { events: [{ name: "a", usage: { input_tokens: -1 } }] },
      "events[0].usage.input_tokens: expected",
    ],
    [
      { expected_tools: [{ name: "a", params: { x: 1 } }] },
      'expected_tools[0]: expected the arguments under "args"',
    ],
    [
      { events: null, task: "a" },
      'expected a run, which is an object with "events" or "trajectory"',
    ],
  ])("%j", (fields, message) => {
    expect(() => read(fields)).toThrow(
      expect.objectContaining({ code: "invalid_run", message: expect.stringContaining(message) }),
    );
  });

  test("a newer format version", () => {
    expect(() => read({ format_version: 2 })).toThrow(
      "format_version 2, and this release reads version 1",
    );
  });

  test("a circular value", () => {
    const args = {};
    args.self = args;
    expect(() => readEvent({ name: "a", args })).toThrow("more than 256 levels");
  });
});

test("a run survives a JSON round trip, and reading it again changes nothing", () => {
  fc.assert(
    fc.property(arbitraryRecord, (record) => {
      const run = AgentRun.from(record);
      expect(AgentRun.from(JSON.parse(JSON.stringify(toJSON(run))))).toEqual(run);
      expect(AgentRun.from(run)).toEqual(run);
    }),
  );
});

test("toJSON spells its own keys in snake_case, and the user's as they are", () => {
  const mine = { myKey: { innerKey: 1 } };
  const event = { kind: "tool", name: "getUser", args: mine, result: mine };
  const run = {
    taskId: "a",
    before: { optionA: 1 },
    metadata: mine,
    events: [{ ...event, durationMs: 2 }],
  };
  expect(toJSON(run)).toEqual({
    format_version: 1,
    task_id: "a",
    before: { optionA: 1 },
    metadata: mine,
    events: [{ ...event, duration_ms: 2 }],
  });
  expect(toJSON({ toolCounts: { getUser: 1 }, levelScores: { L10: 1 } })).toEqual({
    tool_counts: { getUser: 1 },
    level_scores: { L10: 1 },
  });
});

test("replies, user turns, cached tokens and scores are read, and written back the same", () => {
  const record = {
    format_version: 1,
    user_turns: [{ text: "hi", before: 0 }],
    metric_scores: { myMetric: 0.5 },
    usage: { input_tokens: 10, output_tokens: 2, cached_input_tokens: 4 },
    events: [{ kind: "llm", name: "model", reply: "hello" }],
  };
  const run = AgentRun.from(record);
  expect(run).toEqual({
    userTurns: [{ text: "hi", before: 0 }],
    metricScores: { myMetric: 0.5 },
    usage: { inputTokens: 10, outputTokens: 2, cachedInputTokens: 4 },
    events: [{ kind: "llm", name: "model", reply: "hello" }],
  });
  expect(toJSON(run)).toEqual(record);
});

test("a value of another shape under one of those names moves to metadata", () => {
  const theirs = {
    user_turns: 3,
    metric_scores: { tone: "good" },
    usage: { input_tokens: 10, output_tokens: 2, cached_input_tokens: 400 },
  };
  const events = [
    { kind: "llm", name: "model", reply: { text: "hello" } },
    { kind: "tool", name: "email", reply: "sent" },
  ];
  expect(AgentRun.from({ ...theirs, events })).toEqual({
    usage: { inputTokens: 10, outputTokens: 2 },
    events: events.map(({ reply, ...event }) => ({ ...event, metadata: { reply } })),
    metadata: theirs,
  });
});
