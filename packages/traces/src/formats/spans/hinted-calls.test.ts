import { expect, test } from "vitest";
import { onlyRun } from "../../../fixtures/read";
import { AGENT, chat, gapsIn, span, tool } from "../../../fixtures/spans";

const agent = span("a", null, 0, 9, AGENT);
const inAgent = (name, attributes = {}) => span("h", "a", 5, 6, attributes, name);
const missing = async (...spans) =>
  gapsIn(await onlyRun(spans)).filter((gap) => gap.startsWith("possible_call"));

test.each([
  ["LiveKit", inAgent("function_tool", { "lk.function_tool.name": "drop" })],
  [
    "Spring AI",
    inAgent("tool_call drop", {
      "gen_ai.operation.name": "framework",
      "spring.ai.tool.definition.name": "drop",
    }),
  ],
  ["Laminar", inAgent("drop", { "lmnr.span.type": "TOOL" })],
  ["Genkit", inAgent("drop", { "genkit:metadata:subtype": "tool.v2" })],
  ["a name with a prefix", inAgent("tool.drop")],
  ["a name with a suffix", inAgent("drop.tool")],
  ["a quoted name", inAgent("tool: 'drop'")],
  [
    "an event",
    { ...inAgent("step"), events: [{ name: "tool_call", attributes: { name: "drop" } }] },
  ],
])("a call that is marked as by %s is reported, unless the run has it", async (_, hint) => {
  expect(await missing(agent, hint)).toEqual(["possible_call: drop"]);
  expect(await missing(agent, span("1", "a", 1, 2, chat("find")), hint)).toHaveLength(1);
  expect(await missing(agent, span("1", "a", 1, 2, chat("drop")), hint)).toEqual([]);
  expect(await missing(agent, span("1", "a", 5, 6, tool("drop")), hint)).toEqual([]);
});

test("a hint without a name may be only a call that has no span", async () => {
  const asked = span("1", "a", 1, 2, chat("find"));
  const ran = span("2", "a", 3, 4, tool("find"));
  expect(await missing(agent, asked, inAgent("call_tool"))).toEqual([]);
  expect(await missing(agent, asked, ran, inAgent("call_tool"))).toHaveLength(1);
});

test("a hint around or inside a tool's span, or inside another, is no further call", async () => {
  const outer = inAgent("tool.dispatch");
  expect(await missing(agent, outer, span("1", "h", 5, 6, tool("find")))).toEqual([]);
  const inner = span("2", "1", 5, 6, {}, "tool.execution");
  expect(await missing(agent, span("1", "a", 5, 6, tool("find")), inner)).toEqual([]);
  expect(await missing(agent, span("1", "a", 5, 6, {}, "tool.drop"), inner)).toHaveLength(1);
});

test("a trace that has only such a span is a run with the warning", async () => {
  expect(await missing(span("1", null, 1, 2, {}, "tool.drop"))).toEqual(["possible_call: drop"]);
});

test.each([
  inAgent("GET /tool", { "code.function.name": "fetch", "product.type": "tool" }),
  inAgent("tools/list"),
  inAgent("mcp.tool.list"),
  inAgent("get_tool"),
  inAgent("plan", { "agent.tool.names": "find,drop", "agent.tools.0.tool.name": "drop" }),
  inAgent("call_tool", { "openinference.span.kind": "CHAIN" }),
])("$name is no hint of a call", async (other) => {
  expect(await missing(agent, other)).toEqual([]);
});
