import type { LearnItem } from "../../../agents/protocol/messages";
import { type Day, isoDate, parseDay } from "../../world/calendar";
import { opaqueId } from "../../world/publish";
import { say, type Wordings } from "../../world/wording";
import type { World } from "../../world/world";
import { ask, askForDays } from "../ask";
import { type Draft, type DraftUnit, type QuizQuestion, UNITS } from "../quiz";
import { type Corpus, type Gap, pickGaps } from "./corpus";
import { FIGURE, otherFigure } from "./disguise";

export const REVISION: Wordings = [
  "Correction to {article}: the figure first given as {first} is now {figure}.",
  "The figure that {article} first gave as {first} has been revised to {figure}.",
  "An update on {article}: where it first said {first}, read {figure}.",
  "New information puts at {figure} the figure that {article} first reported as {first}.",
  "We now give {figure} for the figure that first appeared as {first} in {article}.",
];

/** An article with a date, and words that pick it out from the others. */
interface Dated {
  item: LearnItem;
  day: Day;
  reference: string;
}

const PER_FAMILY = UNITS / 3;
const LABELS = [..."ABCDE"];
/** Shorter intervals could be guessed. */
const SHORTEST_INTERVAL = 20;

/** L4 from news: the order of articles, the days between them, and figures that notes later revise. */
export function newsTemporalReasoning(corpus: Corpus): Draft {
  const { world, items } = corpus;
  const dated = items.flatMap((item) => {
    const reference = describeArticle(item, items);
    return item.published && reference ? [{ item, day: parseDay(item.published), reference }] : [];
  });
  const revisable = new Map(dated.map((article) => [article.item, article]));
  const canRevise = (gap: Gap): boolean =>
    revisable.has(gap.sentence.item) && isOnlySuchFigure(gap);
  const revisions = pickGaps(corpus, PER_FAMILY, canRevise).map((gap) =>
    revise(world, gap, revisable.get(gap.sentence.item) as Dated),
  );
  const onePerDay = [
    ...new Map(world.random.shuffle(dated).map((article) => [article.day, article])).values(),
  ];
  return {
    items: [...items, ...revisions.flatMap(({ notes }) => notes)],
    units: [
      ...orders(world, onePerDay),
      ...intervals(world, onePerDay),
      ...revisions.map(({ unit }) => unit),
    ],
  };
}

function describeArticle(item: LearnItem, items: readonly LearnItem[]): string | undefined {
  const { title, content } = item;
  const alone = (matches: (other: LearnItem) => boolean): boolean =>
    items.every((other) => other === item || !matches(other));
  if (title && alone((other) => other.title?.toLowerCase() === title.toLowerCase())) {
    return `the article titled “${title}”`;
  }
  const opening = /^.{1,80}(?=\s|$)/u.exec(content)?.[0];
  const isTelling = opening && alone((other) => other.content.startsWith(opening));
  return isTelling ? `the article that begins “${opening}”` : undefined;
}

/** Five articles have 120 orders, and four have 24. Fewer could be guessed. */
function orders(world: World, articles: readonly Dated[]): DraftUnit[] {
  const count = articles.length < 4 ? 0 : Math.min(PER_FAMILY, Math.max(1, articles.length - 4));
  const shuffled = world.random.shuffle(articles);
  return Array.from({ length: count }, (_, start) => {
    const listed = world.random
      .shuffle(shuffled.slice(start, start + LABELS.length))
      .map((article, index) => ({ ...article, label: LABELS[index] ?? "" }));
    const lines = listed.map(({ label, reference }) => `${label}: ${reference}`).join("\n");
    const question: QuizQuestion = {
      question: `Put these articles in order of their publication dates, the earliest first. Answer with a list of their letters.\n\n${lines}`,
      answerType: "sequence",
      expected: listed.toSorted((a, b) => a.day - b.day).map(({ label }) => label),
    };
    return { family: "order", questions: [question] };
  });
}

function intervals(world: World, articles: readonly Dated[]): DraftUnit[] {
  const inOrder = articles.slice(0, 2 * PER_FAMILY).sort((a, b) => a.day - b.day);
  const byLength = new Map<number, DraftUnit>();
  for (const from of inOrder) {
    const to = inOrder.find(({ day }) => day >= from.day + SHORTEST_INTERVAL);
    if (!to) break;
    const between = `the publication date of ${from.reference} to that of ${to.reference}`;
    const days = to.day - from.day;
    byLength.set(days, { family: "interval", questions: [askForDays(world, between, days)] });
  }
  return world.random.sample([...byLength.values()], PER_FAMILY);
}

/** A note names the figure that it revises, so the article must have it once. */
function isOnlySuchFigure({ value, sentence: { item } }: Gap): boolean {
  const figures = `${item.title}\n${item.content}`.match(FIGURE) ?? [];
  return (
    figures.filter((figure) => Number(figure.replaceAll(",", "")) === value.answer).length === 1
  );
}

/** Revises a figure twice, and asks for it in two of its three periods. */
function revise(
  world: World,
  { sentence, value, passage }: Gap,
  article: Dated,
): { notes: LearnItem[]; unit: DraftUnit } {
  const { random } = world;
  const figures = new Set([value.text]);
  while (figures.size < 3) figures.add(otherFigure(value.text, random));
  let start = article.day;
  const periods = [...figures].map((figure) => {
    const from = start;
    start += random.int(10, 90);
    return { figure, from, day: random.int(from + 1, start - 1) };
  });
  const notes = periods.slice(1).map(({ figure, from }) => ({
    id: opaqueId(random),
    content: say(random, REVISION, { article: article.reference, first: value.text, figure }),
    published: isoDate(from),
  }));
  const questions = random.sample(periods, 2).map(({ figure, day }) => {
    const revision = notes.findLast(({ published }) => published <= isoDate(day));
    const evidence = revision ? [sentence.text, revision.content] : [sentence.text];
    const task = `Going only by the articles and corrections published up to ${isoDate(day)}, what was the latest figure for the blank in this sentence?`;
    const answer = Number(figure.replaceAll(",", ""));
    return {
      ...ask(world, task, { kind: "number", answer }, { passage, evidence }),
      asOf: isoDate(day),
    };
  });
  return { notes, unit: { family: "as-of", questions } };
}
