/**
 * A prompt, a graph's state and an agent's output list calls that other spans should record. They
 * are never counted from there, since they may be another trace's. They only show that some are missing.
 */
import { suggestedBy } from "@eea/core/internal/summary";
import type { Message } from "../messages/message";

/**
 * How often a conversation calls one tool. A list of every call, in each prompt of a run, would
 * take memory in the square of the run's length.
 */
export interface Listed {
  readonly name: string;
  readonly count: number;
  /** The id of the last call. */
  readonly id?: string;
  /** Whether these are whole messages of an unknown type, which is then the name. */
  readonly isUnknown?: boolean;
}

export type ListedCalls = readonly Listed[];

const NONE: ListedCalls = [];

/**
 * The calls in the last turn of a conversation.
 *
 * @param before What came before these messages.
 */
export function callsOfTurn(
  messages: readonly Message[],
  before?: { listed: ListedCalls; last: Message },
): ListedCalls {
  let listed = before?.listed ?? NONE;
  let previous = before?.last;
  for (const message of messages) {
    if (opensTurn(message, previous)) listed = NONE;
    previous = message;
    if (message.role === "user" || message.role === "tool") continue;
    for (const { name, id } of message.calls) listed = withCall(listed, name, id);
    for (const { kind, name = "" } of message.gaps ?? []) {
      if (kind === "possible_call" && suggestedBy(name) !== "result")
        listed = withCall(listed, name, undefined, message.role === "system");
    }
  }
  return listed;
}

/** An agent without a user is set going again by a system message. */
function opensTurn(message: Message, previous: Message | undefined): boolean {
  const followsAnswer = previous?.role === "assistant" && previous.calls.length === 0;
  return isFromUser(message) || (followsAnswer && message.role === "system" && message.text !== "");
}

function withCall(
  listed: ListedCalls,
  name: string,
  id?: string,
  isUnknown?: boolean,
): ListedCalls {
  const known = listed.find((it) => it.name === name);
  // A streamed call is sometimes stored more than once.
  if (id !== undefined && id === known?.id) return listed;
  const next = { name, count: (known?.count ?? 0) + 1, id, isUnknown: isUnknown || undefined };
  return listed.toSpliced(known ? listed.indexOf(known) : listed.length, known ? 1 : 0, next);
}

/** Anthropic and Gemini give results in the user's role too. */
export function isFromUser({ role, results }: Message): boolean {
  return role === "user" && results.length === 0;
}
