import { describe, expect, test } from "vitest";
import { namesIn, onlyRun, toRuns } from "../../../fixtures/read";
import {
  AGENT,
  callsIn,
  chat,
  failed,
  gapsIn,
  prompt,
  says,
  span,
  tokens,
  tool,
  withArgs,
  withId,
} from "../../../fixtures/spans";
import { otelSpans } from "../readers/otel-spans";
import { mergeParts } from "./trace-part";

const json = JSON.stringify;

test("a request traced at three depths is one event, and a sub-agent under it is not one of them", async () => {
  const run = await onlyRun([
    span("outer", null, 1, 9, { ...chat("ask"), ...tokens(10) }),
    span("middle", "outer", 1, 9, { ...chat(), ...tokens(10) }),
    span("http", "middle", 1, 2),
    span("inner", "http", 1, 2, chat()),
    span("ask", "middle", 3, 8, tool("ask")),
    span("sub", "ask", 4, 5, { ...chat(), ...tokens(3) }),
  ]);
  expect([namesIn(run), run.usage.inputTokens]).toEqual(["llm ask llm", 13]);
});

test("a span around several requests only sums them up", async () => {
  const run = await onlyRun([
    span("all", null, 0, 9, { ...chat(), ...tokens(30) }),
    span("1", "all", 1, 2, { ...chat(), ...tokens(10) }),
    span("2", "all", 3, 4, { ...chat(), ...tokens(20) }),
  ]);
  expect([namesIn(run), run.usage.inputTokens]).toEqual(["llm llm", 30]);
});

test("one response id is one event at one time, and two at two times", async () => {
  const response = { ...chat("a"), ...tokens(10), "gen_ai.response.id": "r" };
  const run = await onlyRun([
    span("1", null, 1, 4, response),
    span("2", null, 2, 3, response),
    span("3", null, 5, 6, response),
  ]);
  expect([namesIn(run), run.usage.inputTokens]).toEqual(["llm a llm a", 20]);
});

test("an agent's own tokens count where nothing inside it has any", async () => {
  const run = await onlyRun([
    span("root", null, 0, 9, { ...AGENT, ...tokens(15) }),
    span("1", "root", 1, 2, { ...chat(), ...tokens(10) }),
    span("remote", "root", 3, 4, { ...AGENT, ...tokens(5) }),
    span("embed", "root", 5, 6, { "gen_ai.operation.name": "embeddings", ...tokens(99) }),
  ]);
  expect([namesIn(run), run.usage.inputTokens]).toEqual(["llm", 15]);
});

test("parallel sub-agents follow their calls in request order, however they interleave", async () => {
  const run = await onlyRun([
    span("0", null, 0, 1, chat("a", "b")),
    span("b", null, 2, 9, tool("b")),
    span("a", null, 3, 9, tool("a")),
    span("b1", "b", 4, 5, tool("b1")),
    span("a1", "a", 5, 6, tool("a1")),
    span("b2", "b", 6, 7, tool("b2")),
  ]);
  expect(namesIn(run)).toBe("llm a b a1 b1 b2");
});

test("each call counts once: run, never run, renamed, traced twice or summed up", async () => {
  const run = await onlyRun([
    span(
      "0",
      null,
      0,
      1,
      chat(
        "search",
        "no_such_tool",
        { name: "fetch", arguments: { url: "u" } },
        "transfer_to_billing",
        "final_result",
      ),
    ),
    span("1", null, 2, 3, tool("search")),
    span("mcp", "1", 2, 3, tool("search", { "error.type": "Timeout" })),
    span("2", null, 3, 4, tool("FetchTool", { "gen_ai.tool.call.arguments": '{"url":"u"}' })),
    span("3", null, 4, 5, tool("(merged tools)"), "execute_tool (merged)"),
    span("4", null, 5, 6, tool("handoff to Billing")),
  ]);
  expect(namesIn(run)).toBe("llm search no_such_tool fetch transfer_to_billing");
  expect(run.events[1].error).toBe("Timeout");
});

test("calls that share an id stay apart, and without spans the next prompt has their results", async () => {
  const shown = (content) => ({
    "gen_ai.input.messages": json([{ role: "tool", tool_call_id: "0", content }]),
  });
  const run = await onlyRun([
    span("1", null, 1, 2, chat({ id: "0", name: "a" })),
    span("2", null, 3, 4, { ...chat({ id: "0", name: "b" }), ...shown("of a") }),
    span("3", null, 5, 6, { ...chat(), ...shown("of b") }),
  ]);
  expect(run.events.map(({ name, result }) => result ?? name)).toEqual([
    "llm",
    "of a",
    "llm",
    "of b",
    "llm",
  ]);
});

test("a call that the AI SDK refused has its error from the next prompt", async () => {
  const output = { type: "error-text", value: "No such tool" };
  const prompt = [{ role: "tool", content: [{ type: "tool-result", toolCallId: "1", output }] }];
  const run = await onlyRun([
    span("1", null, 1, 2, chat({ id: "1", name: "a" })),
    span("2", null, 3, 4, { ...chat(), "ai.prompt.messages": json(prompt) }),
  ]);
  expect(run.events[1].error).toBe("No such tool");
});

test("an instant tool goes before the request that starts in the same tick", async () => {
  const run = await onlyRun([
    span("3", null, 2, 3, chat()),
    span("2", null, 2, 2, tool("a")),
    span("1", null, 1, 2, chat()),
  ]);
  expect(namesIn(run)).toBe("llm a llm");
});

test("a turn's input is the user's latest message, not the conversation's first", async () => {
  const messages = ["user", "assistant", "user"].map((role, turn) => ({
    role,
    content: `turn ${turn}`,
  }));
  const run = await onlyRun([
    span("1", null, 1, 2, { ...chat(), "gen_ai.input.messages": json(messages) }),
  ]);
  expect(run.input).toBe("turn 2");
});

test("a trace keeps its first input and system prompt, and no other prompt", () => {
  const [kept, ...later] = [3, 1, 2].map((start) => {
    const prompt = [
      { role: "system", content: "SYSTEM" },
      { role: "user", content: `USER${start}` },
    ];
    const value = span(`s${start}`, null, start, start + 1, {
      ...chat(),
      "gen_ai.input.messages": json(prompt),
    });
    return [...otelSpans.split(value, {})][0][1];
  });
  for (const part of later) mergeParts(kept, part);
  expect(json(kept).match(/SYSTEM|USER\d/g)).toEqual(["USER1", "SYSTEM"]);
});

test("a very deep trace is read, and a cycle is refused", async () => {
  const deep = Array.from({ length: 12_000 }, (_, depth) =>
    span(`s${depth}`, `s${depth - 1}`, depth, 1e5, depth % 2 ? tool("a") : chat("a")),
  );
  expect((await onlyRun(deep)).events).toHaveLength(12_000);
  await expect(toRuns([span("a", "b", 1, 2, chat()), span("b", "a", 1, 2)])).rejects.toThrow(
    "trace t: its spans' parents form a cycle",
  );
});

test("Phoenix's nested attributes and columns read as flat ones do", async () => {
  const calls = [{ tool_call: { function: { name: "search", arguments: "{}" } } }];
  const run = await onlyRun([
    {
      name: "a",
      context: { trace_id: "t", span_id: "1" },
      span_kind: "LLM",
      start_time: "2025-01-01 00:00:01",
      attributes: { llm: { output_messages: [{ message: { tool_calls: calls } }] } },
    },
    {
      name: "b",
      "context.trace_id": "t",
      "context.span_id": "2",
      span_kind: "TOOL",
      start_time: 1735689602000,
      "attributes.tool.name": "search",
      status_code: "ERROR",
      status_message: "down",
    },
  ]);
  expect(run.events).toMatchObject([{ name: "llm" }, { name: "search", error: "down" }]);
});

describe("attempts at a call", () => {
  const pay = (id, start, args = { sum: 1 }) =>
    span(id, null, start, start + 1, tool("pay", withArgs(args)));
  const asked = (...sums) => chat(...sums.map((sum) => ({ name: "pay", arguments: { sum } })));

  test("are one call, with the last outcome and the time of them all", async () => {
    const tries = [
      span("0", null, 0, 1, asked(1)),
      failed(pay("1", 1), "busy"),
      failed(pay("2", 2), "down"),
    ];
    expect(callsIn(await onlyRun(tries))).toEqual(["pay!down"]);
    const run = await onlyRun([...tries, pay("3", 3)]);
    expect([callsIn(run), run.events[1].durationMs]).toEqual([["pay"], 3000]);
  });

  test("don't take the place of the next call, nor give it theirs", async () => {
    const first = failed(pay("1", 1), "busy");
    const retried = [
      span("0", null, 0, 1, asked(1, 2)),
      first,
      pay("2", 2),
      failed(pay("3", 3, { sum: 2 }), "no"),
    ];
    expect(callsIn(await onlyRun(retried))).toEqual(["pay", "pay!no"]);
    const twice = [span("0", null, 0, 1, asked(1, 1)), first, pay("2", 2)];
    expect(callsIn(await onlyRun(twice))).toEqual(["pay!busy", "pay"]);
  });

  test("end when the model speaks again", async () => {
    const run = await onlyRun([
      span("0", null, 0, 1, asked(1)),
      failed(pay("1", 1), "busy"),
      span("2", null, 2, 3, chat()),
      pay("3", 3),
    ]);
    expect(callsIn(run)).toEqual(["pay!busy", "pay"]);
  });

  test("need an id where no response lists the call", async () => {
    const tries = (more) => [
      failed(span("1", null, 1, 2, tool("pay", more)), "busy"),
      span("2", null, 2, 3, tool("pay", more)),
    ];
    expect(callsIn(await onlyRun(tries(withId("c"))))).toEqual(["pay"]);
    expect(callsIn(await onlyRun(tries({})))).toEqual(["pay!busy", "pay"]);
  });
});

describe("MCP requests", () => {
  const mcp = (id, parent, start, name, more) =>
    span(
      id,
      parent,
      start,
      start + 1,
      { "mcp.method.name": "tools/call", ...more },
      `tools/call ${name}`,
    );
  const outer = (name, more) => span("o", null, 0, 9, tool(name, more));

  test.each([
    [
      "of a client and a server, under a prefixed tool",
      [
        outer("mcp__shop__find"),
        mcp("c", "o", 1, "find"),
        failed(mcp("s", "c", 1, "find"), "gone"),
      ],
      ["mcp__shop__find!gone"],
    ],
    [
      "that the tool retried",
      [outer("shop_find"), failed(mcp("1", "o", 1, "find"), "busy"), mcp("2", "o", 3, "find")],
      ["shop_find"],
    ],
    ["under a tool that was renamed", [outer("search"), mcp("1", "o", 1, "find")], ["search"]],
    ["beside the tool's span", [outer("shop_find"), mcp("1", null, 1, "find")], ["shop_find"]],
    [
      "that a script made",
      [outer("run_code"), mcp("1", "o", 1, "find"), mcp("2", "o", 3, "drop")],
      ["run_code", "find", "drop"],
    ],
    [
      "with other arguments",
      [
        outer("run_code", withArgs({ code: "x" })),
        mcp("1", "o", 1, "drop", withArgs({ table: "t" })),
      ],
      ["run_code", "drop"],
    ],
  ])("%s", async (_, spans, calls) => {
    expect(callsIn(await onlyRun(spans))).toEqual(calls);
  });
});

describe("a guardrail", () => {
  const guardrail = span("g", null, 3, 6, { "openinference.span.kind": "GUARDRAIL" });
  const inside = span("1", "g", 4, 5, { ...says("safe"), ...tokens(2) });

  test("makes no event and no answer, though its model's tokens count", async () => {
    const run = await onlyRun([
      span("0", null, 1, 2, { ...says("Hi"), ...tokens(10) }),
      guardrail,
      inside,
    ]);
    expect([namesIn(run), run.output, run.usage.inputTokens]).toEqual(["llm", "Hi", 12]);
  });

  test("around the agent's only request doesn't hide it", async () => {
    expect(namesIn(await onlyRun([guardrail, inside]))).toBe("llm");
  });
});

test("an agent's sum counts where a request inside it lacks its tokens", async () => {
  const run = await onlyRun([
    span("root", null, 0, 9, { ...AGENT, ...tokens(120) }),
    span("1", "root", 1, 2, chat("ask")),
    span("ask", "root", 3, 6, tool("ask")),
    span("2", "ask", 4, 5, { ...chat(), ...tokens(20) }),
  ]);
  expect(run.usage.inputTokens).toBe(120);
});

describe("calls that can't be read", () => {
  const silent = {
    "gen_ai.operation.name": "chat",
    "gen_ai.response.finish_reasons": ["tool_calls"],
  };
  const result = { role: "tool", tool_call_id: "c9", name: "drop", content: "done" };

  test.each([
    [
      "a response without its content",
      [span("1", null, 1, 2, silent)],
      "possible_call: a response without its calls",
    ],
    [
      "a response in an unknown form",
      [
        span("1", null, 1, 2, {
          "openinference.span.kind": "LLM",
          "output.value": json({ acts: [{ op: "drop", params: {} }] }),
        }),
      ],
      "possible_call: a response in an unknown form",
    ],
    [
      "a response that the SDK dropped",
      [
        {
          ...span("1", null, 1, 2, { "openinference.span.kind": "LLM" }),
          dropped_attributes_count: 9,
        },
      ],
      "possible_call: a response that was left out",
    ],
    [
      "a span of an unknown kind",
      [span("1", null, 1, 2, { "gen_ai.operation.name": "run_function" })],
      "possible_call: run_function",
    ],
    [
      "a span of no convention",
      [span("1", null, 1, 2, { tool_name: "drop" })],
      "possible_call: a span that names a tool",
    ],
    [
      "a result without a call",
      [span("1", null, 1, 2, chat()), span("2", null, 3, 4, { ...chat(), ...prompt(result) })],
      "unmatched_result: drop",
    ],
    [
      "a call that only the agent lists",
      [
        span("a", null, 0, 9, { ...chat("drop"), ...AGENT }),
        span("1", "a", 1, 2, { "gen_ai.operation.name": "chat" }),
      ],
      "possible_call: drop",
    ],
  ])("are reported: %s", async (_, spans, gap) => {
    expect(gapsIn(await onlyRun(spans))).toContain(gap);
  });

  test("are no gap where a tool's span shows them, or they belong to an earlier turn", async () => {
    const run = await onlyRun([
      span("1", null, 1, 2, {
        ...silent,
        ...prompt({ ...result, tool_call_id: "c8" }, "And now?"),
      }),
      span("2", null, 2, 3, tool("drop", withId("c9"))),
      span("3", null, 3, 4, { ...chat(), ...prompt(result) }),
    ]);
    expect([callsIn(run), gapsIn(run), run.events[1].result]).toEqual([["drop"], [], "done"]);
  });
});

test("failures are not measured where tools ran unseen and their results are only text", async () => {
  const asked = span("1", null, 1, 2, chat({ id: "c", name: "pay" }));
  const shown = span("3", null, 3, 4, {
    ...says("Sorry"),
    ...prompt({ role: "tool", tool_call_id: "c", content: "Error" }),
  });
  expect(gapsIn(await onlyRun([asked, shown]))).toEqual(["tool_errors_unknown"]);
  expect(gapsIn(await onlyRun([asked, span("2", null, 2, 3, tool("pay")), shown]))).toEqual([]);
});

test("a run has its replies, user turns and system prompt", async () => {
  const opening = [{ role: "system", content: "Be kind." }, "Hello"];
  const run = await onlyRun([
    span("1", null, 1, 2, { ...says("Which order?"), ...prompt(...opening) }),
    span("2", null, 3, 4, {
      ...says("Done."),
      ...prompt(...opening, { role: "assistant", content: "Which order?" }, "A-7"),
    }),
  ]);
  expect(run).toMatchObject({
    events: [{ reply: "Which order?" }, { reply: "Done." }],
    userTurns: [
      { text: "Hello", before: 0 },
      { text: "A-7", before: 1 },
    ],
    metadata: { system_prompt: "Be kind." },
  });
});

test.each([
  [
    "the agent's span says so",
    [failed(span("a", null, 0, 9, AGENT), "Max turns"), span("1", "a", 1, 2, says("Hm"))],
    "Max turns",
  ],
  [
    "only the server's span says so",
    [failed(span("h", null, 0, 9), "500"), span("1", "h", 1, 2, chat("a"))],
    "500",
  ],
  [
    "its last request failed",
    [span("a", null, 0, 9, AGENT), failed(span("1", "a", 1, 2, chat()), "429")],
    "429",
  ],
  [
    "a request was retried",
    [
      span("a", null, 0, 9, AGENT),
      failed(span("1", "a", 1, 2, chat()), "429"),
      span("2", "a", 3, 4, says("Hi")),
    ],
    undefined,
  ],
  ["it paused", [failed(span("a", null, 0, 9, AGENT), "GraphInterrupt: []")], undefined],
])("a run's crash where %s", async (_, spans, error) => {
  expect((await onlyRun(spans)).metadata?.error).toBe(error);
});

test("the events of parallel sub-agents name the call that each ran inside", async () => {
  const run = await onlyRun([
    span("root", null, 0, 9, AGENT),
    span("a", "root", 1, 6, tool("flights")),
    span("b", "root", 2, 8, tool("hotels")),
    span("b1", "b", 3, 4, chat()),
    span("a1", "a", 4, 5, chat()),
    span("a2", "a", 5, 6, tool("book")),
  ]);
  expect(run.events.map(({ name, parentEvent }) => [name, run.events[parentEvent]?.name])).toEqual([
    ["flights", undefined],
    ["hotels", undefined],
    ["llm", "hotels"],
    ["llm", "flights"],
    ["book", "flights"],
  ]);
});

test("an agent whose span lies beside its caller's belongs to the call that it fills", async () => {
  const agent = (name) => ({ ...AGENT, "gen_ai.agent.name": name });
  const run = await onlyRun([
    span("lead", null, 0, 30, agent("lead")),
    span("ask", "lead", 1, 21, tool("ask")),
    span("helper", null, 1, 21, agent("helper")),
    span("h1", "helper", 2, 20, chat()),
    span("bystander", null, 5, 8, agent("bystander")),
    span("b1", "bystander", 6, 7, chat()),
  ]);
  expect(run.events.map(({ agent, parentEvent }) => [agent, parentEvent])).toEqual([
    ["lead", undefined],
    ["helper", 0],
    ["bystander", undefined],
  ]);
});
