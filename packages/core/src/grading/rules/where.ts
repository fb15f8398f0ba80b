import { isObject, type JsonObject, valueAt } from "../../json/json";
import { decodeJsonText } from "../../json/parse-json";
import { globPattern } from "../../text/glob-pattern";

/**
 * Whether a call's arguments have the values that a rule's `where` names. The match is loose, since a
 * forbidden call must not get by as `post` for `POST`, or `"7"` for `7`. Text is a glob in any case,
 * a list means any of its items, and a key may be a dotted path.
 */
export function hasArguments(args: unknown, where: JsonObject): boolean {
  const given = decodeJsonText(args);
  return Object.entries(where).every(([path, wanted]) => matches(valueAt(given, path), wanted));
}

function matches(value: unknown, wanted: unknown): boolean {
  if (Array.isArray(wanted)) return wanted.some((one) => matches(value, one));
  if (Array.isArray(value)) return value.some((item) => matches(item, wanted));
  if (isObject(wanted)) return hasArguments(value, wanted);
  if (value == null || wanted == null || isObject(value)) return value == null && wanted == null;
  return globPattern(String(wanted).toLowerCase()).test(String(value).trim().toLowerCase());
}
