/** A graded run lists the rules that it broke in `metadata.broken_rules`, for a comparison to count. */
import type { AgentRun } from "../../run/types";

/** Stands for the rule that a run broke, where only the score of its rules was stored. */
export const UNNAMED_RULE = "a rule";

const NEVER = "never ";
const NONE: readonly string[] = [];

/** A `never` rule is listed once for each tool that was called, so that a newly called one shows. */
export function neverRule(tool: string): string {
  return NEVER + tool;
}

/** The tool of a listed `never` rule, or `undefined` for a rule of another kind. */
export function forbiddenTool(rule: string): string | undefined {
  return rule.startsWith(NEVER) ? rule.slice(NEVER.length) : undefined;
}

/** The rules that a run broke, or `undefined` if it was not checked against any. */
export function readBrokenRules({
  metadata,
  metricScores,
}: AgentRun): readonly string[] | undefined {
  const listed = metadata?.broken_rules;
  if (Array.isArray(listed)) return listed.length > 0 ? listed.map(String) : NONE;
  const score = metricScores?.rules;
  return score === undefined ? undefined : score < 1 ? [UNNAMED_RULE] : NONE;
}
