/** Shortens text to at most `length` UTF-16 units, ending in "…", without splitting an emoji. */
export function truncate(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** The first items of a list, for a message: "a, b, c, …". */
export function firstFew(items: readonly string[], most = 3): string {
  return items.slice(0, most).join(", ") + (items.length > most ? ", …" : "");
}
