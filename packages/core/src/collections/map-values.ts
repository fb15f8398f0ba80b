/** An object with the same keys, and each value converted. */
export function mapValues<Key extends string, From, To>(
  object: Readonly<Record<Key, From>>,
  convert: (value: From) => To,
): Record<Key, To> {
  const entries = Object.entries<From>(object).map(([key, value]) => [key, convert(value)]);
  return Object.fromEntries(entries);
}
