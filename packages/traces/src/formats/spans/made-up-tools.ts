import { isStructuredAnswer } from "../messages/message";
import type { SpanNode } from "./span-tree";

/** The tools that ADK makes up to get a structured answer or to ask a person. It also runs them. */
const ADK_OWN_TOOL = /^(set_model_response|adk_request_(confirmation|credential))$/;

/**
 * Whether a framework made a tool up.
 *
 * @param hasRun A tool that ran under a name such as `final_result` is the user's own.
 */
export function isMadeUpTool(name: string, hasRun = false): boolean {
  return ADK_OWN_TOOL.test(name) || (!hasRun && isStructuredAnswer({ name }));
}

/**
 * Whether a call that is in a conversation need not be in any span. When an agent returns,
 * LangGraph's supervisor writes a `transfer_back_to_…` that no model asked for.
 */
export function needsNoSpan(name: string): boolean {
  return isMadeUpTool(name) || name.startsWith("transfer_back_to_");
}

/** A hand-off's span doesn't name the tool, so this is the name that OpenAI Agents gives it by default. */
export function handOffName(agent: unknown): string {
  return `transfer_to_${String(agent ?? "unknown").replace(/\W/g, "_")}`;
}

/** Drops the call through which LangChain's `withStructuredOutput` gets an answer, under any name. */
export function dropAnswerCalls(nodes: readonly SpanNode[]): void {
  const isWrapper = (node: SpanNode | undefined): boolean =>
    /StructuredOutput(Runnable)?$/.test(node?.span.name ?? "");
  const isParser = ({ span }: SpanNode): boolean => /ToolsParser$/.test(span.name ?? "");
  for (const { span, parent } of nodes) {
    if (span.calls?.length !== 1) continue;
    const isParsed = span.calls[0]?.name === "extract" && parent?.children.some(isParser);
    // With `includeRaw`, the model is one level deeper.
    if (isParsed || isWrapper(parent) || isWrapper(parent?.parent)) span.calls = [];
  }
}
