/** A provider's reply, streamed or not, as the one JSON object that it stands for. */
import { decodeJsonText, isObject, type JsonObject, valueAt } from "@eea/core/internal/json";
import { createParser, type EventSourceMessage } from "eventsource-parser";

export type ModelApi = "chat" | "responses" | "messages" | "gemini";

export interface WholeReply {
  reply: JsonObject;
  /** False for a stream that ends before the model had finished. */
  isComplete: boolean;
  /** What the provider said went wrong, which it may do inside a reply with the status 200. */
  error?: unknown;
}

/** The events of a stream, or `undefined` if the body is JSON. */
function readEvents(body: string): EventSourceMessage[] | undefined {
  if (/^\s*[[{]/.test(body)) return undefined;
  const events: EventSourceMessage[] = [];
  // The parser would hold back a last event that no empty line follows.
  createParser({ onEvent: (event) => events.push(event) }).feed(`${body}\n\n`);
  return events;
}

export function readReply(api: ModelApi | undefined, body: string): WholeReply {
  const texts = readEvents(body)?.map(({ data }) => data);
  const parsed = texts ? texts.map(decodeJsonText) : decodeJsonText(body);
  const chunks = objectsIn([parsed].flat());
  const error = chunks
    .map((it) => (it.type === "error" ? it : (it.error ?? valueAt(it.response, "error"))))
    .find((it) => it != null);
  if (api === undefined || !Array.isArray(parsed))
    return { reply: chunks[0] ?? {}, isComplete: isObject(parsed), error };
  return { ...JOINERS[api](chunks, texts?.at(-1) === "[DONE]"), error };
}

const JOINERS: Record<ModelApi, (chunks: JsonObject[], isDone: boolean) => WholeReply> = {
  chat(chunks, isComplete) {
    const message: JsonObject = {};
    const calls: JsonObject[] = [];
    const choices = chunks.flatMap(({ choices }) => objectsIn(choices));
    for (const { delta } of choices.filter(({ index }) => !index)) {
      const { tool_calls, role: _role, ...texts } = isObject(delta) ? delta : ({} as JsonObject);
      append(message, texts);
      for (const piece of objectsIn(tool_calls)) {
        // Some servers give no index, or the same for every call, and then a new id begins a call.
        const known = calls.findLast(({ index }) => index === piece.index);
        const isNew = known === undefined || (piece.id && piece.id !== known.id);
        const call = isNew ? { ...piece, function: {} } : known;
        if (isNew) calls.push(call);
        const { name, ...rest } = isObject(piece.function) ? piece.function : ({} as JsonObject);
        append(call.function as JsonObject, rest);
        (call.function as JsonObject).name ||= name;
      }
    }
    const whole = { ...message, role: "assistant", tool_calls: calls };
    return {
      reply: { ...takeLatest(chunks, "model", "usage"), choices: [{ message: whole }] },
      isComplete,
    };
  },

  responses(chunks) {
    const last = chunks.findLast(({ response }) => isObject(response));
    const reply = { ...(last?.response as JsonObject) };
    if (objectsIn(reply.output).length === 0)
      reply.output = chunks.flatMap((it) =>
        it.type === "response.output_item.done" ? [it.item] : [],
      );
    return { reply, isComplete: /\.(completed|incomplete|failed)$/.test(String(last?.type)) };
  },

  messages(chunks) {
    const started = chunks.find(({ type }) => type === "message_start")?.message;
    const blocks = new Map<unknown, JsonObject>();
    const usage = { ...(valueAt(started, "usage") as JsonObject) };
    for (const { index, content_block: block, delta, usage: counts } of chunks) {
      if (isObject(block)) blocks.set(index, { ...block });
      if (isObject(delta)) append(blocks.get(index) ?? {}, { ...delta, type: undefined });
      for (const [key, count] of Object.entries(counts ?? {})) usage[key] = count ?? usage[key];
    }
    const content = Array.from(blocks.values(), ({ partial_json: json, ...block }) =>
      json ? { ...block, input: decodeJsonText(json) } : block,
    );
    const isComplete = chunks.some(({ type }) => type === "message_stop");
    return { reply: { ...(started as JsonObject), content, usage }, isComplete };
  },

  gemini(chunks) {
    const candidates = chunks.flatMap(({ candidates }) => objectsIn(candidates).slice(0, 1));
    const parts: JsonObject[] = [];
    for (const part of candidates.flatMap((it) => objectsIn(valueAt(it, "content.parts")))) {
      const last = parts.at(-1);
      if (last && "text" in last && "text" in part && last.thought === part.thought)
        append(last, part);
      else parts.push({ ...part });
    }
    const content = { role: "model", parts };
    return {
      reply: { ...takeLatest(chunks, "modelVersion", "usageMetadata"), candidates: [{ content }] },
      isComplete: candidates.some(({ finishReason }) => finishReason),
    };
  },
};

function objectsIn(list: unknown): JsonObject[] {
  return Array.isArray(list) ? list.filter(isObject) : [];
}

/** Adds each text of a delta to the field of the same name. */
function append(whole: JsonObject, delta: JsonObject): void {
  for (const [key, piece] of Object.entries(delta))
    if (typeof piece === "string") whole[key] = `${whole[key] ?? ""}${piece}`;
}

function takeLatest(chunks: readonly JsonObject[], ...keys: string[]): JsonObject {
  return Object.fromEntries(keys.map((key) => [key, chunks.findLast((it) => it[key])?.[key]]));
}
