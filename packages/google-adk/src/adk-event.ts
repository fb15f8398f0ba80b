/** Reads an ADK event, in JavaScript's spelling or Python's. */
import type { Usage } from "@eea/core";
import { isObject } from "@eea/core/internal/json";
import { toMilliseconds } from "@eea/core/internal/summary";
import { readTokenUsage } from "@eea/recorder";
import { type EventContent, readParts } from "./adk-parts";
import { field, label } from "./field";

export interface AdkEvent extends EventContent {
  id: unknown;
  invocationId: string | undefined;
  author: string | undefined;
  /** Tells apart the copies of an agent that run side by side. */
  branch: string | undefined;
  /** Whether it is a summary of earlier events, which a compactor wrote for the model. */
  isSummary: boolean;
  /** Whether its results go to no model, so that the run may end with them. */
  skipsModel: boolean;
  /** Milliseconds since 1970. */
  time: number | undefined;
  /** Whether it holds words or calls of a model, as opposed to a user's or ADK's own. */
  hasModelContent: boolean;
  /** Whether a workflow's node made it without a model: the node's output, question or error. */
  isFromNode: boolean;
  /** The calls that wait for a person's approval or credentials. */
  pausedIds: string[];
  longRunningIds: unknown[];
  /** Absent unless the response was streamed. */
  partial: boolean | undefined;
  finishReason: string | undefined;
  errorCode: string | undefined;
  errorMessage: string | undefined;
  model: string | undefined;
  /** Whether it has usage metadata, which in a stream may be without counts. */
  isMetered: boolean;
  usage: Usage | undefined;
}

/** A model's response has at least one of these. A workflow node's own event has none. */
const MODEL_KEYS = ["usageMetadata", "finishReason", "modelVersion", "partial"];

export function readAdkEvent(event: object): AdkEvent {
  const content = field(event, "content");
  const parts = readParts(field(content, "parts"));
  const author = label(event, "author");
  const partial = field(event, "partial") ?? field(field(event, "options"), "partial");
  const usage = field(event, "usageMetadata");
  const actions = field(event, "actions");
  const longRunningIds = field(event, "longRunningToolIds");
  return Object.assign(parts, {
    id: field(event, "id"),
    invocationId: label(event, "invocationId"),
    author,
    branch: label(event, "branch"),
    isSummary: field(event, "isCompacted") === true || isObject(field(actions, "compaction")),
    skipsModel: field(actions, "skipSummarization") === true,
    time: toMilliseconds(field(event, "timestamp")),
    hasModelContent: parts.hasContent && author !== "user" && field(content, "role") !== "user",
    isFromNode: author !== "user" && isFromNode(event, parts.calls),
    pausedIds: ["requestedToolConfirmations", "requestedAuthConfigs"].flatMap((key) =>
      Object.keys(field(actions, key) ?? {}),
    ),
    longRunningIds: Array.isArray(longRunningIds) ? longRunningIds : [],
    partial: typeof partial === "boolean" ? partial : undefined,
    finishReason: label(event, "finishReason"),
    errorCode: label(event, "errorCode"),
    errorMessage: label(event, "errorMessage"),
    model: label(event, "modelVersion"),
    isMetered: isObject(usage),
    usage: readTokenUsage(isObject(usage) ? usage : undefined),
  });
}

function isFromNode(event: object, calls: EventContent["calls"]): boolean {
  if (field(event, "isNodeError") === true) return true;
  // Python gives every event a `node_info`, with an empty path outside a workflow.
  const node = field(event, "nodeInfo");
  if (!field(node, "path") || field(node, "messageAsOutput")) return false;
  if (MODEL_KEYS.some((key) => field(event, key) !== undefined)) return false;
  if (calls.length > 0) return calls.every(({ name }) => name === "adk_request_input");
  return field(event, "output") !== undefined;
}
