/**
 * One behavior gives one record, whether it is recorded live or read from what the framework stored.
 * Each framework really runs, and its own messages and spans are written to a file and read back.
 */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { OpenTelemetry } from "@ai-sdk/otel";
import { fromJsonText } from "@eea/recorder/internal";
import { scratchFolder } from "@eea/tooling/workspace";
import { readRuns } from "@eea/traces";
import { LangChainTracer } from "@langchain/core/tracers/tracer_langchain";
import { setTraceProcessors, setTracingDisabled } from "@openai/agents";
import { JsonTraceSerializer } from "@opentelemetry/otlp-transformer";
import {
  InMemorySpanExporter,
  NodeTracerProvider,
  SimpleSpanProcessor,
} from "@opentelemetry/sdk-trace-node";
import { describe, expect, it, onTestFinished } from "vitest";
import { adkPluginDriver } from "./fixtures/adk-driver";
import { AI_SDKS, aiSdkDriver } from "./fixtures/ai-sdk-driver";
import { langchainDriver } from "./fixtures/langchain-driver";
import { agentsDriver } from "./fixtures/openai-agents-driver";
import { calls, serve, steps, tools } from "./fixtures/script";
import { HAND_OFF } from "./fixtures/shop";

const exporter = new InMemorySpanExporter();
new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).register();

/** Each source gives a driver, and a function that gives the text of what was stored. */
const messagesOf = (driver) => () => [driver, (session) => JSON.stringify(session.history())];

const otlpOf = (driver) => () => {
  exporter.reset();
  return [driver, () => JsonTraceSerializer.serializeRequest(exporter.getFinishedSpans())];
};

function langSmithRuns() {
  const runs = new Map();
  const store = async (id, run) =>
    runs.set(id, { ...runs.get(id), ...JSON.parse(JSON.stringify(run)) });
  const client = { createRun: (run) => store(run.id, run), updateRun: store };
  const tracer = Object.assign(new LangChainTracer({ client }), { awaitHandlers: true });
  return [langchainDriver([tracer]), () => JSON.stringify([...runs.values()])];
}

const agentsSpans = (api) => () => {
  const items = [];
  const keep = async (item) => items.push(item.toJSON());
  const skip = async () => {};
  setTraceProcessors([
    {
      onTraceStart: keep,
      onSpanEnd: keep,
      onTraceEnd: skip,
      onSpanStart: skip,
      shutdown: skip,
      forceFlush: skip,
    },
  ]);
  setTracingDisabled(false);
  onTestFinished(() => setTracingDisabled(true));
  return [agentsDriver(api), () => JSON.stringify(items)];
};

const SOURCES = {
  "LangChain messages": messagesOf(langchainDriver()),
  "LangSmith runs": langSmithRuns,
  "ADK session": messagesOf(adkPluginDriver),
  "ADK spans": otlpOf(adkPluginDriver),
  "AI SDK 6 messages": messagesOf(aiSdkDriver(AI_SDKS[6])),
  "AI SDK 7 messages": messagesOf(aiSdkDriver(AI_SDKS[7])),
  "AI SDK 6 spans": otlpOf(aiSdkDriver(AI_SDKS[6], { isEnabled: true })),
  "AI SDK 7 spans": otlpOf(aiSdkDriver(AI_SDKS[7], { integrations: [new OpenTelemetry()] })),
  "OpenAI Agents history": messagesOf(agentsDriver("responses")),
  "OpenAI Agents spans of Chat Completions": agentsSpans("chat"),
  "OpenAI Agents spans of Responses": agentsSpans("responses"),
};

const slow = ["find_order", { customer: "slow", waitMs: 20 }];
const BEHAVIORS = {
  "sequential calls": [{ text: "Let me look.", ...calls(["get_status"]) }, calls(slow)],
  "parallel calls": [calls(slow, ["get_status"])],
  "a throwing tool": [calls(["cancel"])],
  "a result with isError": [calls(["weigh"])],
  "invalid arguments": [calls(["get_status", { orderId: 42 }])],
  "an unknown tool": [calls(["teleport"])],
  "a hand-off": [calls([HAND_OFF, { agentName: "billing" }]), calls(["get_status"])],
  "an approval": [calls(["refund"])],
  "a refused approval": [calls(["refund"])],
};

/** What a source doesn't store, so that no reader could tell it: parts of the record, or behaviors. */
const NOT_STORED = {
  // A hand-off by `Command.PARENT` drops the first agent's messages.
  "LangChain messages": ["a hand-off"],
  "AI SDK 6 messages": ["tokens"],
  "AI SDK 7 messages": ["tokens"],
  "OpenAI Agents history": ["tokens"],
  // These have a response's id in place of its content, and no span has a hand-off's own tool name.
  // So calls that start in the same millisecond have no order.
  "OpenAI Agents spans of Responses": ["calls", "texts", "order", "an unknown tool", "a hand-off"],
};

function recordOf(run, notStored) {
  const { input, output, userTurns, usage, events } = run;
  const record = {
    steps: notStored.includes("order") ? steps(run).sort() : steps(run),
    // Each framework words a hand-off's result in its own way.
    calls: tools(run).map(({ name, args, result }) => [
      args,
      name !== HAND_OFF && fromJsonText(result),
    ]),
    texts: { input, output, userTurns, replies: events.map(({ reply }) => reply) },
    tokens: [usage?.inputTokens, usage?.outputTokens],
  };
  for (const part of notStored) delete record[part];
  return record;
}

describe.each(Object.entries(SOURCES))("%s", (source, open) => {
  const notStored = NOT_STORED[source] ?? [];
  const behaviors = Object.entries(BEHAVIORS).filter(([name]) => !notStored.includes(name));

  it.each(behaviors)("%s", async (behavior, replies) => {
    const [driver, storedText] = open();
    const session = driver((await serve([...replies, "Done."])).url, {});
    await session.ask("Help Ada", { approve: behavior !== "a refused approval" });
    const path = join(scratchFolder(), "stored.json");
    writeFileSync(path, storedText(session));

    const stored = [];
    for await (const run of readRuns([path])) stored.push(recordOf(run, notStored));
    expect(stored).toEqual(session.runs().map((run) => recordOf(run, notStored)));
    expect(stored).toHaveLength(1);
  });
});
