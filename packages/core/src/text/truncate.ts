/** Shortens text to at most `length` UTF-16 units, ending in "…", without splitting an emoji. */
export function truncate(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}
