// Asks a model once, through the official client of the task's API. As a script, it is a worker.
import { createInterface } from "node:readline";
import Anthropic from "@anthropic-ai/sdk";
import OpenAI from "openai";

const model = "tiny";
const messages = [{ role: "user", content: "Say something." }];

const APIS = {
  async chat(isStreamed) {
    const { completions } = new OpenAI().chat;
    const request = { model, messages, max_tokens: 16 };
    const { choices } = await (isStreamed
      ? completions
          .stream({ ...request, stream_options: { include_usage: true } })
          .finalChatCompletion()
      : completions.create(request));
    return choices[0].message.content ?? "";
  },

  async responses(isStreamed) {
    const request = { model, input: messages, max_output_tokens: 16, stream: isStreamed };
    const reply = await new OpenAI().responses.create(request);
    if (!isStreamed) return reply.output_text;
    let text = "";
    for await (const { type, delta } of reply)
      if (type === "response.output_text.delta") text += delta;
    return text;
  },

  async messages(isStreamed) {
    const client = new Anthropic().messages;
    const request = { model, messages, max_tokens: 16 };
    const { content } = await (isStreamed
      ? client.stream(request).finalMessage()
      : client.create(request));
    return content.map(({ text }) => text).join("");
  },
};

export async function agent({ input: { api, isStreamed } }) {
  return APIS[api](isStreamed).then(
    (text) => ({ text }),
    ({ status, error }) => ({ status, error }),
  );
}

if (process.argv[2] === "--worker") {
  for await (const line of createInterface(process.stdin)) {
    const turn = JSON.parse(line);
    console.log(JSON.stringify({ request_id: turn.request_id, output: await agent(turn) }));
  }
}
