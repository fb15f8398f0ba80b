import type { AgentError } from "@eea/core";
import { groupBy } from "@eea/core/internal/collections";

/** The failures by kind, each with the message of the first. */
export function tallyErrors(
  units: readonly { error?: AgentError }[],
  stepErrors: readonly AgentError[] = [],
): (AgentError & { count: number })[] {
  const errors = [...units.flatMap(({ error }) => error ?? []), ...stepErrors];
  const byCode = groupBy(errors, ({ code }) => code);
  return Array.from(byCode.values(), (same) => ({ ...same[0], count: same.length }));
}
