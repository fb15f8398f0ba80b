import { canonicalJson } from "../../json/canonical-json";
import { valueAt } from "../../json/json";
import type { AgentEvent, AgentRun } from "../../run/types";
import { asText } from "../../text/as-text";
import { describeValue } from "../../text/describe-value";
import { mapKey } from "../../text/digest";
import { plural } from "../../text/plural";
import { nameMatcher } from "../tools/call-filter";
import { spellCall } from "../tools/describe-faults";
import type { ToolCall } from "../types";
import { type HadEnded, readCallOrder } from "./call-order";
import type { SingleRule } from "./parse-rules";
import { hasArguments } from "./where";

/** A rule as it would be said: `issue_refund after get_order with the same order`. */
export function describeRule(rule: SingleRule): string {
  const tools = rule.tools.join(", ") + describeWhere(rule);
  if (rule.kind === "after_user") return `${tools} after the user says ${rule.pattern}`;
  if (rule.kind === "at_most") return `${tools} at most ${plural(rule.limit, "time")}`;
  if (rule.kind !== "after") return `${rule.kind} ${tools}`;
  const same = rule.same.length > 0 ? ` with the same ${rule.same.join(" and ")}` : "";
  return `${tools} after ${rule.earlier}${same}`;
}

export function describeWhere({ where }: SingleRule): string {
  return where ? ` where ${canonicalJson(where)}` : "";
}

/**
 * How a run's calls first break a rule, or `undefined` if they keep it.
 *
 * @param run Tells when each call was asked for. Without it, each waited for the one before.
 */
export function findViolation(
  rule: SingleRule,
  calls: readonly ToolCall[],
  run?: AgentRun,
): string | undefined {
  const isSubject = subjectMatcher(rule);
  if (rule.kind === "after")
    return findUnprepared(rule, calls, run ? readCallOrder(run) : () => true);
  const places = [...calls.keys()].filter((at) => isSubject(calls[at] as ToolCall));
  if (rule.kind === "require") return places.length > 0 ? undefined : "it was never called";
  if (rule.kind === "after_user") return findUnasked(rule.pattern, places, calls, run);

  const over = places[rule.kind === "at_most" ? rule.limit : 0];
  if (over === undefined) return undefined;
  const total = places.length > 1 ? `, of ${places.length} such calls` : "";
  return `call ${over + 1} is ${spellCall(calls[over] as ToolCall)}${total}`;
}

/** A call whose arguments were not recorded may be one that a rule is about, but can't satisfy `require`. */
function subjectMatcher({ tools, where, kind }: SingleRule): (call: ToolCall) => boolean {
  const isNamed = nameMatcher(tools);
  return ({ name, args }) =>
    isNamed(name) &&
    (!where ||
      (args === undefined ? kind !== "require" : hasArguments(args, where, kind === "require")));
}

function findUnasked(
  pattern: RegExp,
  places: readonly number[],
  calls: readonly ToolCall[],
  run: AgentRun | undefined,
): string | undefined {
  for (const at of places) {
    const call = calls[at] as ToolCall;
    const index = run?.events.indexOf(call as AgentEvent) ?? 0;
    const said = run?.userTurns
      ? run.userTurns.findLast(({ before }) => before <= index)?.text
      : run?.input;
    const subject = `call ${at + 1} is ${spellCall(call)}`;
    if (said === undefined)
      return `${subject}, and nothing that the user said before it was recorded`;
    if (!pattern.test(asText(said)))
      return `${subject}, and the user had last said ${describeValue(said)}`;
  }
  return undefined;
}

function findUnprepared(
  rule: SingleRule & { kind: "after" },
  calls: readonly ToolCall[],
  hadEnded: HadEnded,
): string | undefined {
  const { earlier, same } = rule;
  const isSubject = subjectMatcher(rule);
  const isEarlier = nameMatcher([earlier]);
  /** For the values of `same` in earlier calls, the calls with them that succeeded. */
  const succeeded = new Map<string, ToolCall[]>();

  for (const [at, call] of calls.entries()) {
    if (!isSubject(call) && !isEarlier(call.name)) continue;
    const values = same.map((path) => valueAt(call.args, path));
    // Two calls that both lack an argument don't have the same value for it.
    const absent = same.find((_, index) => values[index] == null);
    const key = mapKey(canonicalJson(values));
    const before = succeeded.get(key);
    if (isSubject(call)) {
      const subject = `call ${at + 1} is ${spellCall(call)}`;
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
