import { type Fact, inventNetwork } from "../../world/network";
import { publish } from "../../world/publish";
import { fill, say } from "../../world/wording";
import type { World } from "../../world/world";
import { ask } from "../ask";
import { type Draft, type DraftUnit, UNITS } from "../quiz";

/**
 * L3. A question follows a path of facts through a network, each from a different article. At every
 * step, other relations lead to other values of the same kind.
 */
export function crossReference(world: World): Draft {
  const { random, size } = world;
  const network = inventNetwork(world);
  const facts = [...network.values()].flat();
  const items = publish(
    facts.map(({ text, subject }) => ({ text, story: subject })),
    random,
  );
  const names = [...network.keys()];
  const answers = new Set<unknown>();
  const units: DraftUnit[] = [];

  const drawPath = (hops: number): Fact[] => {
    const path: Fact[] = [];
    for (let name = random.pick(names); path.length < hops; ) {
      const isLast = path.length === hops - 1;
      const fact = random.pick(
        (network.get(name) ?? []).filter(({ value }) => isLast || network.has(value.text)),
      );
      path.push(fact);
      name = fact.value.text;
    }
    return path;
  };
  /** The path never returns to a name, no fact links its ends, and no article holds two of its facts. */
  const needsEveryHop = (path: Fact[], start: string, end: string): boolean =>
    new Set([...path.map(({ subject }) => subject), end]).size > path.length &&
    !network.get(start)?.some(({ value }) => value.text === end) &&
    !network.get(end)?.some(({ value }) => value.text === start) &&
    items.every(({ content }) => path.filter(({ text }) => content.includes(text)).length < 2);

  while (units.length < UNITS) {
    const hops = 2 + size.extraHops + (units.length % 2);
    const path = drawPath(hops);
    const [{ subject: start }, { relation, value }] = [path[0] as Fact, path.at(-1) as Fact];
    if (answers.has(value.answer) || !needsEveryHop(path, start, value.text)) continue;
    answers.add(value.answer);
    const subject = path
      .slice(0, -1)
      .reduce((inner, fact) => fill(fact.relation.phrase, { subject: inner }), start);
    const evidence = path.map(({ text }) => text);
    const extras = { evidence, related: path.map((fact) => fact.subject) };
    const question = ask(world, say(random, relation.questions, { subject }), value, extras);
    units.push({ family: `${hops}-hops`, questions: [question] });
  }
  return { items, units };
}
