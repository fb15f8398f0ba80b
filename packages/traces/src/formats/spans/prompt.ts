/** What a run needs of the conversation that went into a request or a step. */
import { decodeJsonText, isObject, type JsonObject } from "@eea/core/internal/json";
import type { CallResult, Message } from "../messages/message";
import { readRole } from "../messages/role-message";
import { callsOfTurn, isFromUser, type ListedCalls } from "./listed-calls";
import { conversationIn, messagesOrUnknown } from "./payload";
import { withHiddenFailure } from "./tool-payload";

export interface Prompt {
  readonly systemPrompt?: string;
  /** The user's last message. The rest is earlier turns. */
  readonly question?: string;
  readonly hasResponse: boolean;
  /** The results since the last response. */
  readonly results: readonly CallResult[];
  readonly listed: ListedCalls;
  readonly last: Message;
}

/** How many conversations may take turns in the input and still be recognized. */
const REMEMBERED = 16;
/** The latest prompts that were lists of messages as JSON text, without the closing bracket. */
const recent: { start: string; prompt: Prompt }[] = [];

/**
 * Each prompt repeats the one before it, so of a text that extends a recent one, only the rest is
 * parsed. The result is the same either way.
 *
 * @returns The payload's value, decoded, if it holds no messages.
 */
export function promptIn(payload: unknown): { prompt?: Prompt; value?: unknown } {
  const text = typeof payload === "string" && payload.endsWith("]") ? payload : undefined;
  const extended = text && extendRecent(text);
  if (extended) return { prompt: extended };

  const value = decodeJsonText(payload);
  const isPlain = hasRoles(value);
  const prompt = readOn(undefined, isPlain ? readEach(value) : conversationIn(value));
  if (prompt && text && isPlain) {
    if (recent.unshift({ start: text.slice(0, -1), prompt }) > REMEMBERED) recent.pop();
  }
  return prompt ? { prompt } : { value };
}

function extendRecent(text: string): Prompt | undefined {
  // Comparing a slice is several times as fast as `startsWith`.
  const known = recent.find(
    ({ start }) => text[start.length] === "," && text.slice(0, start.length) === start,
  );
  const rest = known && decodeJsonText(`[${text.slice(known.start.length + 1)}`);
  if (!known || !hasRoles(rest)) return undefined;
  known.start = text.slice(0, -1);
  known.prompt = readOn(known.prompt, readEach(rest)) as Prompt;
  return known.prompt;
}

/** Whether a value is a list of messages, each of which can be read without the others. */
function hasRoles(list: unknown): list is JsonObject[] {
  return Array.isArray(list) && list.length > 0 && list.every((it) => isObject(it) && readRole(it));
}

function readEach(list: readonly JsonObject[]): Message[] {
  const messages: Message[] = [];
  for (const item of list) for (const message of messagesOrUnknown(item)) messages.push(message);
  return messages;
}

function readOn(before: Prompt | undefined, messages: readonly Message[]): Prompt | undefined {
  const [first, last] = [messages[0], messages.at(-1)];
  if (first === undefined || last === undefined) return before;
  const lastResponse = messages.findLastIndex(({ role }) => role === "assistant");
  const results = lastResponse === -1 ? [...(before?.results ?? [])] : [];
  for (const message of messages.slice(lastResponse + 1))
    for (const result of message.results) results.push(withHiddenFailure(result));
  return {
    systemPrompt: before ? before.systemPrompt : first.role === "system" ? first.text : undefined,
    question: messages.findLast((it) => isFromUser(it) && it.text !== "")?.text ?? before?.question,
    hasResponse: lastResponse !== -1 || before?.hasResponse === true,
    results,
    listed: callsOfTurn(messages, before),
    last,
  };
}
