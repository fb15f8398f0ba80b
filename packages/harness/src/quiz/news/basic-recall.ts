import { askToFill } from "../ask";
import { type Draft, UNITS } from "../quiz";
import { type Corpus, pickGaps } from "./corpus";

/** L1 from news: a sentence, word for word, without one of its names or numbers. */
export function newsRecall(corpus: Corpus): Draft {
  const units = pickGaps(corpus, UNITS).map(({ passage, slot }) => ({
    family: "blank",
    questions: [askToFill(corpus.world, passage, slot)],
  }));
  return { items: corpus.items, units };
}
