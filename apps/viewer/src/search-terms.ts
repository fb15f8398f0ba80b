/** The words and "quoted phrases" of a search, apart from any that are only punctuation. */
export function splitTerms(search: string): string[] {
  return Array.from(
    search.matchAll(/["“]([^"”]*)["”]?|[^\s"]+/g),
    ([word, phrase]) => phrase ?? word,
  ).filter((term) => /[\p{L}\p{N}]/u.test(term));
}

/** Finds any term of a search in a text, and captures it. Like the index, it ignores punctuation. */
export function searchPattern(search: string): RegExp | undefined {
  const terms = splitTerms(search).map((term) =>
    term.match(/[\p{L}\p{N}]+/gu)?.join("[^\\p{L}\\p{N}]{0,8}"),
  );
  return terms.length === 0 ? undefined : new RegExp(`(${terms.join("|")})`, "iu");
}
