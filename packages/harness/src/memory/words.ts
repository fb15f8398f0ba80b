/** A query's further words are ignored: the time of a search grows with their number. */
const MAX_QUERY_WORDS = 256;

/** English function words. "s" and "t" are what is left of "Ann's" and "don't". */
const STOP_WORDS = new Set(
  `a about after all also am an and any are as at be because been before being both but by can could
  did do does doing during for from had has have having he her here hers him his how i if in into is
  it its just me more most my of on or our ours out s she should so some such t than that the their
  theirs them then there these they this those to too up us very was we were what when where which
  while who whom whose why will with would you your yours`.split(/\s+/),
);

const CAPITALIZED = /\p{Lu}[\p{L}\p{N}-]+(?: \p{Lu}[\p{L}\p{N}-]+)*/gu;

/** Chinese and Japanese put no spaces between words, so each of their characters counts as one. */
export function splitWords(text: string): string[] {
  const spaced = text.normalize("NFKC").replace(/[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]/gu, " $& ");
  return spaced.toLowerCase().match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];
}

export function queryWords(query: string): string[] {
  return [...new Set(splitWords(query))].slice(0, MAX_QUERY_WORDS);
}

/** Words that are all stop words, as in "to be or not to be", are kept. */
export function withoutStopWords(words: string[]): string[] {
  const kept = words.filter((word) => !STOP_WORDS.has(word));
  return kept.length > 0 ? kept : words;
}

/** Runs of capitalized words, in lower case, without a stop word that only starts the sentence. */
export function findNames(text: string): Set<string> {
  const names = (text.normalize("NFKC").match(CAPITALIZED) ?? []).map((run) => {
    const words = run.toLowerCase().split(" ");
    return words.slice(STOP_WORDS.has(words[0] ?? "") ? 1 : 0).join(" ");
  });
  return new Set(names.filter(Boolean));
}
