/** Orders text as people do, "task 2" before "task 10", and the same way in every locale. */
export function naturalOrder(a: string, b: string): number {
  return codeOrder(padNumbers(a), padNumbers(b)) || codeOrder(a, b);
}

/** A copy of a long list in natural order. It prepares each text once, not at every comparison. */
export function sortNaturally<Item>(
  items: Iterable<Item>,
  readText: (item: Item) => string,
): Item[] {
  return Array.from(items, (item) => ({ item, padded: padNumbers(readText(item)) }))
    .sort((a, b) => codeOrder(a.padded, b.padded) || codeOrder(readText(a.item), readText(b.item)))
    .map(({ item }) => item);
}

function padNumbers(text: string): string {
  return text.replace(/\d+/g, (digits) => digits.padStart(20, "0"));
}

function codeOrder(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}
