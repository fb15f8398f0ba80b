import { scratchFile } from "@eea/tooling/workspace";
import { JsonTraceSerializer } from "@opentelemetry/otlp-transformer";
import { describe, expect, test } from "vitest";
import { namesIn, onlyRun, readAll, toRuns } from "../../../fixtures/read";
import { recordStory } from "../../../fixtures/sdk-spans";
import { ANSWER, CALLS, ERROR, QUESTION, RESULT } from "../../../fixtures/story";

const serialize = (spans) => new TextDecoder().decode(JsonTraceSerializer.serializeRequest(spans));

describe("spans of the OpenTelemetry SDK, serialized by its own transformer", () => {
  test.each([
    ["as one request", serialize],
    ["as a request a line", (spans) => spans.map((span) => `${serialize([span])}\n`).join("")],
  ])("%s", async (_, write) => {
    const { spans, traceId } = recordStory();
    const warnings = [];
    const runs = await readAll(scratchFile("spans", write(spans)), {
      taskKey: "app.ticket",
      onWarning: ({ code }) => warnings.push(code),
    });
    expect(runs).toMatchObject([
      {
        runId: traceId,
        taskId: "7",
        input: QUESTION,
        output: ANSWER,
        usage: { inputTokens: 40, outputTokens: 12 },
        events: [
          { name: "llm", usage: { inputTokens: 10, outputTokens: 5 } },
          { name: "weather", args: CALLS[0].args, result: RESULT },
          { name: "weather", args: CALLS[1].args, error: ERROR },
          { name: "llm" },
        ],
      },
    ]);
    expect(warnings).toEqual(["skipped_traces"]);
  });
});

const request = (span) => ({
  resourceSpans: [{ scopeSpans: [{ spans: [{ name: "execute_tool search", ...span }] }] }],
});

test("an id is the same in hex, in base64 and as Python's whole number", async () => {
  const hex = "000000000000000000000000000000ff";
  const base64 = Buffer.from(hex, "hex").toString("base64");
  const runs = await readAll([
    scratchFile(
      "a",
      JSON.stringify([
        request({ traceId: base64, spanId: "01" }),
        request({ traceId: hex.toUpperCase(), spanId: "02" }),
      ]),
    ),
    scratchFile(
      "b",
      JSON.stringify({ name: "execute_tool fetch", context: { trace_id: 255, span_id: 3 } }),
    ),
  ]);
  expect(runs.map((run) => [run.runId, namesIn(run)])).toEqual([[hex, "search search fetch"]]);
});

test("a collector's lines of logs and metrics are passed over, and Tempo's wrapper is opened", async () => {
  const run = await onlyRun([
    { resourceLogs: [] },
    { trace: request({ traceId: "a", spanId: "1" }) },
    { resourceMetrics: [] },
  ]);
  expect(namesIn(run)).toBe("search");
});

test("a bad span is named by its place", async () => {
  await expect(
    toRuns([request({ traceId: "a", spanId: "1", startTimeUnixNano: "soon" })]),
  ).rejects.toThrow(
    "line 1: resourceSpans[0].scopeSpans[0].spans[0].startTimeUnixNano: expected a time",
  );
});
