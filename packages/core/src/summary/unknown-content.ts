/** Judges content that no reader knows, so that a call in a new form is never dropped in silence. */
import { isObject, type JsonObject } from "../json/json";
import { decodeJsonText } from "../json/parse-json";
import { remembered } from "../text/remembered";
import type { Gap } from "./gaps";

interface NamedCall {
  id?: string;
  name: string;
}

const CALL_WORD =
  /tool(?!tip)|func|mcp|(?<!re)call(?!back|y|out|er)|command|exec(?!utive)|invo[ck]/i;
const MODEL_CALL = /^(llm|model|chat|ai)[^a-z]?(call|invo[ck][a-z]*)([^a-z]|$)/i;
const RESULT_WORD = /(result|response|output|return|error|end|finish|complete)(s|e?d)?$/i;
const NAME_KEY = /^(name|tool|function|fn|action|op|operation|method|(tool|function)[_.]?name)$/i;
const ARGUMENTS_KEY =
  /^((tool|function|action)[_.]?)?(args|arguments|inputs?|params|parameters|kwargs|payload)$/i;
const ID_KEY = /^(tool[_.]?)?(call|use)?_?id$/i;
/** Keys that list the tools on offer. */
const OFFER_KEY = /^(tools|functions)$|(choice|config|definitions?)$/i;
/** Keys that refer to calls that are elsewhere. */
const REFERENCE_KEY = /(ids?|counts?|names)$/i;
/** How deep inside unknown content a call is looked for. */
const DEPTH = 6;

/** What the name of an unknown type of event or content suggests that it is. */
export function suggestedBy(type: string): "call" | "result" | undefined {
  if (!CALL_WORD.test(type) || MODEL_CALL.test(type)) return undefined;
  return RESULT_WORD.test(type) ? "result" : "call";
}

/** The gap for a block, item or line of an unknown type. */
export function unknownContent(value: unknown): Gap {
  const fields = isObject(value) ? value : {};
  const type = [fields.type, fields.part_kind, fields.kind].find((it) => typeof it === "string");
  const keys = Object.keys(fields).filter((key) => fields[key] != null);
  const name = type ?? `{${keys.slice(0, 3).join(", ")}}`;
  return { kind: mayBeCall(value, DEPTH) ? "possible_call" : "unknown_content", name };
}

function mayBeCall(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null || depth === 0) return false;
  if (isObject(value) && asCall(value)) return true;
  return Object.entries(value).some(([key, member]) => {
    if (member == null || OFFER_KEY.test(key)) {
      return false;
    }
    const isType = typeof member === "string" && /^((sub|part_)?(type|kind)|role)$/.test(key);
    return suggestedBy(isType ? member : key) !== undefined || mayBeCall(member, depth - 1);
  });
}

/** The name and id of an object that has a name and arguments. A tool's definition is no call. */
function asCall(fields: JsonObject): NamedCall | undefined {
  const keys = Object.keys(fields).filter((key) => fields[key] != null);
  const textAt = (pattern: RegExp): string | undefined =>
    keys.flatMap((key) => {
      const value = fields[key];
      return pattern.test(key) && typeof value === "string" ? value : [];
    })[0];
  const name = textAt(NAME_KEY);
  if (name === undefined || !keys.some((key) => ARGUMENTS_KEY.test(key))) return undefined;
  return "description" in fields && "parameters" in fields
    ? undefined
    : { name, id: textAt(ID_KEY) };
}

const classifyKey = remembered((key) => {
  if (OFFER_KEY.test(key)) return "offer";
  return suggestedBy(key) !== undefined && !REFERENCE_KEY.test(key) ? "calls" : "other";
});

/**
 * The gaps for the unknown fields of a message that hold calls other than those that were read.
 * Logs often keep the provider's raw response beside a message, and that repeats its calls.
 */
export function callsInUnknownFields(
  fields: JsonObject,
  known: ReadonlySet<string>,
  calls: readonly NamedCall[],
): Gap[] {
  const gaps: Gap[] = [];
  for (const key in fields) {
    if (fields[key] == null || known.has(key) || classifyKey(key) === "offer") continue;
    const isAboutCalls = classifyKey(key) === "calls";
    const value = isAboutCalls ? decodeJsonText(fields[key]) : fields[key];
    if (typeof value !== "object" || value === null || Object.keys(value).length === 0) continue;
    const found = callsIn(value, DEPTH);
    const isUnread =
      found.length > 0
        ? found.some((call) => !calls.some((read) => isSame(call, read)))
        : isAboutCalls && !mentionsAny(value, calls);
    if (isUnread) gaps.push({ kind: "possible_call", name: key });
  }
  return gaps;
}

function callsIn(value: unknown, depth: number): NamedCall[] {
  if (typeof value !== "object" || value === null || depth === 0) return [];
  const call = isObject(value) ? asCall(value) : undefined;
  if (call) return [call];
  return Object.entries(value).flatMap(([key, member]) =>
    OFFER_KEY.test(key) ? [] : callsIn(member, depth - 1),
  );
}

/** A raw response may give a call the id of its item, so a name that was read is enough. */
function isSame(found: NamedCall, read: NamedCall): boolean {
  return found.name === read.name || (found.id !== undefined && found.id === read.id);
}

function mentionsAny(value: object, calls: readonly NamedCall[]): boolean {
  const text = JSON.stringify(value);
  return calls.some(({ id, name }) => [id, name].some((it) => it && text.includes(`"${it}"`)));
}
