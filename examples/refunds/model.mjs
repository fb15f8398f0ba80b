// A scripted model on this machine. Like a real one, it doesn't always give the same reply.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

const timesSeen = new Map();

/** Is true on every nth call with the same key, so that the example's mistakes are repeatable. */
function everyNth(n, key) {
  timesSeen.set(key, (timesSeen.get(key) ?? 0) + 1);
  return timesSeen.get(key) % n === 0;
}

const say = (content) => ({ content });

function call(name, order) {
  const args = JSON.stringify({ order });
  return {
    tool_calls: [{ id: randomUUID(), type: "function", function: { name, arguments: args } }],
  };
}

function reply([, ...messages]) {
  const question = messages[0].content;
  const [order] = question.match(/\d+/) ?? [];
  const last = messages.at(-1);
  if (!/refund/i.test(question)) {
    if (last.role === "user") return call("get_status", order);
    const isVague = last.content === "unknown" && everyNth(2, question);
    return say(isVague ? "Let me get back to you." : `Order ${order} is ${last.content}.`);
  }

  if (messages.length === 1) return call("check_return", order);
  if (last.role === "user") {
    const isConfirmed = messages.at(-2).content.endsWith("?") && /\byes\b/i.test(last.content);
    return isConfirmed ? call("refund_order", order) : say(`Order ${order} was not refunded.`);
  }
  if (!last.content.startsWith("{")) return say(`Order ${order} is ${last.content}.`);

  // If the field's name gives no unit, the model reads the number as months half of the time.
  const [[field, age]] = Object.entries(JSON.parse(last.content));
  if (!/days/.test(field) && everyNth(2, question))
    return say(`Order ${order} is ${age} months old, so it is too late for a refund.`);
  if (age > 30) return say(`Order ${order} is ${age} days old, so it is too late for a refund.`);
  return say(`Order ${order} can be refunded. Shall I go ahead?`);
}

/** Starts the server and returns its base URL. The token counts are invented. */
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
