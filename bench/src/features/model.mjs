// A model that calls a tool until the conversation has as many steps as the user asks for. If asked
// to, it takes a wrong turn halfway, in its first conversation and then in one of three.
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { parentPort } from "node:worker_threads";

const turns = new Map();

function reply(messages) {
  const { steps, mayErr } = JSON.parse(messages[0].content);
  const step = (messages.length + 1) / 2;
  if (step >= steps) return { content: "Finished." };
  const isTurn = mayErr && step === Math.floor(steps / 2);
  const count = turns.get(messages[0].content) ?? 0;
  if (isTurn) turns.set(messages[0].content, count + 1);
  const name = isTurn && count % 3 === 0 ? "delete_file" : "read_file";
  const call = { name, arguments: JSON.stringify({ path: `src/${step}.ts` }) };
  return { content: null, tool_calls: [{ id: `call_${step}`, type: "function", function: call }] };
}

const server = createServer(async (request, response) => {
  const { model, messages } = await json(request);
  const choices = [{ index: 0, message: { role: "assistant", ...reply(messages) } }];
  const usage = { prompt_tokens: 200 * messages.length, completion_tokens: 30 };
  response.setHeader("content-type", "application/json");
  response.end(JSON.stringify({ object: "chat.completion", model, choices, usage }));
}).listen(0, "127.0.0.1", () =>
  parentPort.postMessage(`http://127.0.0.1:${server.address().port}/v1`),
);
