import { groupDigits } from "../../text/plural";

const MOST_LISTED = 6;

/** "a", "a and b", "a, b and c", and for a long list "a, b, c, d, e and 7 more". */
export function listInWords(items: readonly string[]): string {
  const cut = items.length > MOST_LISTED;
  const first = items.slice(0, cut ? MOST_LISTED - 1 : -1);
  const last = cut ? `${groupDigits(items.length - first.length)} more` : (items.at(-1) ?? "");
  return first.length === 0 ? last : `${first.join(", ")} and ${last}`;
}

/** "Trial 1", or "Trials 1 and 3". */
export function nameTrials(labels: readonly string[], noun: string): string {
  return `${noun}${labels.length === 1 ? "" : "s"} ${listInWords(labels)}`;
}
