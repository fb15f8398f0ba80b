/**
 * Frameworks and hand-written tracers mark a tool's span in ways of their own. Such a span is too
 * uncertain to be counted, but it shows when a call is missing.
 */
import type { JsonObject } from "@eea/core/internal/json";
import { remembered } from "@eea/core/internal/text";
import { first, type SpanEvent } from "./attributes";

/** As LiveKit's `lk.function_tool.name`, or Spring AI's `spring.ai.tool.definition.name`. */
const NAME_KEY = /^\D*tool([._:]?call|[._:]definition)?[._:]?name$/i;
/** As Laminar's `lmnr.span.type`, or Genkit's `genkit:metadata:subtype`. */
const KIND_KEY = /((span|observation|ai|metadata|sentry)[._:]|^)(kind|type|subtype|op)$/i;
/** A word for a tool call, alone or at one end of a name: `call_tool`, `tool.search`, `search.tool`. */
const TOOL_WORD =
  /^(?:(?:function|call|run|invoke|execute|use|mcp)[._ ])?tool(?:[._ ]?(?:call|use|execution))?(?:$|[.: ]+)|\.(?:execute_)?tool(?:[._]?call)?$/i;
const CALL_EVENT = /(^|[._ ])tool[._ ]?(call|called|use|invoked)([._ ]start(ed)?)?$/i;

const classifyKey = remembered((key) =>
  NAME_KEY.test(key) ? "name" : KIND_KEY.test(key) && "kind",
);

/**
 * The name of the tool that a span may have run. It is empty if the span gives none.
 *
 * @param isUnknown Whether no convention says what the span is, so that its name may.
 */
export function callHintIn(
  name: string,
  attributes: JsonObject,
  isUnknown = false,
): string | undefined {
  let isTool = isUnknown && TOOL_WORD.test(name) && !/\blist\b/i.test(name);
  for (const key in attributes) {
    const value = attributes[key];
    if (typeof value !== "string") continue;
    const meaning = classifyKey(key);
    if (meaning === "name") return value;
    isTool ||= meaning === "kind" && TOOL_WORD.test(value);
  }
  return isTool ? name.replace(TOOL_WORD, "").replace(/^'(.*)'$/, "$1") : undefined;
}

/** The same for each event that notes a call. */
export function callHintsIn(events: readonly SpanEvent[]): string[] {
  return events
    .filter(({ name }) => CALL_EVENT.test(String(name)))
    .map(({ attributes }) => first(attributes, "name", "tool") ?? callHintIn("", attributes))
    .map((name) => (typeof name === "string" ? name : ""));
}
