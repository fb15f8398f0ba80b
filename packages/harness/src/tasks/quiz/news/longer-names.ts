import type { Corpus, Gap } from "./corpus";

/**
 * The fuller forms of a gap's name in its own article: "Tal Orin" for "Orin". There are none if the
 * article also has a "Mira Orin", and "Orin Space Center" is the name of something else.
 */
export function longerNames({ sentence, value }: Gap, { sentences, invented }: Corpus): string[] {
  const names = sentences
    .filter(({ item }) => item === sentence.item)
    .flatMap(({ values }) => values.map(({ text }) => text))
    .filter((name) => name.split(/[ -]/).every((word) => invented.has(word.toLowerCase())));
  const longer = [...new Set(names)]
    .filter((name) => name !== value.text && holds(name, value.text))
    .sort((a, b) => a.length - b.length);
  const [shortest = ""] = longer;
  return longer.every((name) => holds(name, shortest)) ? longer : [];
}

function holds(name: string, words: string): boolean {
  return ` ${name} `.includes(` ${words} `);
}
