import { isObject, snakeCase } from "@eea/core/internal/json";
import { readLabel } from "@eea/core/internal/record";

/** A field by its camelCase name or by Python's spelling of it. Python's `None` is absent. */
export function field(holder: unknown, key: string): unknown {
  return isObject(holder) ? (holder[key] ?? holder[snakeCase(key)] ?? undefined) : undefined;
}

export function label(holder: unknown, key: string): string | undefined {
  return readLabel(field(holder, key), key);
}
