import { expect, test } from "vitest";
import { onlyRun } from "../../../../fixtures/read";
import { AGENT, callsIn, gapsIn, span } from "../../../../fixtures/spans";

const CHAT = { "gen_ai.operation.name": "chat" };
const log = (event_name, body, attributes = {}) => ({
  trace_id: "t",
  span_id: "l",
  severity_number: 9,
  event_name,
  body,
  attributes,
});
const messages = [{ role: "assistant", parts: [{ type: "tool_call", name: "wipe" }] }];
const RECORDS = {
  "the details of an operation": log("gen_ai.client.inference.operation.details", null, {
    "gen_ai.output.messages": messages,
  }),
  "OpenAI's choice": log(
    undefined,
    { message: { tool_calls: [{ function: { name: "wipe" } }] } },
    {
      "event.name": "gen_ai.choice",
    },
  ),
  "Gemini's choice": log("gen_ai.choice", {
    content: { parts: [{ function_call: { name: "wipe" } }] },
  }),
};

test.each(Object.entries(RECORDS))("a call in %s counts, in any order", async (_, record) => {
  const lines = [span("l", null, 1, 2, CHAT), record, log("app.started", "Ready")];
  for (const order of [lines, lines.toReversed()]) {
    const run = await onlyRun(order);
    expect([run.events.length, callsIn(run), gapsIn(run)]).toEqual([2, ["wipe"], []]);
  }
});

test.each([AGENT, {}])("a call in the log of a span that is no request is a gap", async (kind) => {
  const run = await onlyRun([span("l", null, 1, 2, kind), RECORDS["OpenAI's choice"]]);
  expect(gapsIn(run)).toEqual(["possible_call: wipe"]);
});

test.each([
  [{}, [log("gen_ai.choice", { finish_reason: "tool_calls", message: {} })]],
  [{ "anthropic.message.stop_reason": "tool_use" }, []],
  [{ "anthropic.message.stop_reason": "pause_turn" }, []],
])("a reason to stop shows a call whose content is missing: %j", async (attributes, logs) => {
  const run = await onlyRun([span("l", null, 1, 2, { ...CHAT, ...attributes }), ...logs]);
  expect(gapsIn(run)).toEqual(["possible_call: a response without its calls"]);
});
