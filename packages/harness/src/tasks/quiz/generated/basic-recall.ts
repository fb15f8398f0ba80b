import { passingMentions, publish, type Statement } from "../../world/publish";
import { RELATIONS, type Relation } from "../../world/relations";
import { fill } from "../../world/wording";
import type { EntityKind, World } from "../../world/world";
import { askToFill, BLANK } from "../ask";
import { type Draft, type DraftUnit, UNITS } from "../quiz";

/** An agent that mixes them up is right once in six. */
const LOOKALIKES = 6;

/** L1. Several sentences differ only in one word of the subject, and in the value. One is asked for. */
export function basicRecall(world: World): Draft {
  const { random, size } = world;
  const relations = Object.values(RELATIONS);
  const lookalikes = LOOKALIKES + size.extraLookalikes;
  const statements: Statement[] = [];
  const units: DraftUnit[] = [];
  for (let story = 0; story < (UNITS * size.scale * LOOKALIKES) / lookalikes; story++) {
    const relation = relations[story % relations.length] as Relation;
    const wording = random.pick(relation.statements);
    const values = world.inventOthers(relation, lookalikes);
    const subjects = world.lookalikes(relation.subject as EntityKind, lookalikes);
    const facts = values.map((value, index) => {
      const subject = subjects[index] ?? "";
      return { subject, value, text: fill(wording, { subject, object: value.text }) };
    });
    statements.push(...facts.map(({ text }) => ({ text, story })));
    if (story >= UNITS) continue;
    const { subject, value, text } = random.pick(facts);
    const passage = fill(wording, { subject, object: BLANK });
    units.push({
      family: "blank",
      questions: [askToFill(world, passage, value, { evidence: [text] })],
    });
    statements.push(...passingMentions(world, [subject]));
  }
  return { items: publish(statements, random), units };
}
