import type { MemoryCategory } from "@eea/core";
import type { Random } from "@eea/core/internal/numeric";
import type { Monologue, Topic } from "../../world/monologue";
import { say } from "../../world/wording";
import { ask } from "../ask";
import type { QuizQuestion, QuizUnit } from "../quiz";

export const CHANGES = ["unchanged", "updated", "retracted"] as const;

export interface RetentionUnit extends QuizUnit {
  family: MemoryCategory;
  /** The place of its first topic in the conversation. Checkpoints may ask about one topic again. */
  topic: number;
  /** Turns since the oldest of its topics was last mentioned. A retracted one doesn't count, since forgetting it passes. */
  age: number;
}

const RULE = "Go by the last thing I said about it.";

/**
 * Units on a conversation as it stands: up to `perCategory` for each category, spread evenly from
 * the oldest topics to the newest. Each asks about three topics of about one age, of which one never
 * changed, one was updated and one was retracted. So it takes remembering, updating and forgetting.
 * In a conversation that is too short to have all three kinds, a unit has those that there are.
 */
export function retentionUnits(
  monologue: Monologue,
  perCategory: number,
  random: Random,
): RetentionUnit[] {
  const { world, topics, turn } = monologue;
  const byAge = topics.toSorted((a, b) => a.turn - b.turn);
  const categories = new Set(topics.map(({ category }) => category));
  const about = (topic: Topic): QuizQuestion => {
    const { subject, relation, values, retracted, statement } = topic;
    const question = ask(
      world,
      `${say(random, relation.questions, { subject })} ${RULE}`,
      { kind: relation.object, answer: retracted ? null : (values.at(-1)?.answer ?? null) },
      { nullIf: "that was to take it back", evidence: [statement] },
    );
    return { ...question, family: lastChange(topic) };
  };

  const units = [...categories].flatMap((category) => {
    const pool = byAge.filter((topic) => topic.category === category);
    // Otherwise forgetting everything would pass.
    if (pool.every(({ retracted }) => retracted)) return [];
    const [rarest = [], ...others] = CHANGES.map((change) =>
      preferRevised(
        pool.filter((topic) => lastChange(topic) === change),
        perCategory,
        random,
      ),
    )
      .filter(({ length }) => length > 0)
      .sort((a, b) => a.length - b.length);
    return systematicSample(rarest, perCategory, random).map((first) => {
      const asked = [first, ...others.map((kind) => takeNearest(kind, first))];
      return {
        family: category,
        topic: topics.indexOf(first),
        age: turn - Math.min(...asked.flatMap((topic) => (topic.retracted ? [] : topic.turn))),
        questions: random.shuffle(asked.map(about)),
      };
    });
  });
  return random.shuffle(units).map((unit, index) => ({ id: `turn-${turn}-${index + 1}`, ...unit }));
}

/** After one change, its wording gives the answer. Only after more does it take knowing which came last. */
function preferRevised(topics: readonly Topic[], count: number, random: Random): Topic[] {
  const once = topics.filter(({ changes }) => changes === 1);
  const spare = new Set(random.sample(once, Math.max(0, topics.length - count)));
  return topics.filter((topic) => !spare.has(topic));
}

function lastChange({ retracted, values }: Topic): (typeof CHANGES)[number] {
  if (retracted) return "retracted";
  return values.length > 1 ? "updated" : "unchanged";
}

/** Removes the topic that is nearest in age to another, so that none is asked about twice. */
function takeNearest(topics: Topic[], { turn }: Topic): Topic {
  const nearest = topics.reduce((best, topic) =>
    Math.abs(topic.turn - turn) < Math.abs(best.turn - turn) ? topic : best,
  );
  topics.splice(topics.indexOf(nearest), 1);
  return nearest;
}

/** Even steps from a random start, which gives each item the same chance. */
function systematicSample<Item>(items: readonly Item[], count: number, random: Random): Item[] {
  const step = Math.max(1, items.length / count);
  const start = random.float() * step;
  return Array.from(
    { length: count },
    (_, index) => items[Math.floor(start + index * step)] ?? [],
  ).flat() as Item[];
}
