import type { Random } from "@eea/core/internal/numeric";
import type { ToolCall } from "../../../agents/protocol/messages";
import type { SimulatedTool } from "../../tools/toolbox";
import { failure, type Toolbox, type ToolOutcome, toolbox } from "../../tools/toolbox";

/** What tools have changed, as facts such as "refunded on order KX-4821" → 120. It starts empty. */
export class Changes extends Map<string, string | number> {
  add(fact: string, amount: number): void {
    this.set(fact, this.total(fact) + amount);
  }

  total(fact: string): number {
    return Number(this.get(fact) ?? 0);
  }
}

/** An assignment at an invented company. Neither the goal nor the tools give its policies away. */
export interface Scenario {
  company: string;
  goal: string;
  /** What the policies are about: "refund". */
  topic: string;
  handbook: string[];
  /** A later change to the handbook. Following the old rule always fails. */
  amendment: string;
  tools: SimulatedTool[];
  /** The tool that does harm if repeated, and the argument that says on what. It is needed twice or more. */
  unrepeatable: { tool: string; subject: string };
  /** Written by the tools. */
  changes: Changes;
  /** All that should change. */
  wanted: Changes;
}

/** An old and a new limit in days, in either order, with a value that only one of them admits. */
export function movedLimit(random: Random): { old: number; now: number; between: number } {
  const low = random.int(14, 40);
  const high = low + random.int(10, 30);
  const [old, now] = random.shuffle([low, high]) as [number, number];
  return { old, now, between: random.int(low + 1, high - 1) };
}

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
