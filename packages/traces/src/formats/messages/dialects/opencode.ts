import { isObject, type JsonObject, valueAt } from "@eea/core/internal/json";
import { invalidField, readAmount, readError, readLabel } from "@eea/core/internal/record";
import { callsInUnknownFields, unknownContent } from "@eea/core/internal/summary";
import { readTokenUsage } from "@eea/recorder";
import { readObjects, requireObject } from "../../../bytes/json/fields";
import { addGap, type CallResult, type Message, messageFrom, setAnswersApart } from "../message";
import { readCall } from "../read-call";
import { isFailingExit, toResult } from "../read-result";
import { timestampIn } from "../read-time";
import type { Dialect } from "./dialect";

/** Parts that are no call. A `subtask` is the person's request, which a `task` call then runs. */
const OTHER_PART = /^(reasoning|file|snapshot|patch|agent|retry|compaction|subtask)$/;
const KNOWN_FIELDS: ReadonlySet<string> = new Set(["parts", "part"]);

/** OpenCode's messages, `{info, parts}`, and the lines of `opencode run --format json`, a part each. */
export const opencode: Dialect = {
  name: "opencode",
  shows: (item) =>
    (isObject(item.info) && "role" in item.info && "parts" in item) ||
    ("sessionID" in item && (isObject(item.part) || item.type === "error")),
  read(item, wrapper) {
    if (!isObject(item.info)) return [readLine(item)];
    const { info } = item;
    const messages = readMessages(info, item.parts);
    const calls = messages.flatMap((it) => [...it.calls, ...(it.answers ?? [])]);
    const gaps = callsInUnknownFields(item, KNOWN_FIELDS, calls);
    // A fork copies its parent's messages with their times, which are before its own start.
    const isInherited =
      Number(valueAt(info, "time.created")) < Number(valueAt(wrapper, "info.time.created"));
    return [...messages, messageFrom("system", { gaps })].map((it) => ({ ...it, isInherited }));
  },
  marksFailures: true,
  isSession: true,
};

function readLine({ part, error, timestamp }: JsonObject): Message {
  if (!isObject(part)) return messageFrom("system", { error: describeError(error) ?? "failed" });
  const responseId = readLabel(part.messageID, "part.messageID");
  const message = messageFrom("assistant", { responseId, timestamp: timestampIn(timestamp) });
  addPart(message, part);
  return setAnswersApart(message);
}

/** In older versions, one message has all the steps of a turn. */
function readMessages(info: JsonObject, parts: unknown): Message[] {
  const { role, time } = info;
  if (role !== "user" && role !== "assistant") {
    throw invalidField("info.role", "user or assistant", role);
  }
  const begin = (): Message =>
    messageFrom(role, {
      model: readLabel(info.modelID, "info.modelID"),
      timestamp: timestampIn(valueAt(time, "completed") ?? valueAt(time, "created")),
    });
  let message = begin();
  const messages = [message];
  let steps = 0;
  readObjects(parts, "parts", (part) => {
    if (part.type === "step-start" && steps++ > 0) {
      message = begin();
      messages.push(message);
    }
    addPart(message, part);
  });
  if (messages.every(({ usage }) => usage === undefined)) addSpending(message, info);
  message.error = describeError(info.error);
  // The model's summary of a long session is no answer.
  message.isNested = role === "assistant" && info.summary === true;
  return messages.map(setAnswersApart);
}

function addPart(message: Message, part: JsonObject): void {
  const { type, text } = part;
  if (type === "text") {
    if (!part.synthetic && typeof text === "string") message.text += text;
  } else if (type === "step-finish") addSpending(message, part);
  else if (type === "tool") {
    const state = requireObject(part.state, "state");
    // OpenCode hands a call that it can't parse to a tool named `invalid`.
    const refusal = part.tool === "invalid" ? requireObject(state.input, "state.input") : undefined;
    const name = refusal?.tool ?? part.tool;
    const call = readCall({ id: part.callID, name, args: refusal ? undefined : state.input });
    const outcome = refusal ? toResult(refusal.error, true) : outcomeIn(state);
    message.calls.push(call);
    if (outcome) message.results.push({ id: call.id, ...outcome });
  } else if (type !== "step-start" && !OTHER_PART.test(String(type))) {
    addGap(message, unknownContent(part));
  }
}

function addSpending(message: Message, { tokens, cost }: JsonObject): void {
  message.usage = readTokenUsage(tokens);
  message.cost = readAmount(cost, "cost");
}

function outcomeIn({ status, output, error, metadata, time }: JsonObject): CallResult | undefined {
  if (status !== "completed" && status !== "error") return undefined;
  const hasFailed = status === "error" || isFailingExit(valueAt(metadata, "exit"));
  const durationMs = Number(valueAt(time, "end")) - Number(valueAt(time, "start"));
  return { ...toResult(error ?? output, hasFailed), durationMs };
}

function describeError(error: unknown): string | undefined {
  return readError(valueAt(error, "data.message") ?? valueAt(error, "name") ?? error);
}
