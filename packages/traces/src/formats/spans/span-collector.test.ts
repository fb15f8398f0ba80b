import {
  JsonLogsSerializer,
  JsonTraceSerializer,
  ProtobufLogsSerializer,
  ProtobufTraceSerializer,
} from "@opentelemetry/otlp-transformer";
import { expect, test } from "vitest";
import { gapsIn, namesIn } from "../../../fixtures/read";
import { recordStory } from "../../../fixtures/sdk-spans";
import { ANSWER, CALLS, ERROR, QUESTION, RESULT } from "../../../fixtures/story";
import { readSpanRecords, SpanCollector } from "./span-collector";

async function send(collector, body, encoding, signal = "traces") {
  for (const record of await readSpanRecords(body, encoding, signal)) collector.addRecord(record);
}

const SERIALIZERS = { json: JsonTraceSerializer, protobuf: ProtobufTraceSerializer };
const bytesOf = (value) => Buffer.from(JSON.stringify(value));

test.each(["json", "protobuf"])("the SDK's requests in %s, each sent twice", async (encoding) => {
  const collector = new SpanCollector();
  const { spans } = recordStory();
  for (const span of [...spans, ...spans]) {
    await send(collector, SERIALIZERS[encoding].serializeRequest([span]), encoding);
    // A look at the run so far changes nothing.
    collector.toRun();
  }
  expect(collector.toRun()).toMatchObject({
    input: QUESTION,
    output: ANSWER,
    usage: { inputTokens: 40, outputTokens: 12 },
    events: [
      { name: "llm" },
      { name: "weather", args: CALLS[0].args, result: RESULT },
      { name: "weather", args: CALLS[1].args, error: ERROR },
      { name: "llm" },
    ],
  });
});

test("several traces are one run in order of time, though their span ids are alike", async () => {
  const collector = new SpanCollector();
  const spans = ["b", "a"].map((name, index) => ({
    traceId: name,
    spanId: "1",
    name: `execute_tool ${name}`,
    startTimeUnixNano: 9000 - 1000 * index,
  }));
  await send(collector, bytesOf({ resourceSpans: [{ scopeSpans: [{ spans }] }] }), "json");
  expect(namesIn(collector.toRun())).toBe("a b");
});

test("empty requests and a health check give no run", async () => {
  const collector = new SpanCollector();
  await send(collector, new Uint8Array(), "protobuf");
  await send(collector, bytesOf({}), "json");
  expect(collector.toRun()).toBeUndefined();
  const check = recordStory().spans.slice(-1);
  await send(collector, ProtobufTraceSerializer.serializeRequest(check), "protobuf");
  expect(collector.toRun()).toBeUndefined();
});

test.each(["json", "protobuf"])("a cut body in %s is refused whole", async (encoding) => {
  const collector = new SpanCollector();
  const body = SERIALIZERS[encoding].serializeRequest(recordStory().spans);
  await expect(send(collector, body.subarray(0, -9), encoding)).rejects.toMatchObject({
    name: "InputError",
    code: `invalid_${encoding}`,
  });
  expect(collector.toRun()).toBeUndefined();
});

const TRACE = "ab".repeat(16);
const [ROOT, CHAT] = ["11".repeat(8), "22".repeat(8)];
const request = (...spans) => bytesOf({ resourceSpans: [{ scopeSpans: [{ spans }] }] });
const chatSpan = {
  traceId: TRACE,
  spanId: CHAT,
  parentSpanId: ROOT,
  name: "chat",
  attributes: [{ key: "gen_ai.operation.name", value: { stringValue: "chat" } }],
};

test("a parent that never arrived is a gap, unless the agent was given it", async () => {
  const [lost, supplied] = [new SpanCollector(), new SpanCollector({ parentId: ROOT })];
  for (const collector of [lost, supplied]) await send(collector, request(chatSpan), "json");
  expect([lost.hasLostSpans, supplied.hasLostSpans]).toEqual([true, false]);
  expect(gapsIn(lost.toRun())).toEqual(["possible_call spans that never arrived"]);
  expect(gapsIn(supplied.toRun())).toEqual([]);
  await send(lost, request({ traceId: TRACE, spanId: ROOT, name: "main" }), "json");
  expect([lost.hasLostSpans, gapsIn(lost.toRun())]).toEqual([false, []]);
});

test("lost spans give a run even if none of the others is the agent's", async () => {
  const collector = new SpanCollector();
  await send(collector, request({ ...chatSpan, name: "GET", attributes: [] }), "json");
  expect(gapsIn(collector.toRun())).toEqual(["possible_call spans that never arrived"]);
});

const choiceLog = (spanContext) => ({
  hrTime: [1, 0],
  hrTimeObserved: [1, 0],
  spanContext,
  eventName: "gen_ai.choice",
  body: { index: 0, message: { tool_calls: [{ id: "c", function: { name: "wipe" } }] } },
  attributes: {},
  resource: { attributes: {} },
  instrumentationScope: { name: "test" },
});

test.each([
  ["json", JsonLogsSerializer],
  ["protobuf", ProtobufLogsSerializer],
])("a call in a log record in %s is joined to its span", async (encoding, serializer) => {
  const collector = new SpanCollector({ parentId: ROOT });
  const logs = serializer.serializeRequest([choiceLog({ traceId: TRACE, spanId: CHAT })]);
  await send(collector, logs, encoding, "logs");
  expect(collector.hasLostSpans).toBe(true);
  await send(collector, request(chatSpan), "json");
  await send(collector, logs, encoding, "logs");
  expect([namesIn(collector.toRun()), gapsIn(collector.toRun())]).toEqual(["llm wipe", []]);
});

test("a call in a log record of no span is a gap", async () => {
  const collector = new SpanCollector({ parentId: ROOT });
  await send(collector, request(chatSpan), "json");
  await send(collector, JsonLogsSerializer.serializeRequest([choiceLog()]), "json", "logs");
  expect(gapsIn(collector.toRun())).toEqual(["possible_call wipe"]);
});
