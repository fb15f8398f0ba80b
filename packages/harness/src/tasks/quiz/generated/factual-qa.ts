import { passingMentions, publish, type Statement } from "../../world/publish";
import { RELATION_GROUPS } from "../../world/relation-groups";
import { ALIAS, type Relation } from "../../world/relations";
import { say, type Wordings } from "../../world/wording";
import type { EntityKind, Value, World } from "../../world/world";
import { ask } from "../ask";
import { type Draft, type DraftUnit, type QuizQuestion, UNITS } from "../quiz";

/**
 * One unit in so many uses no nickname. That is enough to show whether rewording or nicknames are
 * what an agent fails at, and too few to earn a good score with rewording alone.
 */
const PLAIN_EVERY = 6;

const LOOKALIKES = 2;

/**
 * L2. Questions are worded unlike the facts. Each lookalike has five of the six facts of one group,
 * all with values of one kind. A unit asks one of them for a fact that both have, and the other for
 * the fact that it alone lacks. So neither the values beside a name nor a comparison of the two
 * names tells what is asked, or which of the questions has an answer.
 */
export function factualQa(world: World): Draft {
  const { random, size } = world;
  const groups = Object.values(RELATION_GROUPS);
  const lookalikes = LOOKALIKES + size.extraLookalikes;
  const statements: Statement[] = [];
  const units: DraftUnit[] = [];

  for (let story = 0; story < (UNITS * size.scale * LOOKALIKES) / lookalikes; story++) {
    // Shifted in each round of the groups, so that the plain units fall to different ones.
    const round = Math.floor(story / groups.length);
    const family = (story + round) % PLAIN_EVERY === 0 ? "paraphrase" : "alias";
    // The first name lacks the first of these, the second name the second, and all have the last.
    const relations = random.shuffle(groups[story % groups.length] as Relation[]);
    const [lacked, shared] = [relations[0] as Relation, relations.at(-1) as Relation];
    const values: Value[] = [];
    const tell = (wordings: Wordings, subject: string, object: Value): string => {
      const text = say(random, wordings, { subject, object: object.text });
      statements.push({ text, story });
      return text;
    };
    const describe = (subject: string, index: number): Described => {
      const facts = relations.toSpliced(index, 1).map((relation) => {
        const [value] = world.inventOthers(relation, 1, values) as [Value];
        values.push(value);
        return { answer: value.answer, text: tell(relation.statements, subject, value) };
      });
      const { answer, text } = facts.at(-1) as (typeof facts)[number];
      if (family !== "alias") return { subject, name: subject, answer, evidence: [text] };
      const nickname = world.invent("name");
      const evidence = [tell(ALIAS, subject, nickname), text];
      return { subject, name: nickname.text, answer, evidence };
    };
    const [lacking, knowing] = world
      .lookalikes(shared.subject as EntityKind, lookalikes)
      .map(describe) as [Described, Described];
    if (story >= UNITS) continue;

    const about = (
      relation: Relation,
      { subject, name, answer, evidence }: Described,
    ): QuizQuestion =>
      ask(
        world,
        say(random, relation.questions, { subject: name }),
        { kind: relation.object, answer },
        { nullIf: "the articles don't say", evidence, related: [subject] },
      );
    const unanswerable = about(lacked, { ...lacking, answer: null, evidence: [] });
    units.push({ family, questions: [about(shared, knowing), unanswerable] });
    statements.push(...passingMentions(world, [lacking.subject, knowing.subject]));
  }
  return { items: publish(statements, random), units };
}

/** One lookalike, with the fact that they all have. */
interface Described {
  subject: string;
  /** What a question calls it. */
  name: string;
  answer: Value["answer"] | null;
  evidence: string[];
}
