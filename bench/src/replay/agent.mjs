// An agent on plain `fetch`, whose requests are about as large as tau-bench's. As a script, it is a worker.
import { createHash } from "node:crypto";
import { createInterface } from "node:readline";

/** Text that is the same for the same name, and that doesn't compress to nothing. */
function invent(name, length) {
  return createHash("shake256", { outputLength: length / 2 })
    .update(name)
    .digest("hex");
}

const tools = Array.from({ length: 14 }, (_, index) => ({
  type: "function",
  function: { name: `tool_${index}`, description: invent(`tool ${index}`, 600), parameters: {} },
}));

function readStream(text) {
  const deltas = Array.from(text.matchAll(/^data: (\{.*)/gm), ([, data]) => JSON.parse(data)).map(
    ({ choices }) => choices[0]?.delta ?? {},
  );
  return {
    role: "assistant",
    content: deltas.map(({ content }) => content ?? "").join(""),
    tool_calls: deltas.find(({ tool_calls }) => tool_calls)?.tool_calls,
  };
}

export async function agent({ id, input }, { trial }) {
  const messages = [
    { role: "system", content: invent(`${id} ${trial}`, 6000) },
    { role: "user", content: String(input.requests) },
  ];
  for (;;) {
    const response = await fetch(`${process.env.OPENAI_BASE_URL}/chat/completions`, {
      method: "POST",
      body: JSON.stringify({ model: "gpt-4o", messages, tools, stream: input.stream }),
    });
    const text = await response.text();
    const message = input.stream ? readStream(text) : JSON.parse(text).choices[0].message;
    if (!message.tool_calls) return "done";
    const content = invent(`${id} ${trial} ${messages.length}`, 700);
    messages.push(message, { role: "tool", tool_call_id: message.tool_calls[0].id, content });
  }
}

if (process.argv[2] === "--worker") {
  for await (const line of createInterface(process.stdin)) {
    const turn = JSON.parse(line);
    console.log(JSON.stringify({ request_id: turn.request_id, output: await agent(turn, turn) }));
  }
}
