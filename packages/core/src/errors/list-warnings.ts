import type { Warning } from "../run/types";

/**
 * The warnings of a table that has a message for each code that applies.
 *
 * @example
 * listWarnings({ no_runs: runs === 0 && "There are no runs.", no_cost: false });
 */
export function listWarnings(messages: Record<string, string | false | undefined>): Warning[] {
  const warnings: Warning[] = [];
  for (const code in messages) {
    const message = messages[code];
    if (message) warnings.push({ code, message });
  }
  return warnings;
}
