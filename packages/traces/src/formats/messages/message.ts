import type { Usage } from "@eea/core";
import { jsonEqual } from "@eea/core/internal/json";
import { type Gap, unknownContent } from "@eea/core/internal/summary";

/** A call that a model asked for. */
export interface RequestedCall {
  id?: string;
  name: string;
  args?: unknown;
  /** Set when the call was refused before it ran, as for malformed arguments. */
  error?: string;
  /** Whether the provider ran it within the response, so that the response can be an answer too. */
  isHosted?: boolean;
}

/** What came back from a call. Some dialects name the tool instead of giving the call's id. */
export interface CallResult {
  id?: string;
  name?: string;
  result?: unknown;
  error?: string;
  durationMs?: number;
  /** Whether its form has no place to mark a failure, so that one would look like any result. */
  hidesFailure?: boolean;
}

export interface Content {
  /** Without the model's thoughts. */
  text: string;
  thinking?: string;
  calls: RequestedCall[];
  results: CallResult[];
  /** What was not understood. */
  gaps?: Gap[];
}

/** One message of a conversation, in whichever dialect it was written. */
export interface Message extends Content {
  role: "system" | "user" | "assistant" | "tool";
  /** Messages with the same id are parts of one model response. */
  responseId?: string;
  /** Whether it belongs to the response that directly precedes it, if one does. */
  isContinuation?: boolean;
  /** Whether it is a sub-agent's, whose prompt and report are not the run's input and output. */
  isNested?: boolean;
  /** The id of the call that started its sub-agent. */
  parentCallId?: string;
  /** Whether it was copied from the session that this one was forked from, and counts there. */
  isInherited?: boolean;
  /** Whether its calls are recorded without the model response that made them, if one did. */
  hasOnlyCalls?: boolean;
  /** Calls of a framework's made-up tool, whose arguments are the answer. */
  answers?: RequestedCall[];
  model?: string;
  usage?: Usage;
  cost?: number;
  agent?: string;
  timestamp?: string;
  /** Why the model request failed. On a system message: why the turn was stopped. */
  error?: string;
}

/** A sub-agent's calls are its parent's too, so a run whose log doesn't hold them lacks calls. */
export const SUBAGENT_ELSEWHERE: Gap = {
  kind: "possible_call",
  name: "a sub-agent in another file",
};

export function messageFrom(role: Message["role"], parts?: Partial<Message>): Message {
  return { role, text: "", calls: [], results: [], ...parts };
}

/** A message that stands for an item or line of an unknown type. */
export function unknownMessage(value: unknown): Message {
  return messageFrom("system", { gaps: [unknownContent(value)] });
}

export function addGap(content: Content, gap: Gap): void {
  content.gaps ??= [];
  content.gaps.push(gap);
}

/** Some providers give every call an id such as "0" or "call_0". */
export function hasUniqueId({ id = "" }: RequestedCall): boolean {
  return id.length >= 8;
}

/**
 * Whether a call ran as another tool than the model asked for, as middleware can arrange. A prefix,
 * a display name or the name of a tool's class is no other tool.
 */
export function isOtherTool(requested: string, ran: string | undefined): boolean {
  if (ran === undefined || ran === requested || !/^[a-z][\w-]*$/.test(ran)) return false;
  if (/^(unknown|span|function|hand-?off|transfer_to_.*|(\w+_)?tool(_?call)?)$/i.test(ran))
    return false;
  return !endsInName(requested, ran) && !endsInName(ran, requested);
}

/** Whether a tool's name is another, with or without a prefix, however its words are joined. */
export function endsInName(name = "", ending = ""): boolean {
  const plain = (text: string): string => text.toLowerCase().replace(/[^a-z\d]/g, "");
  return plain(ending) !== "" && plain(name).endsWith(plain(ending));
}

/** Whether two records have the same id, name and arguments. */
export function isSameRequest(a: RequestedCall, b: RequestedCall): boolean {
  return a.id !== undefined && a.id === b.id && a.name === b.name && jsonEqual(a.args, b.args);
}

/** The calls of one response, less those that it lists a second time. */
export function withoutRepeats(calls: RequestedCall[]): RequestedCall[] {
  if (calls.length < 2) return calls;
  const byId = new Map<string | undefined, RequestedCall>();
  return calls.filter((call) => {
    const earlier = byId.get(call.id);
    if (hasUniqueId(call)) byId.set(call.id, call);
    return earlier === undefined || !isSameRequest(earlier, call);
  });
}

/** Whether this is the made-up tool through which a framework gets a structured answer. */
export function isStructuredAnswer({ name }: Pick<RequestedCall, "name">): boolean {
  return /^(extract-\d+|final_result(_\w+)?|set_model_response|StructuredOutput)$/.test(name);
}

/** Moves the calls of such a tool to `answers`. Only for the formats of frameworks that have one. */
export function setAnswersApart(message: Message): Message {
  if (message.calls.some(isStructuredAnswer)) {
    message.answers = message.calls.filter(isStructuredAnswer);
    message.calls = message.calls.filter((call) => !isStructuredAnswer(call));
  }
  return message;
}

/** Two stretches of thinking as paragraphs. A provider may send an empty one, or the same one again. */
export function joinThoughts(earlier: string | undefined, later: string): string | undefined {
  return later === "" || later === earlier ? earlier : earlier ? `${earlier}\n\n${later}` : later;
}
