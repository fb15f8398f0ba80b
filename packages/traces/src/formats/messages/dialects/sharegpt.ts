import { decodeJsonText, isObject, type JsonObject } from "@eea/core/internal/json";
import { readCallsInText } from "../calls-in-text";
import { type Message, messageFrom } from "../message";
import { readMessage } from "../read-message";
import type { Dialect } from "./dialect";

const MODEL = /^(gpt|chatgpt|bing|bard)$/i;
const CALL = /^(function|tool)[_-]call$/;
const RESULT = /^(observation|(function|tool)[_-]response)$/;

/** ShareGPT's turns, `{from, value}`, with the roles that LLaMA-Factory and Hermes add for tools. */
export const shareGpt: Dialect = {
  name: "sharegpt",
  shows: (item) =>
    typeof item.from === "string"
      ? "value" in item
      : typeof item.role === "string" && (CALL.test(item.role) || RESULT.test(item.role)),
  read: (item) => [readTurn(item)],
  marksFailures: false,
};

function readTurn({ from, value, ...fields }: JsonObject): Message {
  const speaker = String(from ?? fields.role);
  const content = value ?? fields.content;
  if (!CALL.test(speaker)) {
    const role = MODEL.test(speaker) ? "assistant" : RESULT.test(speaker) ? "tool" : speaker;
    return readMessage({ ...fields, role, content });
  }
  // The turn is the JSON of one call or a list of them, perhaps after a thought or inside tags.
  const json =
    typeof content === "string" ? content.replace(/^\s*<think>.*?<\/think>\s*/s, "") : content;
  const calls = [decodeJsonText(json)].flat();
  const message = calls.every(isObject)
    ? readMessage({ role: "assistant", tool_calls: calls })
    : readMessage({ role: "assistant", content });
  readCallsInText(message);
  if (message.calls.length > 0) return { ...message, isContinuation: true };
  return messageFrom("assistant", { gaps: [{ kind: "possible_call", name: speaker }] });
}
