import { describe, expect, test } from "vitest";
import { onlyRun, toRuns } from "../../../fixtures/read";
import {
  AGENT,
  callsIn,
  chat,
  failed,
  gapsIn,
  inTrace,
  prompt,
  says,
  span,
  tool,
  withId,
} from "../../../fixtures/spans";

const asks = (name, id) => ({ role: "assistant", parts: [{ type: "tool_call", name, id }] });
const gets = (id) => ({ role: "tool", tool_call_id: id, content: "ok" });
const used = (name, id) => [asks(name, id), gets(id)];
const answer = { role: "assistant", content: "Done." };
const question = { role: "user", content: "Q" };
const state = (key, ...messages) => ({
  "openinference.span.kind": "CHAIN",
  [`${key}.value`]: JSON.stringify({ messages }),
});
const missing = (run) => gapsIn(run).filter((gap) => gap !== "tool_errors_unknown");
/** A request for `find` and its span. */
const found = [
  span("1", "a", 1, 2, { ...prompt("Q"), ...chat({ id: "c1", name: "find" }) }),
  span("2", "a", 2, 3, tool("find", withId("c1"))),
];
const answers = (...messages) => span("3", "a", 5, 6, { ...prompt(...messages), ...says("Done.") });

describe("a call that no span records is reported", () => {
  test.each([
    ["in the only prompt", [answers("Q", ...used("drop", "c9"))]],
    [
      "between two requests",
      [...found, answers("Q", ...used("drop", "c9"), ...used("find", "c1"))],
    ],
    ["without an id", [...found, answers("Q", ...used("find"), ...used("drop"))]],
    [
      "in a graph's state",
      [...found, span("a", null, 0, 9, state("output", question, ...used("drop", "c9"), answer))],
    ],
    [
      "in the state that a node is given",
      [...found, span("n", "a", 4, 5, state("input", question, ...used("drop", "c9")))],
    ],
    [
      "in a whole conversation that is recorded as a response",
      [
        span("1", null, 1, 2, {
          ...says(""),
          "gen_ai.output.messages": JSON.stringify([...used("drop", "c9"), answer]),
        }),
      ],
    ],
  ])("%s", async (_, spans) => {
    expect(missing(await onlyRun(spans))).toEqual(["possible_call: drop"]);
  });

  test("as often as it is missing, though its tool has a span", async () => {
    const history = ["c7", "c8", "c1"].flatMap((id) => used("find", id));
    const run = await onlyRun([...found, answers("Q", ...history)]);
    expect(run.metadata.trace_gaps).toEqual([{ kind: "possible_call", name: "find", count: 2 }]);
  });
});

test("a hand-off back that a model asked for is a call, even without a span", async () => {
  const run = await onlyRun([span("1", null, 1, 2, chat("transfer_back_to_boss"))]);
  expect(callsIn(run)).toEqual(["transfer_back_to_boss"]);
});

describe("no call is missing", () => {
  const silent = span("1", "a", 1, 2, { "gen_ai.operation.name": "chat" });
  const reminder = { role: "system", content: "Check again." };
  test.each([
    [
      "from an earlier turn, whichever request comes first",
      [
        found[0],
        found[1],
        answers("Hi", ...used("drop", "c9"), answer, "Q", ...used("find", "c1")),
      ],
    ],
    [
      "before an agent was set going by a system message",
      [...found, answers(...used("drop", "c9"), answer, reminder, ...used("find", "c1"))],
    ],
    [
      "from before a graph's pause",
      [
        span("n", "a", 0, 1, state("input", question, ...used("drop", "c9"), answer)),
        span("a", null, 0, 9, state("output", question, ...used("drop", "c9"), answer, answer)),
        span("1", "a", 1, 2, says("Done.")),
      ],
    ],
    ["if a trace opens with calls that have no id", [answers("Q", ...used("drop"))]],
    [
      "whose span has its id and another name",
      [
        silent,
        span("2", "a", 2, 3, tool("Lookup", withId("c1"))),
        answers("Q", ...used("find", "c1")),
      ],
    ],
    [
      "whose span lacks its prefix",
      [silent, span("2", "a", 2, 3, tool("find")), answers("Q", ...used("mcp__shop__find"))],
    ],
    [
      "that a framework made up",
      [...found, answers("Q", ...used("transfer_back_to_boss", "c9"), ...used("find", "c1"))],
    ],
    [
      "that a guardrail is shown",
      [
        ...found,
        span("g", "a", 3, 5, { "openinference.span.kind": "GUARDRAIL" }),
        span("4", "g", 3, 4, { ...prompt("Example", ...used("drop", "c9")), ...says("Safe") }),
      ],
    ],
  ])("%s", async (_, spans) => {
    expect(missing(await onlyRun(spans))).toEqual([]);
  });

  test("in a chat with a trace for each turn", async () => {
    const turn = ["Q", ...used("find", "c1")];
    const runs = await toRuns([
      ...inTrace("t1", [span("a", null, 0, 9, AGENT), ...found, answers(...turn)]),
      ...inTrace("t2", [
        span("1", null, 11, 12, { ...prompt(...turn, answer, "Thanks"), ...says("Bye") }),
      ]),
    ]);
    expect(runs.map(callsIn)).toEqual([["find"], []]);
    expect(runs.flatMap(missing)).toEqual([]);
  });

  test("with a trace for each request, though one fails and is sent again", async () => {
    const again = { "gen_ai.operation.name": "chat", ...prompt("Q", ...used("find", "c1")) };
    const run = await onlyRun([
      ...inTrace("t1", [found[0]]),
      ...inTrace("t2", [failed(span("2", null, 3, 4, again), "429")]),
      ...inTrace("t3", [answers("Q", ...used("find", "c1"))]),
    ]);
    expect([callsIn(run), missing(run)]).toEqual([["find"], []]);
  });
});
