/** The words and "quoted phrases" of a search. Those of only punctuation count if there are no others. */
export function splitTerms(search: string): string[] {
  const terms = Array.from(
    search.matchAll(/["“]([^"”]*)["”]?|[^\s"]+/g),
    ([word, phrase]) => phrase ?? word,
  );
  const words = terms.filter(hasWord);
  return words.length > 0 || search.trim() === "" ? words : [search.trim()];
}

export function hasWord(term: string): boolean {
  return /[\p{L}\p{N}]/u.test(term);
}

const ESCAPE = /\\+(?:u([\da-f]{4})|[nrtbf])/gi;

/** JSON text as the page shows it: `\u00e9` is é, and `\n` is white space, however often it was escaped. */
export function decodeEscapes(text: string): string {
  return text.replace(ESCAPE, (_, code) =>
    code ? String.fromCharCode(Number.parseInt(code, 16)) : " ",
  );
}

export type TextRange = [start: number, end: number];

/** What is folded as one: an escape, or a character with its accents, voicing marks or Hangul vowels. */
const CLUSTER = /\\+(?:u[\da-f]{4}|[nrt])|[\s\S][\p{M}\uff9e\uff9f\u1160-\u11ff]*/giu;

/** Without the differences that a search ignores, but for case: width, composition, accents and ß. */
function fold(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[ßẞ]/g, "ss")
    .normalize("NFC");
}

/** Gives a function that finds any term of a search in a text. Like the index, it ignores punctuation. */
export function hitFinder(search: string): (text: string) => TextRange[] {
  const terms = splitTerms(search).map(
    (term) =>
      fold(term)
        .match(/[\p{L}\p{N}]+/gu)
        ?.join("[^\\p{L}\\p{N}]{0,8}") ?? term.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"),
  );
  if (terms.length === 0) return () => [];
  const pattern = new RegExp(terms.join("|"), "giu");
  const find = (text: string): TextRange[] =>
    Array.from(text.matchAll(pattern), ({ index, 0: hit }) => [index, index + hit.length]);
  return (text) => {
    const hits = find(text);
    if (hits.length > 0 || find(fold(decodeEscapes(text))).length === 0) return hits;
    // Folding moves the text, so each unit of the folded text notes the stretch that it came from.
    const origins: TextRange[] = [];
    const folded = text.replace(CLUSTER, (cluster: string, at: number) => {
      const plain = fold(decodeEscapes(cluster));
      for (let unit = 0; unit < plain.length; unit++) origins.push([at, at + cluster.length]);
      return plain;
    });
    return find(folded).map(([start, end]) => [
      origins[start]?.[0] ?? 0,
      origins[end - 1]?.[1] ?? 0,
    ]);
  };
}

/** The first item that has a search's words together or, failing that, one of them. */
export function findFirstHit<Item>(
  items: readonly Item[],
  listTexts: (item: Item) => string[],
  search: string,
): { item: Item; text: string; hit: TextRange } | undefined {
  const terms = splitTerms(search);
  for (const words of terms.length > 1 ? [`"${terms.join(" ")}"`, search] : [search]) {
    const findHits = hitFinder(words);
    for (const item of items) {
      for (const text of listTexts(item)) {
        const [hit] = findHits(text);
        if (hit) return { item, text, hit };
      }
    }
  }
  return undefined;
}
