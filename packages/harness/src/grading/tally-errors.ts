import type { AgentError } from "@eea/core";
import { groupBy } from "@eea/core/internal/collections";

/** The failures by kind, each with the message of the first. */
export function tallyErrors(
  results: readonly { error?: AgentError }[],
): (AgentError & { count: number })[] {
  const errors = results.flatMap(({ error }) => error ?? []);
  const byCode = groupBy(errors, ({ code }) => code);
  return Array.from(byCode.values(), (same) => ({ ...same[0], count: same.length }));
}
