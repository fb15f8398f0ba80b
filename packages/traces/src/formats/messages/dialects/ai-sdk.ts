import { isObject, type JsonObject, valueAt } from "@eea/core/internal/json";
import { readTokenUsage } from "@eea/recorder";
import { type Message, messageFrom } from "../message";
import { readMessage } from "../read-message";
import { messageIn } from "../read-result";
import { readBody } from "../role-message";
import { splitIntoSteps } from "../ui-parts";
import type { Dialect } from "./dialect";
import { hasBlock } from "./providers";

/** The Vercel AI SDK's UI messages, since version 4, and its model messages. */
export const aiSdk: Dialect = {
  name: "ai-sdk",
  shows: (item) =>
    item.role === "assistant" &&
    (item.toolInvocations != null || hasTypedParts(item) || hasBlock(item, /^tool-call$/)),
  read: readSteps,
  marksFailures: true,
};

/** Mastra's stored messages, whose content is a UI message with a `format`. */
export const mastra: Dialect = {
  name: "mastra",
  shows: ({ role, content }) =>
    (role === "assistant" || role === "signal") &&
    (typeof content === "string"
      ? /^\{\s*"format":\s*\d.*"parts"/s.test(content)
      : isObject(content) && "format" in content && "parts" in content),
  read: readMastraMessage,
  marksFailures: false,
};

function readMastraMessage(item: JsonObject): Message[] {
  // A signal is a person's message to a running agent, or a notice from the application.
  if (item.role === "signal") {
    const role = String(item.type).startsWith("user") ? "user" : "system";
    return [readMessage({ role, content: item.content })];
  }
  const messages = readSteps(item);
  const last = [readBody(item)].flat().at(-1);
  if (valueAt(last, "type") !== "error") return messages;
  return [...messages, messageFrom("system", { error: messageIn(valueAt(last, "error")) })];
}

function hasTypedParts({ parts }: JsonObject): boolean {
  return typeof parts === "string" || typeof valueAt(parts, "0.type") === "string";
}

/** A UI message holds a whole turn: each model response, and the results of its calls. */
function readSteps(item: JsonObject): Message[] {
  const { role, metadata } = item;
  const body = readBody(item);
  const steps = Array.isArray(body) ? splitIntoSteps(body) : [];
  const whole = readMessage(item);
  const messages = steps.length > 1 ? steps.map((content) => readMessage({ role, content })) : [];
  // Calls that are listed beside the parts belong to no one step.
  if (messages.flatMap(({ calls }) => calls).length < whole.calls.length) messages.length = 0;
  for (const message of messages) message.gaps = undefined;
  const last = Object.assign(messages.pop() ?? whole, { gaps: whole.gaps });

  // The SDK's guide to metadata puts the turn's model and usage there.
  const usage = [valueAt(metadata, "totalUsage"), valueAt(metadata, "usage")].find(isObject);
  last.usage = whole.usage ?? readTokenUsage(usage);
  const model =
    whole.model ?? valueAt(metadata, "model") ?? valueAt(item, "content.metadata.modelId");
  return [...messages, last].map((it) => (typeof model === "string" ? { ...it, model } : it));
}
