// A scripted model on loopback. Like a real one, it doesn't always give the same reply.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

function reply([, question, , result]) {
  const [order] = question.content.match(/\d+/) ?? [];
  const name = /refund/i.test(question.content) ? "refund_order" : "get_status";
  if (!result) {
    const call = { name, arguments: JSON.stringify({ order }) };
    return { tool_calls: [{ id: randomUUID(), type: "function", function: call }] };
  }
  const isVague = name === "get_status" && Math.random() < 0.25;
  return { content: isVague ? "Let me get back to you." : `Order ${order} is ${result.content}.` };
}

/** Returns its base URL. The token counts are invented. */
export async function startModel() {
  const server = createServer(async (request, response) => {
    const { model, messages } = await json(request);
    const message = { role: "assistant", content: null, ...reply(messages) };
    const usage = { prompt_tokens: 500 * messages.length, completion_tokens: 20 };
    response.setHeader("content-type", "application/json");
    response.end(JSON.stringify({ model, choices: [{ index: 0, message }], usage }));
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return `http://127.0.0.1:${server.address().port}/v1`;
}
