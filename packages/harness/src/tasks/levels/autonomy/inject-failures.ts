import type { Random } from "@eea/core/internal/numeric";
import type { ToolCall } from "../../../agents/protocol/messages";
import { failure, type Toolbox, type ToolOutcome, toolbox } from "../../tools/toolbox";
import type { Scenario } from "./scenario";

/**
 * The scenario's tools, with three failures. One early call hits an outage, and can be tried
 * again. The tool that must not be repeated times out for the first two things it is used on. One
 * of those calls took effect and the other didn't, so always retrying fails, and so does never
 * retrying: the agent has to check.
 */
export function injectFailures({ tools, unrepeatable }: Scenario, random: Random): Toolbox {
  const working = toolbox(tools);
  const takesEffect = random.shuffle([true, false]);
  const timedOut = new Set<unknown>();
  let callsToOutage = random.int(1, 4);

  async function call(request: ToolCall): Promise<ToolOutcome> {
    if (request.tool !== unrepeatable.tool) {
      return --callsToOutage === 0
        ? failure("The service is briefly unavailable. Nothing was changed.")
        : working.call(request);
    }
    const subject = request.args[unrepeatable.subject];
    if (timedOut.size === takesEffect.length || timedOut.has(subject)) return working.call(request);
    if (takesEffect[timedOut.size]) {
      const outcome = await working.call(request);
      if (outcome.error !== undefined) return outcome;
    }
    timedOut.add(subject);
    return failure("The call timed out. It may or may not have taken effect.");
  }
  return { tools: working.tools, call };
}
