import { flatMapLazily, isLazyList } from "../collections/lazy-list";
import { isObject } from "../json/json";
import { remembered } from "../text/remembered";
import type { UserFields } from "./user-fields";

const OWN = { enumerable: true, writable: true, configurable: true };

/** A copy with EEA's keys respelled, and the user's fields as they are. */
export function respell(
  value: unknown,
  userFields: UserFields | undefined,
  spell: (key: string) => string,
): unknown {
  if (Array.isArray(value)) return value.map((item) => respell(item, userFields, spell));
  if (!isObject(value)) return value;
  if (isLazyList(value)) return flatMapLazily(value, (item) => [respell(item, userFields, spell)]);
  const copy: Record<string, unknown> = {};
  for (const key of Object.keys(value)) {
    const member = value[key];
    if (member === undefined) continue;
    const inner = userFields && (userFields[camelCase(key)] ?? userFields["*"]);
    const spelled = inner === true ? member : respell(member, inner, spell);
    // Assigning to this key would set the prototype.
    if (key === "__proto__") Object.defineProperty(copy, key, { ...OWN, value: spelled });
    else copy[spell(key)] = spelled;
  }
  return copy;
}

/** Only camelCase changes, so an id such as "L10" or "task-completion" stays whole. */
export const snakeCase: (key: string) => string = remembered((key) =>
  /^[a-z][a-z\d]*[A-Z][A-Za-z\d]*$/.test(key)
    ? key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)
    : key,
);

export const camelCase: (key: string) => string = remembered((key) =>
  /^[a-z][a-z\d]*(_[a-z][a-z\d]*)+$/.test(key)
    ? key.replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase())
    : key,
);
