import { expect, test } from "vitest";
import { namesIn, toRuns } from "../../../fixtures/read";
import {
  callsIn,
  chat,
  failed,
  inTrace,
  prompt,
  says,
  span,
  tokens,
  tool,
  withId,
} from "../../../fixtures/spans";

const asks = (trace, start, input = "Pay", id = "c") =>
  inTrace(trace, [
    span("1", null, start, start + 1, {
      ...chat({ id, name: "pay" }),
      ...prompt(input),
      ...tokens(10),
    }),
  ]);
const history = (input, content, id = "c") => [
  input,
  { role: "assistant", tool_calls: [{ id, name: "pay" }] },
  { role: "tool", tool_call_id: id, content },
];
const goesOn = (trace, start, input = "Pay") =>
  inTrace(trace, [
    span("1", null, start, start + 1, tool("pay", withId("c"))),
    span("2", null, start + 1, start + 2, {
      ...says(`${input}: done`),
      ...prompt(...history(input, "ok")),
      ...tokens(30),
    }),
  ]);

test("an approved call is one call of one run, in whichever order the traces come", async () => {
  for (const spans of [
    [...asks("a", 1), ...goesOn("b", 100)],
    [...goesOn("b", 100), ...asks("a", 1)],
  ]) {
    const runs = await toRuns(spans);
    expect(runs.map(namesIn)).toEqual(["llm pay llm"]);
    // One second before the pause, and two after it.
    expect(runs[0]).toMatchObject({
      runId: "a",
      input: "Pay",
      output: "Pay: done",
      latencyMs: 3000,
      usage: { inputTokens: 40 },
    });
  }
});

test("a clock that gives every span the same start still makes one run of a pause, and only of that", async () => {
  const paid = span("1", null, 1, 1, tool("pay", withId("c")));
  const resumed = inTrace("b", [paid, span("2", null, 1, 2, says("Done"))]);
  expect((await toRuns([...resumed, ...asks("a", 1)])).map(callsIn)).toEqual([["pay"]]);

  const another = inTrace("b", [paid, span("2", null, 1, 2, chat({ id: "c", name: "pay" }))]);
  expect((await toRuns([...asks("a", 1), ...another])).map(callsIn)).toEqual([["pay"], ["pay"]]);
});

test("a paused call that goes on in the same tick as the next request is one call", async () => {
  const paused = inTrace("a", [
    span("1", null, 1, 2, chat({ id: undefined, name: "pay" })),
    failed(span("2", null, 2, 3, tool("pay", withId("c"))), "GraphInterrupt: []"),
  ]);
  const resumed = inTrace("b", [
    span("1", null, 5, 5.5, tool("pay", withId("c"))),
    span("2", null, 5, 6, says("Done")),
  ]);
  for (const spans of [resumed, resumed.toReversed()])
    expect((await toRuns([...paused, ...spans])).map(namesIn)).toEqual(["llm pay llm"]);
});

test("a refused call has no span, and fails in the run that asked for it", async () => {
  const refusal = "Tool execution was not approved.";
  const next = inTrace("b", [
    span("1", null, 5, 6, { ...says("Fine"), ...prompt(...history("Pay", refusal)) }),
  ]);
  expect((await toRuns([...asks("a", 1), ...next])).map(callsIn)).toEqual([[`pay!${refusal}`]]);
});

test.each([
  ["LangGraph", '[{"id":"7"}]\n\nGraphInterrupt: [{"id":"7"}]\n    at interrupt', {}],
  ["LangGraph for Python", "GraphInterrupt((Interrupt(value='ok?'),))Traceback", {}],
  ["Pydantic AI", "ApprovalRequired: ", { "pydantic_ai.tool.deferral.name": "ApprovalRequired" }],
])(
  "a pause of %s is no failure, and the call is run again in the next trace",
  async (_, error, more) => {
    const paused = [
      ...asks("a", 1),
      ...inTrace("a", [failed(span("2", null, 2, 3, tool("pay", more)), error)]),
    ];
    expect((await toRuns(paused)).map(callsIn)).toEqual([["pay"]]);
    expect((await toRuns([...paused, ...goesOn("b", 9)])).map(callsIn)).toEqual([["pay"]]);
  },
);

test("an error that only mentions a pause is a failure", async () => {
  const spans = [failed(span("1", null, 1, 2, tool("pay")), "Can't import GraphInterrupt")];
  expect((await toRuns(spans)).map(callsIn)).toEqual([["pay!Can't import GraphInterrupt"]]);
});

test("runs whose calls share an id are told apart by their input, and each is resumed once", async () => {
  const runs = await toRuns([
    ...asks("a", 1, "X"),
    ...asks("b", 2, "Y"),
    ...goesOn("c", 5, "X"),
    ...goesOn("d", 8, "Y"),
    ...goesOn("e", 11, "Y"),
  ]);
  expect(runs.map(({ runId, output }) => `${runId} ${output}`)).toEqual([
    "a X: done",
    "b Y: done",
    "e Y: done",
  ]);
});

test("a loop that makes a trace of each request is one run", async () => {
  const second = { ...chat({ id: "d", name: "pay" }), ...prompt(...history("Pay", "ok")) };
  const third = { ...says("Paid"), ...prompt(...history("Pay", "ok", "d")) };
  const runs = await toRuns([
    ...asks("a", 1),
    ...inTrace("b", [span("1", null, 3, 4, second)]),
    ...inTrace("c", [span("1", null, 5, 6, third)]),
  ]);
  expect(runs.map(namesIn)).toEqual(["llm pay llm pay llm"]);
});

test("the user's next turn, and a trace from before the call, are runs of their own", async () => {
  const turn = inTrace("b", [
    span("1", null, 5, 6, { ...says("Bye"), ...prompt(...history("Pay", "ok"), "Thanks") }),
  ]);
  expect(await toRuns([...asks("a", 1), ...turn])).toHaveLength(2);
  expect(await toRuns([...asks("a", 9), ...goesOn("b", 1)])).toHaveLength(2);
});
