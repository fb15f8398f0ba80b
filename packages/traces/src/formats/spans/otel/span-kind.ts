import { remembered } from "@eea/core/internal/text";
import type { SpanKind } from "../span";
import type { KnownAttributes } from "./known-attributes";

/** The words of the conventions and stores, in lower case. */
const WORDS: Partial<Record<SpanKind, string>> = {
  tool: "tool execute_tool ai.toolcall tool_call agent_handoff",
  llm: "llm chat chat_model chat.model chat.completions completion text_completion generation generate_content call_llm llm_call",
  agent:
    "agent invoke_agent agent_call ai.generatetext ai.streamtext ai.generateobject ai.streamobject",
  guardrail: "guardrail",
  other: "create_agent",
};
const KINDS = new Map(
  Object.entries(WORDS).flatMap(([kind, words]) =>
    words.split(" ").map((word) => [word, kind as SpanKind] as const),
  ),
);

/** The kind that a convention's word stands for, or `undefined` if it says nothing certain. */
export function kindNamed(word: unknown): SpanKind | undefined {
  return typeof word === "string" ? (lookUpKind(word) ?? undefined) : undefined;
}

const lookUpKind = remembered((word): SpanKind | null => {
  const name = word.toLowerCase();
  if (/\.do(generate|stream)$/.test(name)) return "llm";
  return KINDS.get(name) ?? (/embed|rerank/.test(name) ? "other" : null);
});

/** An unknown word for a span's kind, if it suggests a tool call. */
export function callSuggestedBy(word: unknown): string | undefined {
  const isCall = typeof word === "string" && /tool|function|mcp/i.test(word) && !/list/i.test(word);
  return isCall ? word : undefined;
}

/** @param declared The kind that a store gave the span, which its attributes override. */
export function classifySpan(name: string, known: KnownAttributes, declared?: SpanKind): SpanKind {
  // Google's ADK sums up parallel calls in a span that looks like one more call.
  if (name.endsWith(")") && /\(merged( tools)?\)$/.test(name)) return "other";
  const words = listKindWords(known);
  for (const word of words) {
    const kind = kindNamed(word);
    if (kind)
      return kind === "agent" && word === known.openInferenceKind ? classifyAgentSpan(known) : kind;
  }
  if (declared !== undefined) return declared;
  if (isMcpCall(name, known)) return "tool";
  if (words.some((word) => word !== undefined)) return "step";

  // Instrumentation from before the conventions had a word for the operation.
  if (/^(invoke_agent|agent[_ ]run)\b/.test(name)) return "agent";
  if (known.model !== undefined) return "llm";
  if (/^(execute_tool |tool_call \[)/.test(name) || known.genAiTool) return "tool";
  const isPart = known.input ?? known.inputTokens ?? toolNamedIn(known);
  return isPart === undefined ? "other" : "step";
}

/**
 * Whether a tool's span only reports on a call. BeeAI makes a numbered span of each of its events,
 * and Claude Code has a span for each phase of a call.
 */
export function isProgress(name: string, known: KnownAttributes): boolean {
  if (name.startsWith("claude_code.tool.")) return true;
  if (/^tool\..+\.(success|error|retry|finish)-\d+$/.test(name)) return true;
  return known.openInferenceKind === "AGENT" && known.tool !== undefined && known.tool !== name;
}

export function isMcpCall(name: string, known: KnownAttributes): boolean {
  const method = known.mcpMethod;
  return method === undefined ? name.startsWith("tools/call ") : method === "tools/call";
}

/** Why a span of no known kind may be a call. */
export function possibleCallIn(known: KnownAttributes): string | undefined {
  const word = listKindWords(known).find(callSuggestedBy) as string | undefined;
  return word ?? (toolNamedIn(known) === undefined ? undefined : "a span that names a tool");
}

/** What each convention says that a span is, in the order in which they are believed. */
function listKindWords(known: KnownAttributes): unknown[] {
  const { openInferenceKind, aiSdkKind, operation, traceloopKind, storeKind, requestType } = known;
  return [openInferenceKind, aiSdkKind, operation, traceloopKind, storeKind, requestType];
}

export function toolNamedIn(known: KnownAttributes): unknown {
  return known.genAiTool ?? known.tool ?? known.otherTool;
}

/** OpenInference takes any LangChain run with "agent" in its name for one, be it a tool or a model. */
function classifyAgentSpan(known: KnownAttributes): SpanKind {
  if (known.tool !== undefined) return "tool";
  const output = known.output;
  return typeof output === "string" && output.startsWith('{"generations"') ? "llm" : "agent";
}
