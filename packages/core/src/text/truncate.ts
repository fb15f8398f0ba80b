/** Shortens text to at most `length` UTF-16 units, ending in "…", without splitting an emoji. */
export function truncate(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** The first items of a list, for a message: "a, b, c, …". */
export function firstFew(items: readonly string[], most = 3): string {
  return items.slice(0, most).join(", ") + (items.length > most ? ", …" : "");
}

/**
 * Two long texts may differ only near their ends, where a plain cut would show them as equal. If they
 * share at least `least` characters, this drops all of those but the last `context`.
 */
export function fromDifference(
  a: string,
  b: string,
  least: number,
  context: number,
): [string, string] | undefined {
  let shared = 0;
  while (shared < a.length && a[shared] === b[shared]) shared++;
  const rest = (text: string): string =>
    `…${text.slice(shared - context).replace(/^[\udc00-\udfff]/, "")}`;
  return shared < least ? undefined : [rest(a), rest(b)];
}
