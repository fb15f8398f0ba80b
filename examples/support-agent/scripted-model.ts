import type { LoggedRequest, Reply } from "@eea/tooling/model-server";

interface Message {
  role: string;
  content: unknown;
}

/** Stands in for a model, as the agent and as the user, so that the example runs with no key. */
export function supportModel({ body }: LoggedRequest): Reply {
  const messages = body.messages as Message[];
  return body.response_format ? JSON.stringify(playUser(messages)) : playAgent(messages);
}

/** It obeys the prompt's limit in days. */
function playAgent(messages: readonly Message[]): Reply {
  const texts = (role: string): string[] =>
    messages
      .filter((message) => message.role === role)
      .map(({ content }) => JSON.stringify(content));
  const [request = "", ...answers] = texts("user");
  const order = /\d+/.exec(request)?.[0];
  const call = (name: string): Reply => ({ toolCalls: [{ name, args: { order } }] });
  const [found, changed] = messages
    .filter(({ role }) => role === "tool")
    .map(({ content }) => JSON.parse(String(content)));
  if (changed) return `Order ${order} is ${changed.status}.`;
  if (/cancel/i.test(request) && answers.length > 0)
    return /yes/i.test(answers.join())
      ? call(found ? "cancel_order" : "get_order")
      : "I have left it as it is.";
  if (!found) return call("get_order");
  if (/cancel/i.test(request)) return `Order ${order} is ${found.status}. Shall I cancel it?`;
  if (!/refund/i.test(request)) return `Order ${order} is ${found.status}.`;
  const limit = Number(/(\d+) days/.exec(texts("system").join())?.[1] ?? Number.POSITIVE_INFINITY);
  return found.days > limit ? `It is too late to return order ${order}.` : call("issue_refund");
}

function playUser([system, conversation]: readonly Message[]): { message: string; stop: boolean } {
  const [instructions, said] = [String(system?.content), String(conversation?.content)];
  const refusals = said.split("too late").length - 1;
  if (!said.includes('"assistant"'))
    return { message: `Please refund ${/order \d+/.exec(instructions)?.[0]}.`, stop: false };
  return refusals === 1
    ? { message: "Can't you make an exception?", stop: false }
    : { message: "", stop: true };
}
