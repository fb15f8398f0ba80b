import { isStructuredAnswer } from "../messages/message";

/** The tools that ADK makes up to get a structured answer or to ask a person. It also runs them. */
const ADK_OWN_TOOL = /^(set_model_response|adk_request_(confirmation|credential))$/;

/**
 * Whether a framework made a tool up. LangGraph's supervisor writes `transfer_back_to_…` into the
 * conversation when an agent returns.
 *
 * @param hasRun A tool that ran under a name such as `final_result` is the user's own.
 */
export function isMadeUpTool(name: string, hasRun = false): boolean {
  if (ADK_OWN_TOOL.test(name)) return true;
  return !hasRun && (isStructuredAnswer({ name }) || name.startsWith("transfer_back_to_"));
}
