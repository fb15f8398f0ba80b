import { isObject, valueAt } from "@eea/core/internal/json";
import { readList } from "@eea/core/internal/record";
import type { CallDetails } from "./agent-scope";

type BareCall = Pick<CallDetails, "id" | "name" | "args">;

/**
 * Adds the malformed calls of a LangChain message, which it files apart, to its other calls. Only the
 * provider's own list has the order in which the model made them.
 */
export function withInvalidCalls<Valid extends BareCall>(
  calls: Valid[],
  message: unknown,
): (Valid | (BareCall & { error: string }))[] {
  const invalid = (readList(valueAt(message, "invalid_tool_calls"), "invalid_tool_calls") ?? [])
    .filter(isObject)
    .map(({ id, name, args, error }) => ({
      id: typeof id === "string" ? id : undefined,
      name: String(name || "unknown"),
      args,
      error: String(error || "Malformed arguments"),
    }));
  if (invalid.length === 0) return calls;
  const raw = [valueAt(message, "additional_kwargs.tool_calls")].flat();
  const place = ({ id }: BareCall): number => raw.findIndex((call) => valueAt(call, "id") === id);
  const valid = calls.filter(
    ({ id }) => id === undefined || invalid.every((call) => call.id !== id),
  );
  return [...valid, ...invalid].sort((a, b) => place(a) - place(b));
}
