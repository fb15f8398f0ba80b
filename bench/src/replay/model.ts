import type { LoggedRequest, Reply } from "@eea/tooling/model-server";

const WORDS = Array.from({ length: 60 }, (_, index) => `word${index} `);

/** Says sixty words, and calls a tool until the agent has made as many requests as the user's message asks for. */
export function answer({ body, stream }: LoggedRequest): Reply {
  const messages = body.messages as { content: string }[];
  const isLast = messages.length / 2 >= Number(messages[1]?.content);
  const [id, name] = [`call_${messages.length}`, "tool_0"];
  if (!stream) return { text: WORDS.join(""), toolCalls: isLast ? [] : [{ id, name }] };

  // A provider sends an event for each token, which is far more than the scripted server does.
  const call = { index: 0, id, type: "function", function: { name, arguments: "{}" } };
  const deltas = [
    { role: "assistant" },
    ...WORDS.map((content) => ({ content })),
    ...(isLast ? [] : [{ tool_calls: [call] }]),
  ];
  const events = [
    ...deltas.map((delta) => ({ choices: [{ index: 0, delta }] })),
    { choices: [{ index: 0, delta: {}, finish_reason: isLast ? "stop" : "tool_calls" }] },
    { choices: [], usage: { prompt_tokens: 100, completion_tokens: 20 } },
  ].map((event) =>
    JSON.stringify({ id, object: "chat.completion.chunk", model: "gpt-4o", ...event }),
  );
  return {
    status: 200,
    headers: { "content-type": "text/event-stream" },
    body: [...events, "[DONE]"].map((data) => `data: ${data}\n\n`).join(""),
  };
}
