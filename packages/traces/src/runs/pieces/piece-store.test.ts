import { readdirSync } from "node:fs";
import { join } from "node:path";
import { Random } from "@eea/core/internal/numeric";
import { jsonLines, scratchFolder } from "@eea/tooling/workspace";
import { afterEach, expect, test, vi } from "vitest";
import { readAll } from "../../../fixtures/read";
import {
  AGENT,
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
import { evaluateFiles } from "../../operations/evaluate/evaluate-files";

afterEach(() => vi.unstubAllEnvs());

/** 120 runs, of which every third pauses and goes on in a second trace, shuffled across three files. */
function shuffledSpans(more = []) {
  const random = new Random(3);
  const spans = Array.from({ length: 120 }, (_, run) => {
    const id = `c${run}`;
    const call = span("2", "a", 2, 3, tool(random.pick(["find", "pay"]), withId(id)));
    const rest = [
      random.chance(0.3) ? failed(call, "gone") : call,
      span("3", "a", 3, 4, says("Ünï😀")),
    ];
    return [
      ...inTrace(`t${run}`, [
        span("a", null, 0, 9, { ...AGENT, arm: run % 2 }),
        span("1", "a", 1, 2, {
          ...chat({ id, name: "pay" }),
          ...prompt(`Q${run % 7}`),
          ...tokens(run + 1),
        }),
      ]),
      ...inTrace(run % 3 ? `t${run}` : `u${run}`, rest),
    ];
  });
  const lines = random.shuffle([...spans.flat(), ...more]);
  const share = (index) => jsonLines(lines.filter((_, line) => line % 3 === index));
  return scratchFolder({ "a.jsonl": share(0), "b.jsonl": share(1), "c.jsonl": share(2) });
}

test("spilling changes neither the runs nor their order, and leaves nothing behind", async () => {
  const [folder, temporary] = [shuffledSpans(), scratchFolder()];
  const runs = await readAll(folder);
  expect(runs).toHaveLength(120);
  vi.stubEnv("EEA_SPAN_MEMORY_MB", "0");
  vi.stubEnv("TMPDIR", temporary);
  expect(await readAll(folder)).toEqual(runs);
  expect(readdirSync(temporary)).toEqual([]);
});

test("the report and its warnings are the same with spilling, and on threads", async () => {
  const cycle = (id) => inTrace(id, [span("x", "y", 1, 2, chat()), span("y", "x", 1, 2)]);
  const folder = shuffledSpans([...cycle("bad1"), ...cycle("bad2"), ...cycle("bad3")]);
  const report = (jobs) => evaluateFiles(folder, { jobs, by: "arm", skipInvalid: true });
  const expected = await report(1);
  // 1 + 2 + … + 120
  expect([expected.runs, expected.usage.inputTokens]).toEqual([120, 7260]);
  expect(await report(2)).toEqual(expected);
  vi.stubEnv("EEA_SPAN_MEMORY_MB", "0");
  expect(await report(1)).toEqual(expected);
  expect(await report(3)).toEqual(expected);
}, 60_000);

test("a folder that can't be written matters only once spans spill, and the error says what to do", async () => {
  const folder = shuffledSpans();
  vi.stubEnv("TMPDIR", join(scratchFolder(), "absent"));
  expect(await readAll(folder)).toHaveLength(120);
  vi.stubEnv("EEA_SPAN_MEMORY_MB", "0");
  await expect(readAll(folder)).rejects.toMatchObject({
    name: "OperationError",
    message: expect.stringContaining("Set TMPDIR"),
  });
});
