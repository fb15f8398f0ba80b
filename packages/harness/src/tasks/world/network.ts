import { RELATION_GROUPS } from "./relation-groups";
import type { Relation } from "./relations";
import { say } from "./wording";
import type { EntityKind, Kind, Value, World } from "./world";

export interface Fact {
  subject: string;
  relation: Relation;
  value: Value;
  text: string;
}

const ENTITY_KINDS: readonly EntityKind[] = ["company", "person", "town"];
const ENTITIES_PER_KIND = 16;
const LOOKALIKES = 2;
const RELATIONS_PER_GROUP = 4;

/**
 * Companies, people and towns with facts that link them, by their subject. Every name of one kind
 * has the same relations, and is the object of equally many. So the network looks the same from
 * every name, and no count of links or of steps says which path a question takes.
 */
export function inventNetwork(world: World): Map<string, Fact[]> {
  const { random, size } = world;
  const lookalikes = LOOKALIKES + size.extraLookalikes;
  const families = Math.round((ENTITIES_PER_KIND * size.scale) / lookalikes);
  const names = new Map<Kind, string[]>(
    ENTITY_KINDS.map((kind) => [
      kind,
      Array.from({ length: families }, () => world.lookalikes(kind, lookalikes)).flat(),
    ]),
  );
  const network = new Map([...names.values()].flat().map((name): [string, Fact[]] => [name, []]));

  for (const group of Object.values(RELATION_GROUPS)) {
    for (const relation of random.sample(group, RELATIONS_PER_GROUP)) {
      const { object: kind } = relation;
      const subjects = random.shuffle(names.get(relation.subject) ?? []);
      // Within one kind, each name points to the next, so that none is its own mentor or supplier.
      const objects = kind === relation.subject ? subjects : random.shuffle(names.get(kind) ?? []);
      for (const [index, subject] of subjects.entries()) {
        const name = objects[(index + 1) % subjects.length];
        const value =
          name === undefined ? world.invent(kind, relation) : { kind, text: name, answer: name };
        const text = say(random, relation.statements, { subject, object: value.text });
        network.get(subject)?.push({ subject, relation, value, text });
      }
    }
  }
  return network;
}
