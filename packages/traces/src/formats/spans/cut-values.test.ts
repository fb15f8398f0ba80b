import fc from "fast-check";
import { expect, test } from "vitest";
import { namesIn, onlyRun, toRuns } from "../../../fixtures/read";
import { AGENT, chat, gapsIn, prompt, says, span, tool, withArgs } from "../../../fixtures/spans";
import { isCut, isOpenJson } from "./cut-values";

const PREAMBLE = "Follow the house rules ".repeat(60);

/** What an SDK does to attributes under a length limit. */
const limited = (limit, spans) =>
  spans.map((it) => ({
    ...it,
    attributes: Object.fromEntries(
      Object.entries(it.attributes).map(([key, value]) => [
        key,
        [...value].slice(0, limit).join(""),
      ]),
    ),
  }));

test("JSON is open at every cut, and not when it is whole", () => {
  fc.assert(
    fc.property(fc.jsonValue(), fc.nat(), (value, at) => {
      const text = JSON.stringify({ key: value });
      expect(isOpenJson(text)).toBe(false);
      expect(isOpenJson(text.slice(0, 2 + (at % (text.length - 2))))).toBe(true);
    }),
    { seed: 1 },
  );
});

test.each([
  [`${PREAMBLE}... [truncated]`, undefined, true],
  [`{'note': "it's ${PREAMBLE}`, undefined, true],
  [PREAMBLE.slice(0, 1024), 1024, true],
  [`😀${PREAMBLE.slice(0, 1023)}`, 1025, true],
  [`${PREAMBLE.slice(0, 1023)}?`, 1024, false],
  [PREAMBLE.slice(0, 1024), 5000, false],
  [PREAMBLE.slice(0, 1024), undefined, false],
  [PREAMBLE.slice(0, 777), 777, false],
  ['"Hamlet" was written by whom, and in which year', 47, false],
  ['{"city": "Oslo"', 15, false],
])("value %#", (text, longest, expected) => {
  expect(isCut(text, longest)).toBe(expected);
});

test("arguments that were cut to one prefix are not recorded, so they are no repeats", async () => {
  const write = (id, tail) =>
    span(id, null, 1, 2, tool("write", withArgs({ text: PREAMBLE + tail })));
  const run = await onlyRun(limited(100, [write("1", "a"), write("2", "b")]));
  expect(run.events.map(({ args }) => args)).toEqual([undefined, undefined]);
  expect(run.metadata.trace_gaps).toEqual([{ kind: "cut_value", name: "arguments", count: 2 }]);
});

test("a cut prompt is no input, and neither is the prompt of a later request", async () => {
  const first = span("1", null, 1, 4, {
    ...chat(),
    ...prompt({ role: "system", content: PREAMBLE }, "Why?"),
  });
  const later = span("2", null, 5, 6, { ...says("Hi"), ...prompt("Sum it up") });
  const run = await onlyRun(limited(300, [first, later]));
  expect([run.input, run.taskId, gapsIn(run)]).toEqual([
    undefined,
    undefined,
    ["cut_value: input"],
  ]);

  const client = span("3", "1", 2, 3, {
    "llm.request.type": "chat",
    "gen_ai.prompt.0.content": "Why?",
  });
  expect((await onlyRun(limited(300, [first, client, later]))).input).toBe("Why?");
});

test("cut text is no input and no task key", async () => {
  const spans = limited(512, [span("a", null, 0, 9, { ...AGENT, "input.value": PREAMBLE })]);
  const whole = { ...span("b", null, 0, 9, { ...AGENT, "input.value": "Why?" }), trace_id: "u" };
  expect((await onlyRun(spans)).input).toBeUndefined();
  const runs = await toRuns([...spans, whole], { taskKey: "input.value" });
  expect(runs.map(({ taskId }) => taskId)).toEqual([undefined, "Why?"]);
});

test("a cut response is no answer, and its calls are missed aloud unless they have spans", async () => {
  const response = span("1", null, 1, 2, chat({ name: "write", arguments: { text: PREAMBLE } }));
  const run = await onlyRun(limited(200, [response]));
  expect([run.output, gapsIn(run)]).toEqual([
    undefined,
    ["possible_call: a response that was cut short", "cut_value: response"],
  ]);
  const traced = await onlyRun(limited(200, [response, span("2", null, 2, 3, tool("write"))]));
  expect([namesIn(traced), gapsIn(traced)]).toEqual(["llm write", ["cut_value: response"]]);
});

test("plain text at an unusual limit is known to be cut from JSON that was cut beside it", async () => {
  const run = await onlyRun(
    limited(77, [
      span("a", null, 0, 9, { ...AGENT, "input.value": PREAMBLE }),
      span("1", "a", 1, 2, tool("query", { "input.value": PREAMBLE })),
      span("2", "a", 3, 4, tool("write", withArgs({ text: PREAMBLE }))),
    ]),
  );
  expect([run.input, run.events[0].args]).toEqual([undefined, undefined]);
});
