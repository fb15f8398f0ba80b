import type { Random } from "@eea/core/internal/numeric";
import type { LearnItem } from "../../../agents/protocol/messages";
import type { NewsArticle } from "../../news/news-article";
import { opaqueId } from "../../world/publish";
import { World } from "../../world/world";
import { BLANK } from "../ask";
import { disguise } from "./disguise";
import { runsOn, splitSentences } from "./sentences";
import { nameSlots, numberSlots, type Slot } from "./slots";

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
  slots: Slot[];
}

/** A sentence with one slot blanked. */
export interface Gap {
  sentence: Sentence;
  slot: Slot;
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
      slots: [...nameSlots(text, invented), ...numberSlots(text)],
    })),
  );
  const names = sentences.flatMap(({ slots }) => slots).filter(({ kind }) => kind === "name");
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
    .shuffle(corpus.sentences.filter(({ slots }) => slots.length > 0))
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
      .shuffle(sentence.slots)
      .filter((slot) => !gaps.some((other) => sharesWord(other.slot.text, slot.text)))
      .map((slot) => ({ sentence, slot, passage: blank(sentence.text, slot) }))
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

function blank(text: string, slot: Slot): string {
  return text.slice(0, slot.start) + BLANK + text.slice(slot.start + slot.text.length);
}

function isQuotable(text: string): boolean {
  if (text.length > 500 || text.includes("__") || runsOn(text)) return false;
  const words = [...WORDS.segment(text)].filter(({ segment }) => /\p{L}/u.test(segment)).length;
  return words >= 7 && words <= 60;
}

/** The passage doesn't give its answer away, and no other sentence fills it differently. */
function isSound({ sentence, slot, passage }: Gap, corpus: Corpus): boolean {
  if (sharesWord(slot.text, passage)) return false;
  const [before = "", after = ""] = passage.split(BLANK);
  return corpus.sentences.every(
    ({ text }) => text === sentence.text || !(text.includes(before) && text.includes(after)),
  );
}
