import { isObject, type JsonObject, valueAt } from "../json/json";
import { decodeJsonText } from "../json/parse-json";
import { normalizeName } from "../text/normalize-name";
import { REPLY } from "./events";
import { invalidField, readAmount, readError, readLabel, readNumber, readUsage } from "./fields";
import { hasUsageDetails, type Leftovers, leftOver, metadataWith } from "./leftovers";
import type { AgentEvent } from "./types";

const OPEN_BRACE = 0x7b;

/** Reads one event. A bare name is short for an event of the kind `action`. */
export function parseEvent(item: unknown): AgentEvent {
  if (typeof item === "string" && item !== "" && item.charCodeAt(0) !== OPEN_BRACE) {
    return { kind: "action", name: normalizeName(item) };
  }
  const record = decodeJsonText(item);
  return isObject(record) ? parseFields(record) : { kind: "action", name: readName(record, "") };
}

function parseFields(record: JsonObject): AgentEvent {
  const kindKey = record.kind != null ? "kind" : "type";
  const nameKey = record.name != null ? "name" : otherNameKey(record);
  // V8 makes room for four fields in an empty object, and for no more in one that is filled.
  const event = {} as AgentEvent;
  event.kind = readKind(record.kind ?? record.type, kindKey);
  event.name = readName(record.name ?? record[nameKey], nameKey);
  let leftovers: Leftovers | undefined;
  for (const key in record) {
    const value = record[key];
    if (key === kindKey || key === nameKey || key === "metadata" || value == null) continue;
    if (!readField(event, key, value)) leftovers = leftOver(leftovers, key, value);
  }
  if (event.kind === "tool" && event.error === undefined) {
    const isFlagged = leftovers !== undefined && (record.isError ?? record.is_error) === true;
    const error = mcpErrorIn(event.result) ?? (isFlagged ? "failed" : undefined);
    if (error !== undefined) event.error = error;
  }
  if (leftovers === undefined && record.metadata === undefined) return event;
  const metadata = metadataWith(record.metadata, leftovers);
  if (metadata) event.metadata = metadata;
  return event;
}

/**
 * Sets one field. Gives false if the value, or a part of it, still needs a place in `metadata`. Each
 * field has a statement of its own, because a store by a variable key is several times slower.
 */
function readField(event: AgentEvent, key: string, value: unknown): boolean {
  switch (key) {
    case "args":
    case "arguments":
    case "parameters":
      if (event.args !== undefined) return false;
      event.args = decodeJsonText(value);
      return true;
    case "result":
      event.result = value;
      return true;
    case "reply":
      if ((event.kind !== "llm" && event.kind !== REPLY) || typeof value !== "string") return false;
      event.reply = value;
      return true;
    case "thinking":
      if (event.kind !== "llm" || typeof value !== "string") return false;
      event.thinking = value;
      return true;
    case "parent_event":
    case "parentEvent":
      if (!Number.isInteger(value) || (value as number) < 0) return false;
      event.parentEvent = value as number;
      return true;
    case "error": {
      const error = readError(value);
      if (error !== undefined) event.error = error;
      return true;
    }
    case "timestamp": {
      const timestamp = readTimestamp(value);
      if (timestamp !== undefined) event.timestamp = timestamp;
      return true;
    }
    case "duration_ms":
    case "durationMs": {
      const duration = readAmount(value, key);
      if (duration !== undefined) event.durationMs = duration;
      return true;
    }
    case "agent":
    case "model": {
      const label = readLabel(value, key);
      if (label !== undefined) event[key] = label;
      return true;
    }
    case "usage": {
      const usage = readUsage(value, key);
      if (usage !== undefined) event.usage = usage;
      return !hasUsageDetails(value);
    }
    default:
      return false;
  }
}

/** An MCP tool reports its failure in a result, which a record may hold as it came. */
function mcpErrorIn(result: unknown): string | undefined {
  if (!isObject(result) || result.isError !== true || !Array.isArray(result.content))
    return undefined;
  return readError(valueAt(result, "content.0.text")) ?? "failed";
}

function otherNameKey(record: JsonObject): string {
  if (record.action != null) return "action";
  return record.tool != null ? "tool" : "name";
}

function readName(value: unknown, field: string): string {
  const name = typeof value === "object" ? undefined : readLabel(value, field);
  if (name === undefined) throw invalidField(field, field ? "a name" : "a name or an event", value);
  return name;
}

function readKind(value: unknown, field: string): string {
  if (value === "tool" || value === "llm" || value === "action") return value;
  if (value == null) return "action";
  if (typeof value !== "string") throw invalidField(field, 'a kind such as "tool"', value);
  return value.trim().toLowerCase() || "action";
}

function readTimestamp(value: unknown): string | number | undefined {
  if (value instanceof Date) return value.toJSON() ?? undefined;
  return typeof value === "string" ? value || undefined : readNumber(value, "timestamp");
}
