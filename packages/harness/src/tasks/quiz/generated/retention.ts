import type { MemoryCategory } from "@eea/core";
import type { Random } from "@eea/core/internal/numeric";
import type { Conversation, Topic } from "../../world/conversation";
import { say } from "../../world/wording";
import { ask } from "../ask";
import type { QuizQuestion, QuizUnit } from "../quiz";

export interface RetentionUnit extends QuizUnit {
  family: "unchanged" | "updated" | "retracted";
  category: MemoryCategory;
  /** The place of its topic in the conversation. Checkpoints may ask about one topic again. */
  topic: number;
  /** Turns since the topic was last mentioned. */
  age: number;
}

const RULE = "Go by the last thing I said about it.";

/**
 * Questions on a conversation as it stands: up to `perCategory` for each category, spread evenly
 * from the oldest topic to the newest. A retracted topic is paired with one that stands, so
 * forgetting everything doesn't count as handling a retraction.
 */
export function retentionUnits(
  conversation: Conversation,
  perCategory: number,
  random: Random,
): RetentionUnit[] {
  const { world, topics, turn } = conversation;
  const byAge = topics.toSorted((a, b) => a.turn - b.turn);
  const categories = new Set(topics.map(({ category }) => category));

  const units = [...categories].flatMap((category) => {
    const pool = byAge.filter((topic) => topic.category === category);
    return systematicSample(pool, perCategory, random).flatMap((topic) => {
      const about = ({ subject, relation, values, retracted, statement }: Topic): QuizQuestion => {
        const answer = retracted ? null : (values.at(-1)?.answer ?? null);
        return ask(
          world,
          `${say(random, relation.questions, { subject })} ${RULE}`,
          { kind: relation.object, answer },
          { nullIf: "I took it back", evidence: [statement] },
        );
      };
      const asked = topic.retracted ? withTwin(topic, pool) : [topic];
      if (asked.length === 0) return [];
      const questions = random.shuffle(asked.map(about));
      return [
        {
          family: familyOf(topic),
          category,
          topic: topics.indexOf(topic),
          age: turn - topic.turn,
          questions,
        },
      ];
    });
  });
  return random.shuffle(units).map((unit, index) => ({ id: `turn-${turn}-${index + 1}`, ...unit }));
}

function familyOf({ retracted, values }: Topic): RetentionUnit["family"] {
  if (retracted) return "retracted";
  return values.length > 1 ? "updated" : "unchanged";
}

/** A retracted topic and the standing one that is nearest in age, or nothing. */
function withTwin(topic: Topic, pool: readonly Topic[]): Topic[] {
  const [twin] = pool
    .filter(({ retracted }) => !retracted)
    .sort((a, b) => Math.abs(a.turn - topic.turn) - Math.abs(b.turn - topic.turn));
  return twin ? [topic, twin] : [];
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
