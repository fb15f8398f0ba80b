import { expect, test } from "vitest";
import { onlyRun } from "../../../fixtures/read";
import { AGENT, callsIn, chat, says, span, tokens, tool, withId } from "../../../fixtures/spans";

const request = (id, start, count) =>
  span(id, "r", start, start + 1, { ...says("Hi"), ...tokens(count) });
const agent = (id, start, end, count) => span(id, "r", start, end, { ...AGENT, ...tokens(count) });

test.each([
  ["restates the requests beside it", [agent("a", 1, 6, 30)], 35],
  ["runs beside another that does", [agent("a", 1, 6, 10), agent("b", 1, 9, 25)], 35],
  ["is remote, and has tokens of its own", [agent("a", 1, 6, 8)], 43],
])("an agent that %s", async (_, agents, total) => {
  const requests = [request("x", 2, 10), request("y", 4, 20), request("z", 7, 5)];
  const run = await onlyRun([span("r", null, 0, 9), ...agents, ...requests]);
  expect(run.usage.inputTokens).toBe(total);
});

test("a response that lists a call twice has it once, unless its ids are made up", async () => {
  const twice = (id) =>
    onlyRun([span("l", null, 1, 2, chat({ id, name: "ship" }, { id, name: "ship" }))]);
  expect(callsIn(await twice("call_8fJ2kq"))).toEqual(["ship"]);
  expect(callsIn(await twice("0"))).toEqual(["ship", "ship"]);
});

test.each([
  ["wipe", "wipe"],
  ["LookupTool", "lookup"],
  ["crm_lookup", "lookup"],
])("a call of lookup whose span is named %s is one of %s", async (ran, name) => {
  const asked = span("l", null, 1, 2, chat({ id: "c", name: "lookup" }));
  expect(callsIn(await onlyRun([asked, span("t", null, 3, 4, tool(ran, withId("c")))]))).toEqual([
    name,
  ]);
});

test("the call inside withStructuredOutput is its answer", async () => {
  const chain = span("c", null, 0, 3, { "openinference.span.kind": "CHAIN" }, "StructuredOutput");
  expect(callsIn(await onlyRun([chain, span("l", "c", 1, 2, chat("Place"))]))).toEqual([]);
});
