import { isStructuredAnswer } from "../messages/message";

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
