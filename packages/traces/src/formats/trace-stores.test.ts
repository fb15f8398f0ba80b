import { describe, expect, test } from "vitest";
import { namesIn, onlyRun, runsOf } from "./fixtures/read";
import { at, CHAT, LANGCHAIN } from "./fixtures/story";

const STORY = "llm weather weather llm";

describe("langsmith", () => {
  const root = {
    id: "r",
    run_type: "chain",
    start_time: at(0),
    prompt_tokens: 40,
    total_cost: "0.25",
    outputs: { messages: LANGCHAIN },
    extra: { metadata: { ticket: 7 } },
  };

  test("an export of root runs has the calls in its messages", async () => {
    const run = await onlyRun([{ runs: [{ ...root, reference_example_id: "e1" }] }]);
    expect([namesIn(run), run.taskId, run.cost]).toEqual([STORY, "e1", 0.25]);
  });

  test("child runs may be nested, and a root's totals are not added to theirs", async () => {
    const child_runs = [
      { id: "l", run_type: "llm", start_time: at(1), prompt_tokens: 40, total_cost: 0.25 },
    ];
    const run = await onlyRun([{ ...root, child_runs }], { taskKey: "metadata.ticket" });
    expect(run).toMatchObject({
      taskId: "7",
      cost: 0.25,
      usage: { inputTokens: 40 },
      events: [{ name: "llm" }],
    });
  });

  test("dotted_order alone gives the trace and the order, and without it a child is refused", async () => {
    const tool = (name, micro) => ({
      id: name,
      name,
      run_type: "tool",
      start_time: at(0),
      dotted_order: `20250101T000000000001Zr.20250101T00000000000${micro}Z${name}`,
    });
    expect(namesIn(await onlyRun([tool("b", 3), tool("a", 2)]))).toBe("a b");
    await expect(
      runsOf([{ ...tool("a", 2), dotted_order: null, parent_run_id: "r" }]),
    ).rejects.toThrow("which trace");
  });
});

describe("langfuse", () => {
  const observation = (id, type, more) => ({
    id,
    trace_id: "t",
    type,
    name: id,
    start_time: at(id.length),
    ...more,
  });

  test("a page of observations is grouped by trace, and a plain span runs the call of its name", async () => {
    const generation = observation("g", "GENERATION", {
      output: CHAT[2],
      usage_details: { input: 10, input_cache_read: 4, output: 5, total: 15 },
    });
    const run = await onlyRun([
      { data: [observation("weather", "SPAN", { level: "ERROR" }), generation], meta: {} },
    ]);
    expect(run).toMatchObject({
      usage: { inputTokens: 10 },
      events: [{ name: "llm" }, { error: "failed" }, { name: "weather" }],
    });
  });

  test("a list of traces, which has only ids of observations, is refused", async () => {
    await expect(
      runsOf([{ data: [{ id: "t", timestamp: at(0), observations: ["o1"] }] }]),
    ).rejects.toThrow("only the ids of its observations");
  });
});
