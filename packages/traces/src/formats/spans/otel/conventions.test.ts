import { describe, expect, test } from "vitest";
import { namesIn, onlyRun } from "../../../../fixtures/read";
import { AGENT, callsIn, chat, failed, prompt, span, tool } from "../../../../fixtures/spans";

const json = JSON.stringify;
const one = (attributes) => onlyRun([span("1", null, 1, 2, attributes)]);
const MCP_FAILURE = { content: [{ type: "text", text: "No such shelf" }], isError: true };

describe("a failed call", () => {
  test.each([
    ["GenAI", tool("find", { "gen_ai.tool.call.result": json(MCP_FAILURE) })],
    [
      "the AI SDK",
      {
        "ai.operationId": "ai.toolCall",
        "ai.toolCall.name": "find",
        "ai.toolCall.result": json(MCP_FAILURE),
      },
    ],
    ["ADK, from MCP", tool("find", { "gcp.vertex.agent.tool_response": json(MCP_FAILURE) })],
    [
      "ADK, by status",
      tool("find", {
        "gcp.vertex.agent.tool_response": json({ status: "error", error_message: "No such shelf" }),
      }),
    ],
    [
      "OpenInference, from ADK",
      {
        "openinference.span.kind": "TOOL",
        "tool.name": "find",
        "output.value": json({ name: "find", response: { error: "No such shelf" } }),
      },
    ],
    [
      "Python's repr",
      tool("find", {
        "output.value": "{'content': [{'type': 'text', 'text': 'No such shelf'}], 'isError': True}",
      }),
    ],
    [
      "Langfuse's SDK",
      {
        "langfuse.observation.type": "tool",
        "tool.name": "find",
        "langfuse.observation.level": "ERROR",
        "langfuse.observation.status_message": "No such shelf",
      },
    ],
  ])("in %s", async (_, attributes) => {
    expect(callsIn(await one(attributes))).toEqual(["find!No such shelf"]);
  });

  test("that the AI SDK 7 refused shows only as text in the next prompt", async () => {
    const response = "AI_NoSuchToolError: Model tried to call unavailable tool 'fly'.";
    const shown = { role: "tool", parts: [{ type: "tool_call_response", id: "c", response }] };
    const run = await onlyRun([
      span("1", null, 1, 2, chat({ id: "c", name: "fly" })),
      span("2", null, 3, 4, { ...chat(), ...prompt(shown) }),
    ]);
    expect(callsIn(run)).toEqual([`fly!${response}`]);
  });

  test("that LangChain refused shows only in the output of its graph's node", async () => {
    const message = { type: "ai", content: "", tool_calls: [{ id: "c", name: "find", args: {} }] };
    const refusal = { type: "tool", tool_call_id: "c", content: "Bad input", status: "error" };
    const run = await onlyRun([
      span("1", null, 1, 2, {
        "openinference.span.kind": "LLM",
        "llm.output_messages.0.message.tool_calls.0.tool_call.function.name": "find",
        "output.value": json({ generations: [[{ message }]] }),
      }),
      span("2", null, 3, 4, {
        "openinference.span.kind": "CHAIN",
        "output.value": json({ messages: [refusal] }),
      }),
    ]);
    expect(callsIn(run)).toEqual(["find!Bad input"]);
  });

  test('whose name holds "agent" is a call, though OpenInference calls it an agent', async () => {
    const asTool = { "openinference.span.kind": "AGENT", "tool.name": "ask_agent" };
    const run = await onlyRun([
      span("1", null, 1, 2, chat("ask_agent")),
      failed(span("2", null, 3, 4, asTool), "away"),
    ]);
    expect(callsIn(run)).toEqual(["ask_agent!away"]);
  });
});

describe("a tool that the provider ran", () => {
  test("is found in OpenInference's raw response, with its failure and the answer", async () => {
    const output = [
      { type: "file_search_call", id: "1", status: "completed", queries: ["moon"] },
      { type: "mcp_call", id: "2", name: "phase", arguments: "{}", error: "No sky" },
      { type: "message", role: "assistant", content: [{ type: "output_text", text: "Full" }] },
    ];
    const run = await one({
      "openinference.span.kind": "LLM",
      "llm.output_messages.0.message.content": "Full",
      "output.value": json({ object: "response", output }),
    });
    expect([callsIn(run), run.output]).toEqual([["file_search", "phase!No sky"], "Full"]);
  });

  test("counts once in the AI SDK 7, and the text after it is the answer", async () => {
    const parts = [
      { type: "tool_call", id: "w", name: "web_search", arguments: {} },
      { type: "tool_call_response", id: "w", response: { hits: 1 } },
      { type: "text", content: "Full" },
    ];
    const run = await onlyRun([
      span("1", null, 1, 4, {
        ...chat(),
        "gen_ai.output.messages": json([{ role: "assistant", parts }]),
      }),
      span("2", "1", 2, 3, tool("web_search", { "gen_ai.tool.call.id": "w" })),
    ]);
    expect([namesIn(run), run.output]).toEqual(["llm web_search", "Full"]);
  });
});

test("ADK's made-up tools are no calls, even with spans, and one carries the answer", async () => {
  const run = await onlyRun([
    span("1", null, 1, 2, chat({ name: "set_model_response", arguments: { stars: 4 } })),
    span("2", null, 2, 3, tool("set_model_response")),
    span("3", null, 3, 4, tool("adk_request_confirmation")),
  ]);
  expect([namesIn(run), run.output]).toEqual(["llm", { stars: 4 }]);
});

// Each is 900 cached and 100 other tokens in, and 30 of reasoning and 20 others out.
test.each([
  [
    "GenAI",
    {
      "gen_ai.usage.input_tokens": 1000,
      "gen_ai.usage.cache_read.input_tokens": 900,
      "gen_ai.usage.output_tokens": 50,
    },
  ],
  [
    "OpenInference, cache beside",
    {
      "llm.token_count.prompt": 100,
      "llm.token_count.prompt_details.cache_read": 900,
      "llm.token_count.completion": 50,
    },
  ],
  [
    "the AI SDK, reasoning beside",
    {
      "ai.usage.inputTokens": 1000,
      "ai.usage.cachedInputTokens": 900,
      "ai.usage.outputTokens": 20,
      "ai.usage.reasoningTokens": 30,
      "ai.usage.totalTokens": 1050,
    },
  ],
  [
    "ADK, thoughts only in the response",
    {
      "gen_ai.usage.input_tokens": 1000,
      "gen_ai.usage.output_tokens": 20,
      "gcp.vertex.agent.llm_response": json({
        content: { role: "model", parts: [{ text: "Hi" }] },
        usage_metadata: {
          prompt_token_count: 1000,
          cached_content_token_count: 900,
          candidates_token_count: 20,
          thoughts_token_count: 30,
        },
      }),
    },
  ],
  [
    "MLflow",
    {
      "mlflow.spanType": '"LLM"',
      "mlflow.chat.tokenUsage": json({
        input_tokens: 1000,
        output_tokens: 50,
        total_tokens: 1050,
        cache_read_input_tokens: 900,
      }),
    },
  ],
  [
    "Langfuse",
    {
      "langfuse.observation.usage_details": json({
        input: 60,
        input_audio: 40,
        input_cached_tokens: 900,
        output: 20,
        output_reasoning_tokens: 30,
      }),
    },
  ],
  [
    "Langfuse, with details that repeat",
    {
      "langfuse.observation.usage_details": json({
        input: 100,
        input_cached_tokens: 900,
        text_prompt_tokens: 1000,
        "prompt_details.audio": 7,
        output: 20,
        output_reasoning: 30,
        total: 2057,
      }),
    },
  ],
  [
    "Langfuse, counted in both places",
    {
      "langfuse.observation.usage_details": json({
        input: 1000,
        input_cache_read: 900,
        output: 50,
        output_reasoning: 30,
        total: 1050,
      }),
    },
  ],
])("tokens in %s", async (_, attributes) => {
  const run = await one({ "gen_ai.operation.name": "chat", ...attributes });
  expect(run.usage).toEqual({ inputTokens: 1000, outputTokens: 50, cachedInputTokens: 900 });
});

test("the labels of the resource, the root and the agent are metadata, but no content or secret", async () => {
  const resource = {
    attributes: { "deployment.environment": "prod", "process.command_args": ["--key=1"] },
  };
  const run = await onlyRun([
    span("h", null, 0, 9, { "app.tenant": "acme", "url.full": "https://x/?key=1", error: false }),
    {
      ...span("a", "h", 1, 8, {
        ...AGENT,
        "app.prompt_version": 3,
        "output.value": "Hi",
        note: "x".repeat(300),
      }),
      resource,
    },
    span("1", "a", 2, 3, { ...chat(), "app.step": 1 }),
  ]);
  expect(run.metadata).toEqual({
    "deployment.environment": "prod",
    "app.tenant": "acme",
    "app.prompt_version": 3,
    "gen_ai.operation.name": "invoke_agent",
  });
});

test.each([
  [
    "the AI SDK 7, refused by a person",
    {
      role: "tool",
      parts: [
        { type: "tool_call_response", id: "c", response: { denied: true, reason: "Too dear" } },
      ],
    },
    "pay!Too dear",
  ],
  [
    "ADK, of an unknown tool",
    "Continue processing previous requests as instructed. Exit or sum up.",
    "pay!The call was not run.",
  ],
])("a call without a span has failed in %s", async (_, shown, call) => {
  const run = await onlyRun([
    span("1", null, 1, 2, chat({ id: "c", name: "pay" })),
    span("2", null, 3, 4, { ...chat(), ...prompt(shown) }),
  ]);
  expect(callsIn(run)).toEqual([call]);
});
