import type { Usage } from "@eea/core";

/** A call that a model asked for. */
export interface RequestedCall {
  id?: string;
  name: string;
  args?: unknown;
  /** Set when the call was refused before it ran, as for malformed arguments. */
  error?: string;
}

/** What came back from a call. Some dialects name the tool instead of giving the call's id. */
export interface CallResult {
  id?: string;
  name?: string;
  result?: unknown;
  error?: string;
}

export interface Content {
  /** Without the model's thoughts. */
  text: string;
  calls: RequestedCall[];
  results: CallResult[];
}

/** One message of a conversation, in whichever dialect it was written. */
export interface Message extends Content {
  role: "system" | "user" | "assistant" | "tool";
  /** Messages with the same id are parts of one model response. */
  responseId?: string;
  /** Whether it belongs to the response that directly precedes it, if one does. */
  isContinuation?: boolean;
  model?: string;
  usage?: Usage;
  agent?: string;
  timestamp?: string;
  /** Why the model request failed. */
  error?: string;
}

export function messageFrom(role: Message["role"], parts?: Partial<Message>): Message {
  return { role, text: "", calls: [], results: [], ...parts };
}

/** Whether this is the made-up tool through which LangChain or Pydantic AI gets a structured answer. */
export function isStructuredAnswer({ name }: RequestedCall): boolean {
  return /^(extract-\d+|final_result(_\w+)?)$/.test(name);
}
