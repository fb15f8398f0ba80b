/** Open models write their calls into their text, and a log may keep them there. */
import { decodeJsonText, isObject } from "@eea/core/internal/json";
import { decodePythonDict } from "../../bytes/json/python-literal";
import { addGap, type CallResult, type Content, type RequestedCall } from "./message";
import { readCall } from "./read-call";
import { toResult, toUnmarkedResult } from "./read-result";

/** Other ways to write a call, by the name that a warning gives them. They are not read. */
const OTHER_MARKUP: ReadonlyMap<string, RegExp> = new Map([
  [
    "<tool_call>",
    /<(\w+:)?(tool_calls?|tool_use|function_?calls?|invoke name="[^"<]*")>\s*[<[{\w]/,
  ],
  ["a special token", /\[TOOL_CALLS\]|<[|｜](python_tag|tool[_▁]call|channel\|>\w+ to=)/],
  ["a list of Python calls", /^\s*\[[a-z_][\w .-]*\((\)|\w+ ?=.*\))\]\s*$/is],
  [
    "a tool's XML tag",
    /^<(execute_(command|bash)|read_file|write_to_file|replace_in_file|use_mcp_tool)>$/m,
  ],
  ["a Python object", /\b\w*(ToolCall|ToolUseBlock|FunctionCall|WebSearch|McpCall)\(\s*\w+=['"]/],
  ["Action Input:", /^Action: .+\n+Action Input:/m],
  ["JSON text", /^\s*(\[\s*)?\{\s*"name":\s*"[^"]+",\s*"(arguments|parameters)":/],
  ["JSON blocks", /^\s*[[{].{0,2000}?"(tool_use|tool-call|tool_calls|toolCallId|functionCall)"/s],
]);

/** A field of an object as Python prints it, whose value is text or a constant. */
const PYTHON_FIELD = /(\w+)=('[^'\\]*(?:\\.[^'\\]*)*'|"[^"\\]*(?:\\.[^"\\]*)*"|\w+)/g;
/** Some instrumentation records a call of OpenAI's Responses API as Python prints it. */
const PYTHON_CALL = new RegExp(
  `ResponseFunctionToolCall\\(((?:${PYTHON_FIELD.source}(?:, |(?=\\))))+)\\)`,
  "g",
);

/** Most text has no markup, and these searches are several times faster than one pattern for all. */
function mayHaveMarkup(text: string): boolean {
  return (
    /^\s*[[{]/.test(text) ||
    text.includes("<") ||
    /TOOL_CALLS]|Action Input:|```tool_c|\(\s*\w+=['"]/.test(text)
  );
}

/**
 * Moves the calls in the tags of Hermes and Qwen out of a response's text. This is not for the log of
 * a harness that lists the calls it ran: there, one that stayed in the text never ran.
 */
export function readCallsInText(content: Content): void {
  if (content.calls.length > 0 || !mayHaveMarkup(content.text)) return;
  // What stands in a thought or in code is only talked about. These are at the odd places.
  const pieces = content.text.split(/(^\s*<think>.*?<\/think>|```.*?```|`[^`\n]*`)/s);
  const read = pieces.map((piece, index) => (index % 2 ? piece : takeCalls(piece, content.calls)));
  if (content.calls.length > 0) content.text = read.join("").trim();
  const spoken = read.filter((_, index) => index % 2 === 0).join(" ");
  if (/^```tool_(code|call)$/m.test(content.text))
    addGap(content, { kind: "possible_call", name: "```tool_code" });
  for (const [name, pattern] of OTHER_MARKUP) {
    if (pattern.test(spoken)) addGap(content, { kind: "possible_call", name });
  }
}

/** Gives the text without the calls that it added to the list. */
function takeCalls(text: string, calls: RequestedCall[]): string {
  const tags = /<tool_call>(.*?)(?:<\/tool_call>|$)|(<function=.*?(?:<\/function>|$))/gs;
  const take = (call: RequestedCall | undefined, whole: string): string => {
    if (call) calls.push(call);
    return call ? "" : whole;
  };
  return text
    .replace(tags, (whole, body, bare) => take(callIn((body ?? bare ?? "").trim()), whole))
    .replace(PYTHON_CALL, (whole, fields) => take(pythonCallIn(fields), whole));
}

function pythonCallIn(fields: string): RequestedCall | undefined {
  const call = decodePythonDict(`{${fields.replace(PYTHON_FIELD, "'$1': $2")}}`);
  return isObject(call) && typeof call.name === "string" ? readCall(call) : undefined;
}

/** `{"name", "arguments"}`, or `<function=NAME>` around JSON or `<parameter=KEY>` tags. */
function callIn(body: string): RequestedCall | undefined {
  const value = decodePythonDict(decodeJsonText(body));
  if (isObject(value) && typeof value.name === "string" && value.name !== "") {
    return readCall({ args: value.parameters, ...value });
  }
  const [, name, inside = ""] = /^<function=([^>\s]+)>(.*?)(?:<\/function>|$)/s.exec(body) ?? [];
  if (name === undefined) return undefined;
  const parameters = inside.matchAll(/<parameter=([^>]+)>\n?(.*?)\n?(?:<\/parameter>|$)/gs);
  const json = decodeJsonText(inside.trim());
  const args = isObject(json)
    ? json
    : Object.fromEntries(Array.from(parameters, ([, key, text]) => [key, text]));
  return { name, args };
}

/** The results in a turn that consists of `<tool_response>` tags. */
export function resultsInText(text: unknown): CallResult[] | undefined {
  if (typeof text !== "string" || !/^\s*<tool_response>/.test(text)) return undefined;
  const bodies = text.matchAll(/<tool_response>(.*?)(?:<\/tool_response>|$)/gs);
  return Array.from(bodies, ([, body = ""]) => toUnmarkedResult(body.trim()));
}

const CLINE_RESULT = /\[(\w+)(?: [^\n]{0,2000}?)?\] Result:\n?/;
const CLINE_FAILURE = /^(Command failed with exit code|The tool execution failed|The user denied)/;

/** The results in a turn of Cline, which gives each as user text after a line that names its tool. */
export function clineResultsIn(text: string): CallResult[] | undefined {
  if (!text.startsWith("[") || text.search(CLINE_RESULT) !== 0) return undefined;
  const [, ...pieces] = text.replace(/<environment_details>.*/s, "").split(CLINE_RESULT);
  return pieces.flatMap((name, index) => {
    if (index % 2 === 1) return [];
    const body = pieces[index + 1]?.trim() ?? "";
    return { name, ...(CLINE_FAILURE.test(body) ? toResult(body, true) : toUnmarkedResult(body)) };
  });
}
