import { describe, expect, test } from "vitest";
import { MESSAGE_SAMPLES } from "../../../fixtures/message-samples";
import { namesIn, onlyRun, toRuns } from "../../../fixtures/read";
import { CHAT, LANGCHAIN } from "../../../fixtures/story";

const STORY = "llm weather weather llm";
const sample = (name) => structuredClone(MESSAGE_SAMPLES[name].documents);

describe("message lists", () => {
  test.each([
    ["a message a line", CHAT, 1],
    ["a list a line", [CHAT, CHAT], 2],
    ["a list of lists", [[CHAT, CHAT, CHAT]], 3],
    ["a list of objects", [[{ messages: CHAT }, { messages: JSON.stringify(CHAT) }]], 2],
    [
      "a request with its reply",
      [{ messages: CHAT.slice(0, -1), choices: [{ message: CHAT.at(-1) }] }],
      1,
    ],
    ["a history with a copy of its last reply", [{ messages: CHAT, response: CHAT.at(-1) }], 1],
    [
      "a request with Anthropic's reply",
      [{ messages: CHAT.slice(0, -1), response: CHAT.at(-1) }],
      1,
    ],
    ["LangChain's stored form", [LANGCHAIN.map(({ type, ...data }) => ({ type, data }))], 1],
    ["a graph's state", [{ values: { messages: LANGCHAIN } }], 1],
    ["ADK's bare events", [sample("adk-session")[0].events], 1],
  ])("%s", async (_, documents, count) => {
    expect((await toRuns(documents)).map(namesIn)).toEqual(Array(count).fill(STORY));
  });

  test("the object around a list labels its run", async () => {
    const run = await onlyRun([
      { id: "r1", task_id: 3, success: false, model: "m", messages: CHAT },
    ]);
    expect(run).toMatchObject({
      runId: "r1",
      taskId: "3",
      success: false,
      metadata: { model: "m" },
    });
  });

  test("calls that share an id, or have none, get their own results", async () => {
    const call = (name) => ({ id: "0", function: { name, arguments: {} } });
    const run = await onlyRun([
      [
        { role: "assistant", tool_calls: [call("unanswered")] },
        { role: "assistant", tool_calls: [call("a"), call("b")] },
        ...["of a", "of b"].map((content) => ({ role: "tool", tool_call_id: "0", content })),
        { role: "assistant", function_call: { name: "c", arguments: "" } },
        { role: "function", name: "c", content: "of c" },
      ],
    ]);
    expect(run.events.filter(({ kind }) => kind === "tool").map(({ result }) => result)).toEqual([
      undefined,
      "of a",
      "of b",
      "of c",
    ]);
  });

  test("tools that the provider runs are calls", async () => {
    const responses = {
      object: "response",
      output: [{ type: "web_search_call", id: "w", status: "failed", action: { query: "q" } }],
    };
    const anthropic = [
      {
        role: "assistant",
        content: [
          { type: "server_tool_use", id: "w", name: "web_search", input: { query: "q" } },
          {
            type: "web_search_tool_result",
            tool_use_id: "w",
            content: { type: "web_search_tool_result_error" },
          },
        ],
      },
    ];
    for (const document of [responses, anthropic]) {
      expect((await onlyRun([document])).events[1]).toMatchObject({
        name: "web_search",
        args: { query: "q" },
        error: expect.any(String),
      });
    }
  });

  test("LangChain's malformed call fails, and a call that it lists twice counts once", async () => {
    const message = {
      type: "ai",
      content: [{ type: "tool_use", id: "1", name: "a", input: {} }],
      tool_calls: [{ id: "1", name: "a", args: {} }],
      invalid_tool_calls: [{ id: "2", name: "b", args: "{", error: null }],
      additional_kwargs: {
        tool_calls: ["a", "b"].map((name, at) => ({
          id: `${at + 1}`,
          function: { name, arguments: "{" },
        })),
      },
    };
    const { events, metadata } = await onlyRun([[message]]);
    expect(metadata).toBeUndefined();
    expect(events.map(({ name, error }) => [name, error])).toEqual([
      ["llm", undefined],
      ["a", undefined],
      ["b", "Malformed arguments"],
    ]);
  });

  test("a bad message is named, and skipping it drops its whole run", async () => {
    const documents = [CHAT.with(3, { role: "robot" }), CHAT];
    await expect(toRuns(documents)).rejects.toThrow(
      'index 3: role: expected system, user, assistant or tool, found "robot"',
    );
    expect((await toRuns(documents, { skipInvalid: true })).map(namesIn)).toEqual([STORY]);
  });
});

test.each(
  [
    { eval_set_id: "s", eval_cases: [] },
    { evalSetId: "s", evalCases: [] },
    { eval_id: "c", conversation: [] },
    [{ query: "q", expected_tool_use: [] }],
    [{ query: "q", reference: "r" }],
    [{ name: "c", data: [{ query: "q", expected_tool_use: [] }] }],
  ].map((document) => ({ document })),
)("the eval set $document is refused", async ({ document }) => {
  for (const from of [undefined, "adk-session"])
    await expect(toRuns([document], { from })).rejects.toThrow(
      /expectations.*eea grade TRACES --expected/,
    );
});
