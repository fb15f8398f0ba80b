import { askToFill } from "../ask";
import { type Draft, UNITS } from "../quiz";
import { type Corpus, longerNames, pickGaps } from "./corpus";

/** L1 from news: a sentence, word for word, without one of its names or numbers. */
export function newsRecall(corpus: Corpus): Draft {
  const units = pickGaps(corpus, UNITS).map((gap) => ({
    family: "blank",
    questions: [
      askToFill(corpus.world, gap.passage, gap.value, {
        synonyms: longerNames(gap, corpus),
        evidence: [gap.sentence.text],
      }),
    ],
  }));
  return { items: corpus.items, units };
}
