import { valueAt } from "../json/json";
import { describeValue } from "../text/describe-value";

const MOST_CAUSES = 8;

/** What was thrown, and then what caused it. The AI SDK keeps the cause of its last try in `lastError`. */
export function errorChain(error: unknown): unknown[] {
  const chain = new Set([error]);
  for (const link of chain) {
    const cause = ["cause", "lastError", "errors.0"]
      .map((path) => valueAt(link, path))
      .find(Boolean);
    if (cause && chain.size <= MOST_CAUSES) chain.add(cause);
  }
  return [...chain];
}

/**
 * Whatever was thrown, as a message that is never empty and that shows its causes.
 *
 * @example
 * describeError(new TypeError("fetch failed", { cause: new Error("connect ECONNREFUSED") }));
 * // "fetch failed: connect ECONNREFUSED"
 */
export function describeError(error: unknown): string {
  const parts: string[] = [];
  for (const link of errorChain(error)) {
    const text = describeLink(link);
    if (!parts.some((part) => part.includes(text))) parts.push(text);
  }
  return parts
    .map((part, at) => (at < parts.length - 1 ? part.replace(/\.$/, "") : part))
    .join(": ");
}

function describeLink(link: unknown): string {
  const fields = (link ?? {}) as Record<string, unknown>;
  const text = [link, fields.message, fields.code, fields.name].find(
    (value) => typeof value === "string" && value.trim() !== "",
  );
  return (text as string | undefined) ?? describeValue(link);
}
