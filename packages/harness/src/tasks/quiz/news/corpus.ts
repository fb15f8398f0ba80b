import type { Random } from "@eea/core/internal/numeric";
import type { LearnItem } from "../../../agents/protocol/messages";
import type { NewsArticle } from "../../news/news-article";
import { opaqueId } from "../../world/publish";
import { World } from "../../world/world";
import { BLANK } from "../ask";
import { disguise } from "./disguise";
import { locateNames, locateNumbers, type PlacedValue } from "./placed-values";
import { runsOn, splitSentences } from "./sentences";

/** The user's articles, disguised and cut into sentences that can be asked about. */
export interface Corpus {
  world: World;
  items: LearnItem[];
  sentences: Sentence[];
  /** The words that stand in for names, in lower case. */
  invented: ReadonlySet<string>;
}

interface Sentence {
  item: LearnItem;
  text: string;
  values: PlacedValue[];
}

/** A sentence with one value blanked. */
export interface Gap {
  sentence: Sentence;
  value: PlacedValue;
  passage: string;
}

const WORDS = new Intl.Segmenter("en", { granularity: "word" });
const SENTENCE_END = /[.!?。][")”’]*$/;

export async function readCorpus(
  articles: readonly NewsArticle[],
  random: Random,
  prepare = disguise,
): Promise<Corpus> {
  const { articles: disguised, invented } = await prepare(articles, random.fork("disguise"));
  const world = new World(random, { taken: invented });
  const items = disguised.map(({ title, ...rest }) => ({
    id: opaqueId(random),
    ...(title && { title }),
    ...rest,
  }));
  const sentences = items.flatMap((item) =>
    splitSentences(item.content).map((text) => ({
      item,
      text,
      values: [...locateNames(text, invented), ...locateNumbers(text)],
    })),
  );
  const names = sentences.flatMap(({ values }) => values).filter(({ kind }) => kind === "name");
  for (const name of new Set(names.map(({ text }) => text))) world.known("name").push(name);
  return { world, items, sentences, invented };
}

/**
 * Up to `count` gaps that have one right answer, taken from each article in turn. No two share a
 * sentence or a word of their answers, so that one lucky guess can't score twice.
 */
export function pickGaps(
  corpus: Corpus,
  count: number,
  accepts: (gap: Gap) => boolean = () => true,
): Gap[] {
  const { random } = corpus.world;
  const taken = new Map<LearnItem, number>();
  const inTurn = random
    .shuffle(corpus.sentences.filter(({ values }) => values.length > 0))
    .map((sentence) => {
      const turn = taken.get(sentence.item) ?? 0;
      taken.set(sentence.item, turn + 1);
      // Captions and citations seldom end as sentences do, so they are the last resort.
      return { sentence, turn: SENTENCE_END.test(sentence.text) ? turn : Number.MAX_SAFE_INTEGER };
    })
    .sort((a, b) => a.turn - b.turn);

  const gaps: Gap[] = [];
  for (const { sentence } of inTurn) {
    if (gaps.length === count) break;
    if (!isQuotable(sentence.text)) continue;
    const gap = random
      .shuffle(sentence.values)
      .filter((value) => !gaps.some((other) => sharesWord(other.value.text, value.text)))
      .map((value) => ({ sentence, value, passage: blank(sentence.text, value) }))
      .find((candidate) => accepts(candidate) && isSound(candidate, corpus));
    if (gap) gaps.push(gap);
  }
  return gaps;
}

export function sharesWord(one: string, other: string): boolean {
  const words = (text: string): string[] =>
    text
      .toLowerCase()
      .replace(/(?<=\d),(?=\d)/g, "")
      .match(/\p{L}+|\d+/gu) ?? [];
  const known = new Set(words(one));
  return words(other).some((word) => known.has(word));
}

function blank(text: string, value: PlacedValue): string {
  return text.slice(0, value.start) + BLANK + text.slice(value.start + value.text.length);
}

function isQuotable(text: string): boolean {
  if (text.length > 500 || text.includes("__") || runsOn(text)) return false;
  const words = [...WORDS.segment(text)].filter(({ segment }) => /\p{L}/u.test(segment)).length;
  return words >= 7 && words <= 60;
}

/** The passage doesn't give its answer away, and no other sentence fills it differently. */
function isSound({ sentence, value, passage }: Gap, corpus: Corpus): boolean {
  if (sharesWord(value.text, passage)) return false;
  const [before = "", after = ""] = passage.split(BLANK);
  return corpus.sentences.every(
    ({ text }) => text === sentence.text || !(text.includes(before) && text.includes(after)),
  );
}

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
