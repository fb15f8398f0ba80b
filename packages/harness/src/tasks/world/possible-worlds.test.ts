import { Random } from "@eea/core/internal/numeric";
import fc from "fast-check";
import { expect, it } from "vitest";
import { Knowledge, parseDay } from "../../agents/reader/knowledge";
import { matcher, SHAPES } from "../../agents/reader/match-wording";
import { generateQuiz } from "../quiz/generate-quiz";
import { CAUSATION } from "./causal-graph";
import { Monologue } from "./monologue";
import { RELATIONS } from "./relations";
import { World } from "./world";

/** The worlds are read back from their text, as an agent gets it. */
async function taught(level, seed) {
  if (level === "L10") return new Monologue(new World(new Random(seed)), ["facts"]).advance(400);
  return (await generateQuiz({ levels: [level], seed }))[0].items;
}

const forWorlds = (level, check) =>
  fc.assert(
    fc.asyncProperty(fc.nat(), async (seed) => check(await taught(level, seed))),
    { numRuns: 5 },
  );

it.each(["L2", "L3", "L10"])(
  "in %s, events come 18 years or more after a birth or a founding",
  async (level) => {
    let checked = 0;
    await forWorlds(level, (items) => {
      const dated = new Knowledge(items).facts.filter(
        ({ relation, object }) => relation.object === "date" && object,
      );
      const isOrigin = ({ relation }) =>
        [RELATIONS.birthday, RELATIONS.founding].includes(relation);
      for (const origin of dated.filter(isOrigin)) {
        for (const event of dated.filter(
          (one) => one.subject === origin.subject && !isOrigin(one),
        )) {
          expect(parseDay(event.object) - parseDay(origin.object)).toBeGreaterThan(18 * 365.25);
          checked++;
        }
      }
    });
    expect(checked).toBeGreaterThan(20);
  },
);

it.each(["L1", "L2", "L3", "L4", "L10"])("in %s, nothing is reported before it happens", (level) =>
  forWorlds(level, (items) => {
    const dates = new RegExp(SHAPES.date, "g");
    const early = items.filter(({ content, published }) =>
      content.match(dates)?.some((date) => parseDay(date) > parseDay(published)),
    );
    expect(early).toEqual([]);
  }),
);

it("in L3, nobody is their own mentor, and no firm its own supplier", () =>
  forWorlds("L3", (items) => {
    const { facts } = new Knowledge(items);
    expect(facts.filter(({ subject, object }) => subject === object)).toEqual([]);
  }));

it("in L5, no incident comes before itself, or both has a cause and has it denied", () =>
  forWorlds("L5", (items) => {
    const { causes } = new Knowledge(items);
    const readDenial = matcher(CAUSATION.coincidence, {
      first: SHAPES.incident,
      effect: SHAPES.incident,
    });
    const denials = items.flatMap(({ content }) =>
      content.split("\n\n").flatMap((text) => readDenial(text) ?? []),
    );
    const earlier = new Map([...causes].map(([effect, link]) => [effect, link.causes]));
    for (const { first, effect } of denials) {
      expect(earlier.has(effect)).toBe(false);
      earlier.set(effect, [first]);
    }
    for (const name of earlier.keys()) {
      const before = new Set(earlier.get(name));
      for (const one of before) for (const other of earlier.get(one) ?? []) before.add(other);
      expect(before.has(name)).toBe(false);
    }
  }));
