import type { TaskSize } from "@eea/core";
import { InputError, parseWith } from "@eea/core/internal/errors";
import { Random } from "@eea/core/internal/numeric";
import * as z from "zod";
import type { NewsArticle } from "../news/news-article";
import { sizeSchema, World } from "../world/world";
import { basicRecall } from "./generated/basic-recall";
import { causalReasoning } from "./generated/causal-reasoning";
import { crossReference } from "./generated/cross-reference";
import { factualQa } from "./generated/factual-qa";
import { temporalReasoning } from "./generated/temporal-reasoning";
import { newsRecall } from "./news/basic-recall";
import { type Corpus, readCorpus } from "./news/corpus";
import { newsCrossReference } from "./news/cross-reference";
import { leaveUndisguised } from "./news/disguise";
import { newsFactualQa } from "./news/factual-qa";
import { newsTemporalReasoning } from "./news/temporal-reasoning";
import { makeProbes } from "./probes";
import type { Draft, Quiz, QuizLevel, QuizQuestion } from "./quiz";

const GENERATED: Record<QuizLevel, (world: World) => Draft> = {
  L1: basicRecall,
  L2: factualQa,
  L3: crossReference,
  L4: temporalReasoning,
  L5: causalReasoning,
};

const SENTENCE = "a sentence of 7 to 60 words";

/** `needs` is what the news must have, to say why it gave no question. */
type FromNews = { build(corpus: Corpus): Draft; needs: string };

export const FROM_NEWS: Partial<Record<QuizLevel, FromNews>> = {
  L1: { build: newsRecall, needs: `${SENTENCE} with a name or a number` },
  L2: { build: newsFactualQa, needs: `${SENTENCE} with a name, and another name or a number` },
  L3: { build: newsCrossReference, needs: `${SENTENCE} with a name, or two articles with numbers` },
  L4: {
    build: newsTemporalReasoning,
    needs: "two dated articles, or one with a number in a sentence",
  },
};

export interface GenerateQuizOptions {
  /** From `collectNews`. L1 to L4 are then built from these, and L5 still from the generated world. */
  articles?: readonly NewsArticle[];
  /** The default is L1 to L5. */
  levels?: readonly QuizLevel[];
  /** The default is 1. */
  seed?: number;
  /** Of the generated world. The default is `small`. */
  size?: TaskSize;
}

export interface ArticleQuestion extends QuizQuestion {
  level: QuizLevel;
}

const level = z.enum(["L1", "L2", "L3", "L4", "L5"]);
const article = z.object({
  title: z.string().default(""),
  content: z.string(),
  published: z.string().optional(),
});
const optionsSchema = z.strictObject({
  articles: z.array(article).optional(),
  levels: z.array(level).default(level.options),
  seed: z.int().default(1),
  size: sizeSchema,
});

/**
 * A quiz for each level: what to learn, and questions whose answers are computed rather than
 * labelled. Each quiz stands alone, and is meant for an empty memory.
 */
export function generateQuiz(options?: GenerateQuizOptions): Promise<Quiz[]>;
/**
 * Questions on the articles as they are, for an agent that has learned those. Nothing is disguised,
 * so a model may know some answers already, and there are no questions that need notes of their own.
 */
export function generateQuiz(articles: readonly NewsArticle[]): Promise<ArticleQuestion[]>;
export async function generateQuiz(
  given: GenerateQuizOptions | readonly NewsArticle[] = {},
): Promise<Quiz[] | ArticleQuestion[]> {
  if (Array.isArray(given)) return askAbout(parseWith(z.array(article), given, "The articles"));
  const { levels, seed, ...settings } = parseWith(optionsSchema, given, "generateQuiz options");
  return Promise.all(levels.map((id) => buildQuiz(id, new Random(seed).fork(id), settings)));
}

async function askAbout(articles: readonly NewsArticle[]): Promise<ArticleQuestion[]> {
  const isInArticles = (sentence: string): boolean =>
    articles.some(({ content }) => content.includes(sentence));
  const questions: ArticleQuestion[] = [];
  // L2 always needs notes on nicknames, and L5 has no questions on news.
  for (const level of ["L1", "L3", "L4"] as const) {
    const corpus = await readCorpus(articles, new Random(1).fork(level), leaveUndisguised);
    const units = FROM_NEWS[level]?.build(corpus).units ?? [];
    const asked = units.filter((unit) =>
      unit.questions.every(({ evidence = [] }) => evidence.every(isInArticles)),
    );
    questions.push(...asked.flatMap((unit) => unit.questions.map((one) => ({ level, ...one }))));
  }
  if (questions.length > 0) return questions;
  const message = `The articles give no sound question. They need ${FROM_NEWS.L1?.needs}.`;
  throw new InputError("no_questions", message);
}

export async function buildQuiz(
  id: QuizLevel,
  random: Random,
  { articles, size }: Pick<GenerateQuizOptions, "articles" | "size">,
): Promise<Quiz> {
  const news = articles && FROM_NEWS[id];
  const draft = news
    ? news.build(await readCorpus(articles, random))
    : GENERATED[id](new World(random, { size }));
  const units = random.shuffle(draft.units).map(({ family, questions }, index) => ({
    id: `${family}-${index + 1}`,
    family,
    questions: random.shuffle(questions),
  }));
  return {
    level: id,
    source: news ? "news" : "generated",
    items: random.shuffle(draft.items),
    units,
    probes: makeProbes(draft.probing ?? units.flatMap(({ questions }) => questions), random),
    ...(news &&
      units.length === 0 && {
        reason: `The news gives no sound question. ${id} needs ${news.needs}.`,
      }),
  };
}
