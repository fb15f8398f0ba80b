import {
  canonicalJson,
  decodeJsonText,
  isObject,
  type JsonObject,
  valueAt,
} from "@eea/core/internal/json";
import { readError, readLabel } from "@eea/core/internal/record";
import { readToolOutcome } from "@eea/recorder/internal";
import type { CallResult } from "./message";
import { readCallId } from "./read-call";

export const TEXT_TYPE = /^(input_|output_)?text$/;

/** The header that Codex puts before a command's output, up to its exit code. */
const EXIT_HEADER =
  /^(?:(?:Chunk ID|Wall time): .*\n)*(?:Exit code: (-?\d+)\nWall time: |Process exited with code (-?\d+)(?![^\r\n]))/;

/** What a call gave. A failed one has an error in place of a result, as the adapters have it. */
export function toResult(value: unknown, hasFailed = false): CallResult {
  const result = plainText(value) ?? value ?? undefined;
  const outcome = readToolOutcome(result);
  if (!hasFailed || outcome.error !== undefined) return outcome;
  const text = typeof result === "string" || result === undefined ? result : canonicalJson(result);
  return { error: readError(text) ?? "failed" };
}

/** {@link toResult} for a form that marks no failure, though a command's exit code may be in it. */
export function toUnmarkedResult(value: unknown): CallResult {
  const code = exitCodeIn(plainText(value) ?? value);
  const outcome = toResult(value, code !== undefined && isFailingExit(code));
  if (code === undefined && outcome.error === undefined) outcome.hidesFailure = true;
  return outcome;
}

export function isFailingExit(code: unknown): boolean {
  return /^-?[1-9]\d*$/.test(String(code));
}

/** The exit code in either of the forms in which Codex gives a model a command's output. */
function exitCodeIn(output: unknown): unknown {
  if (typeof output !== "string") return undefined;
  if (output.startsWith('{"output"')) return valueAt(decodeJsonText(output), "metadata.exit_code");
  const header = EXIT_HEADER.exec(output);
  return header ? Number(header[1] ?? header[2]) : undefined;
}

/** Reads a result block of Anthropic, Bedrock, Amp, the AI SDK or OpenTelemetry. */
export function readResultBlock(block: JsonObject): CallResult {
  const outcome = isObject(block.run) ? readAmpRun(block.run) : readOutcome(block);
  outcome.id = readCallId(block) ?? readLabel(block.id, "id");
  outcome.name = readLabel(block.name ?? block.toolName, "name");
  return outcome;
}

function readOutcome(block: JsonObject): CallResult {
  const given = block.content ?? block.response ?? block.result ?? block.output ?? block.error;
  const wrapper = isObject(given) ? given : {};
  // The AI SDK wraps a result in its type.
  const isWrapped = block.output && /^(text|json|content)$/.test(String(wrapper.type));
  const hasFailed =
    Boolean(block.is_error ?? block.isError) ||
    block.status === "error" ||
    block.type === "tool-error" ||
    // A tool that Anthropic runs itself has a type such as `web_search_tool_result_error`.
    String(wrapper.type).endsWith("_result_error") ||
    (/code_execution_result$/.test(String(wrapper.type)) && isFailingExit(wrapper.return_code));
  // OpenTelemetry's block has no place for a failure, nor had the AI SDK's before version 5.
  const isUnmarked =
    block.type === "tool_call_response" || (block.type === "tool-result" && !("output" in block));
  const value = isWrapped ? wrapper.value : given;
  return isUnmarked && !hasFailed ? toUnmarkedResult(value) : toResult(value, hasFailed);
}

/** A run with any other status is still going, or waits for approval. */
function readAmpRun({ status, result, error, reason }: JsonObject): CallResult {
  if (status === "done") return toResult(result, isFailingExit(valueAt(result, "exitCode")));
  const hasFailed = status === "error" || status === "cancelled" || status === "rejected-by-user";
  return hasFailed ? toResult(messageIn(error) ?? reason ?? status, true) : {};
}

/** The message of an error that is text, or an object with a `message`. */
export function messageIn(error: unknown): string | undefined {
  return readError(valueAt(error, "message") ?? error);
}

/** The text of a list of blocks that hold nothing else. */
function plainText(value: unknown): string | undefined {
  if (!Array.isArray(value) || value.length === 0) return undefined;
  const isText = (block: unknown): block is { text: string } =>
    isObject(block) &&
    typeof block.text === "string" &&
    (TEXT_TYPE.test(String(block.type)) || Object.keys(block).length === 1);
  return value.every(isText) ? value.map(({ text }) => text).join("\n") : undefined;
}
