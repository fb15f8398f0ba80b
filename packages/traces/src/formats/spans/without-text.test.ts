import { jsonLines, scratchFile } from "@eea/tooling/workspace";
import { expect, test } from "vitest";
import { AGENT, chat, prompt, says, span, tool, withId } from "../../../fixtures/spans";
import { evaluateFiles, evaluateWith } from "../../operations/evaluate/evaluate-files";
import { otelSpans } from "../readers/otel-spans";

const json = JSON.stringify;
const system = { role: "system", content: "Be brief." };
const failure = json(json({ isError: true, content: [{ type: "text", text: "Closed" }] }));
const SPANS = [
  span("a", null, 0, 9, AGENT),
  span("1", "a", 1, 2, {
    ...prompt(system, "Q"),
    ...chat({ id: "c1", name: "find" }, { id: "c2", name: "pay" }),
  }),
  span(
    "2",
    "a",
    2,
    3,
    tool("find", { ...withId("c1"), "gen_ai.tool.call.result": "No such order" }),
  ),
  span("3", "a", 4, 5, {
    ...prompt(
      system,
      "Q",
      { role: "tool", tool_call_id: "c1", content: "No such order" },
      { role: "tool", tool_call_id: "c2", content: failure },
    ),
    ...says("Sorry."),
  }),
];

test("spans can be held without their results and system prompt", () => {
  const held = (withoutText) => json(SPANS.map((value) => otelSpans.split(value, { withoutText })));
  expect(held(false)).toMatch(/Be brief.*No such order/);
  expect(held(true)).not.toMatch(/Be brief|No such order/);
});

test("a report still has the failures, and the text for an option or a page that needs it", async () => {
  const path = scratchFile("spans.jsonl", jsonLines(SPANS));
  const { report, runs } = await evaluateWith(path, {});
  expect(report.toolErrors).toBe(1);
  const results = [];
  for await (const { events } of runs) results.push(events[1].result);
  expect(results).toEqual(["No such order"]);
  expect((await evaluateFiles(path, { errorPattern: "^No such" })).toolErrors).toBe(2);
  expect((await evaluateFiles(path, { where: "system_prompt=Be*" })).runs).toBe(1);
});
