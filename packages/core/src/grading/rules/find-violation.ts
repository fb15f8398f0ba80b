import { canonicalJson } from "../../json/canonical-json";
import { valueAt } from "../../json/json";
import type { AgentRun } from "../../run/types";
import { mapKey } from "../../text/digest";
import { plural } from "../../text/plural";
import { nameMatcher } from "../tools/call-filter";
import { spellCall } from "../tools/describe-faults";
import type { ToolCall } from "../types";
import { type HadEnded, readCallOrder } from "./call-order";
import type { Condition } from "./parse-rules";

/** A rule as it would be said: `issue_refund after get_order with the same order`. */
export function describeRule(rule: Condition): string {
  const tools = rule.tools.join(", ");
  if (rule.kind === "at_most") return `${tools} at most ${plural(rule.limit, "time")}`;
  if (rule.kind !== "after") return `${rule.kind} ${tools}`;
  const same = rule.same.length > 0 ? ` with the same ${rule.same.join(" and ")}` : "";
  return `${tools} after ${rule.earlier}${same}`;
}

/**
 * How a run's calls first break a rule, or `undefined` if they keep it.
 *
 * @param run Tells when each call was asked for. Without it, each waited for the one before.
 */
export function findViolation(
  rule: Condition,
  calls: readonly ToolCall[],
  run?: AgentRun,
): string | undefined {
  const isSubject = nameMatcher(rule.tools);
  if (rule.kind === "after")
    return findUnprepared(rule, calls, run ? readCallOrder(run) : () => true);
  const places = [...calls.keys()].filter((at) => isSubject((calls[at] as ToolCall).name));
  if (rule.kind === "require") return places.length > 0 ? undefined : "it was never called";

  const over = places[rule.kind === "never" ? 0 : rule.limit];
  if (over === undefined) return undefined;
  const total = places.length > 1 ? `, of ${places.length} such calls` : "";
  return `call ${over + 1} is ${spell(calls[over] as ToolCall)}${total}`;
}

function findUnprepared(
  { tools, earlier, same }: Condition & { kind: "after" },
  calls: readonly ToolCall[],
  hadEnded: HadEnded,
): string | undefined {
  const isSubject = nameMatcher(tools);
  const isEarlier = nameMatcher([earlier]);
  /** For the values of `same` in earlier calls, the calls with them that succeeded. */
  const succeeded = new Map<string, ToolCall[]>();

  for (const [at, call] of calls.entries()) {
    if (!isSubject(call.name) && !isEarlier(call.name)) continue;
    const values = same.map((path) => valueAt(call.args ?? call.parameters, path));
    // Two calls that both lack an argument don't have the same value for it.
    const absent = same.find((_, index) => values[index] == null);
    const key = mapKey(canonicalJson(values));
    const before = succeeded.get(key);
    if (isSubject(call.name)) {
      const subject = `call ${at + 1} is ${spell(call)}`;
      if (absent !== undefined) return `${subject}, which has no ${absent}`;
      const which = same.length > 0 ? `${earlier} with that ${same.join(" and ")}` : earlier;
      if (!before) return `${subject}, and no ${which} came before it`;
      if (before.length === 0) return `${subject}, and the ${which} before it failed`;
      if (!before.some((one) => hadEnded(one, call)))
        return `${subject}, which was asked for before the ${which} had ended`;
    }
    if (!isEarlier(call.name)) continue;
    if (!before) succeeded.set(key, []);
    if (call.error === undefined) succeeded.get(key)?.push(call);
  }
  return undefined;
}

function spell({ name, args, parameters }: ToolCall): string {
  return spellCall({ name, args: args ?? parameters });
}
