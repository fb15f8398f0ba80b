import type { JsonObject } from "@eea/core/internal/json";
import { readLabel } from "@eea/core/internal/record";
import { callsInUnknownFields, unknownContent } from "@eea/core/internal/summary";
import { readTokenUsage } from "@eea/recorder";
import { readObjects } from "../../../bytes/json/fields";
import {
  addGap,
  type CallResult,
  type Message,
  messageFrom,
  setAnswersApart,
  unknownMessage,
} from "../message";
import { readCall } from "../read-call";
import { toResult } from "../read-result";
import { timestampIn } from "../read-time";
import type { Dialect } from "./dialect";

const KNOWN_FIELDS: ReadonlySet<string> = new Set(["parts", "usage"]);

/** Pydantic AI's message history, as `all_messages_json()` writes it. */
export const pydanticAi: Dialect = {
  name: "pydantic-ai",
  shows: (item) => (item.kind === "request" || item.kind === "response") && "parts" in item,
  read: (item) => (item.kind === "request" ? readRequest(item) : [readResponse(item)]),
  marksFailures: true,
};

function readRequest({ parts, instructions }: JsonObject): Message[] {
  const messages = readObjects(parts, "parts", (part) => ({
    ...readRequestPart(part),
    timestamp: timestampIn(part.timestamp),
  }));
  return [messageFrom("system", { text: joinTexts(instructions) }), ...messages];
}

function readRequestPart(part: JsonObject): Message {
  const text = joinTexts(part.content);
  switch (part.part_kind) {
    case "system-prompt":
      return messageFrom("system", { text });
    case "user-prompt":
      return messageFrom("user", { text });
    case "tool-return":
    case "retry-prompt":
      // Without a tool's name, a retry is about the answer.
      return messageFrom("tool", { results: part.tool_name == null ? [] : [readReturn(part)] });
    default:
      return unknownMessage(part);
  }
}

function readResponse(item: JsonObject): Message {
  const message = messageFrom("assistant", {
    model: readLabel(item.model_name, "model_name"),
    usage: readTokenUsage(item.usage),
    timestamp: timestampIn(item.timestamp),
  });
  readObjects(item.parts, "parts", (part) => {
    const kind = String(part.part_kind);
    if (kind === "text") message.text += joinTexts(part.content);
    else if (kind === "builtin-tool-return") message.results.push(readReturn(part));
    else if (kind === "tool-call" || kind === "builtin-tool-call") {
      const { tool_call_id, tool_name: name, args } = part;
      const call = readCall({ tool_call_id, name, args: args ?? {} });
      message.calls.push({ ...call, isHosted: kind !== "tool-call" });
    } else if (!/^(thinking|file|compaction)$/.test(kind)) addGap(message, unknownContent(part));
  });
  for (const gap of callsInUnknownFields(item, KNOWN_FIELDS, message.calls)) addGap(message, gap);
  return setAnswersApart(message);
}

function readReturn(part: JsonObject): CallResult {
  const { part_kind: kind, outcome, content } = part;
  const hasFailed = kind === "retry-prompt" || (outcome ?? "success") !== "success";
  return {
    id: readLabel(part.tool_call_id, "tool_call_id"),
    name: readLabel(part.tool_name, "tool_name"),
    ...toResult(content, hasFailed),
  };
}

/** A prompt may be a list of texts and media. */
function joinTexts(content: unknown): string {
  return [content]
    .flat()
    .filter((it) => typeof it === "string")
    .join("\n");
}
