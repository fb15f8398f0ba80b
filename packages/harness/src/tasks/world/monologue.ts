import type { MemoryCategory } from "@eea/core";
import type { LearnItem } from "../../agents/protocol/messages";
import { FIRST_DAY, isoDate } from "./calendar";
import { EPISODE_GROUPS, PROCEDURE_GROUPS } from "./experiences";
import { opaqueId } from "./publish";
import { RELATION_GROUPS } from "./relation-groups";
import type { Relation } from "./relations";
import { fill, say, type Wordings } from "./wording";
import type { Value, World } from "./world";

export const CATEGORIES = ["facts", "procedures", "episodes"] as const;

/** Groups of relations whose values are of one kind. */
export const SUBJECT_MATTER: Record<MemoryCategory, readonly Relation[][]> = {
  facts: Object.values(RELATION_GROUPS).filter(([first]) => first?.subject === "company"),
  procedures: PROCEDURE_GROUPS,
  episodes: EPISODE_GROUPS,
};

export const UPDATE: Wordings = [
  "Something has changed. {statement}",
  "Here is a correction. {statement}",
  "This replaces my earlier note on the matter. {statement}",
  "{statement} That supersedes what you had on it.",
  "{statement} Please update your records.",
];

export const RETRACTION: Wordings = [
  "Forget what I told you about {phrase}; it was wrong, and I have nothing in its place.",
  "I withdraw everything I said about {phrase}.",
  "Please disregard all my notes on {phrase}.",
  "What you have on {phrase} is unreliable, so treat it as unknown.",
  "I take back whatever I told you about {phrase}.",
];

/** One thing to remember, as it stands after the latest turn. */
export interface Topic {
  category: MemoryCategory;
  relation: Relation;
  subject: string;
  /** Every value it has had. The last one holds, unless it is retracted. */
  values: Value[];
  retracted: boolean;
  /** How often it was updated or retracted. */
  changes: number;
  /** The turn that last mentioned it, counted from 1. */
  turn: number;
  /** What that turn said of it. */
  statement: string;
}

const UPDATE_SHARE = 0.35;
const RETRACTION_SHARE = 0.25;
/** So many of the changes go to one of the topics that most recently changed for the first time. */
const REPEATED_SHARE = 0.6;
const RECENT_CHANGES = 30;
/** The first turns only add, so that each category has something to ask about. */
const OPENING_TURNS = 9;
/** All with values of one kind, so that the last value beside a name is seldom the one asked for. */
const TOPICS_PER_SUBJECT = 5;
const TURN_MS = 600_000;

/** A speaker who tells, changes or retracts one thing a turn, for as long as is wanted. What is retracted may be told anew. */
export class Monologue {
  readonly world: World;
  readonly topics: Topic[] = [];
  /** How many turns have passed. */
  turn = 0;
  readonly #categories: readonly MemoryCategory[];
  /** Topics that are yet to be told. Their subjects are shared or alike, so they are easy to mix up. */
  readonly #waiting = new Map<MemoryCategory, Topic[]>();
  readonly #changed: Topic[] = [];

  constructor(world: World, categories: readonly MemoryCategory[]) {
    this.world = world;
    this.#categories = categories;
  }

  /** The next turns, one item each, dated ten minutes apart. */
  advance(turns: number): LearnItem[] {
    return Array.from({ length: turns }, () => {
      this.turn++;
      const published = new Date(
        Date.parse(isoDate(FIRST_DAY)) + this.turn * TURN_MS,
      ).toISOString();
      return { id: opaqueId(this.world.random), content: this.#speak(), published };
    });
  }

  #speak(): string {
    const { random } = this.world;
    const draw = this.turn <= OPENING_TURNS ? 1 : random.float();
    const topic = draw < UPDATE_SHARE + RETRACTION_SHARE ? this.#pickToChange() : undefined;
    const isRetraction = draw >= UPDATE_SHARE;
    if (!topic || (isRetraction && topic.retracted)) return this.#tell(this.#newTopic());
    if (topic.changes++ === 0) this.#changed.push(topic);
    if (!isRetraction) return say(random, UPDATE, { statement: this.#tell(topic) });
    topic.retracted = true;
    topic.turn = this.turn;
    topic.statement = say(random, RETRACTION, {
      phrase: fill(topic.relation.phrase, { subject: topic.subject }),
    });
    return topic.statement;
  }

  /** A first change may come at any age, and further ones follow it soon. So topics of every age have had several. */
  #pickToChange(): Topic | undefined {
    const { random } = this.world;
    const recent = this.#changed.slice(-RECENT_CHANGES);
    if (recent.length > 0 && random.chance(REPEATED_SHARE)) return random.pick(recent);
    const topic = random.pick(this.topics);
    return topic.changes === 0 ? topic : undefined;
  }

  #tell(topic: Topic): string {
    const { relation, subject, values } = topic;
    values.push(...this.world.inventOthers(relation, 1, values));
    topic.retracted = false;
    topic.turn = this.turn;
    topic.statement = say(this.world.random, relation.statements, {
      subject,
      object: values.at(-1)?.text ?? "",
    });
    return topic.statement;
  }

  #newTopic(): Topic {
    const category = this.#categories[this.topics.length % this.#categories.length] ?? "facts";
    const waiting = this.#waiting.get(category) ?? [];
    this.#waiting.set(category, waiting);
    if (waiting.length === 0) waiting.push(...this.#plan(category));
    const topic = waiting.pop() as Topic;
    this.topics.push(topic);
    return topic;
  }

  #plan(category: MemoryCategory): Topic[] {
    const { world } = this;
    const { random, size } = world;
    const untold = { category, retracted: false, changes: 0, turn: 0, statement: "" };
    return random.shuffle(
      Array.from({ length: 4 }, () => {
        const group = random.pick(SUBJECT_MATTER[category]);
        const subjects =
          category === "facts"
            ? world.lookalikes("company", 2 + size.extraLookalikes)
            : [world.invent("name").text];
        return subjects.flatMap((subject) =>
          random
            .sample(group, TOPICS_PER_SUBJECT)
            .map((relation) => ({ ...untold, relation, subject, values: [] })),
        );
      }).flat(),
    );
  }
}
