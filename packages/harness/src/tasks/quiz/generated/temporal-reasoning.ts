import { type Day, isoDate, spellDay } from "../../world/calendar";
import { passingMentions, publish, type Statement } from "../../world/publish";
import { CHANGEABLES, type Change, inventTimeline, type Timeline } from "../../world/timeline";
import { fill } from "../../world/wording";
import type { World } from "../../world/world";
import { ask, askForDays } from "../ask";
import { type Draft, type DraftUnit, type QuizQuestion, UNITS } from "../quiz";

const FAMILIES = { "as-of": askAsOf, interval: askInterval, order: askOrder };

const LOOKALIKES = 2;

/** L4. Each unit has a timeline of its own, and its answer depends on a correction. */
export function temporalReasoning(world: World): Draft {
  const { random, size } = world;
  const statements: Statement[] = [];
  const units: DraftUnit[] = [];
  for (let timelines = 0; timelines < UNITS * size.scale; ) {
    for (const [family, build] of Object.entries(FAMILIES)) {
      const changeable = random.pick(
        CHANGEABLES.filter((kind) => family !== "order" || kind.order),
      );
      const subjects = world.lookalikes("company", LOOKALIKES + size.extraLookalikes);
      for (const [index, subject] of subjects.entries()) {
        const timeline = inventTimeline(world, subject, changeable);
        statements.push(...timeline.reports);
        timelines++;
        if (index >= LOOKALIKES || units.length === UNITS) continue;
        units.push({ family, questions: build(world, timeline) });
        statements.push(...passingMentions(world, [subject]));
      }
    }
  }
  return { items: publish(statements, random), units };
}

/** Two dates with different answers, so that always giving the latest value scores nothing. */
function askAsOf(world: World, timeline: Timeline): QuizQuestion[] {
  const { subject, changeable, changes } = timeline;
  return twoChanges(world, timeline).map((change) => {
    const end: Day = changes[changes.indexOf(change) + 1]?.day ?? change.day + 40;
    // Never the day of a change, on which both the old value and the new one held.
    const day = world.random.int(change.day + 1, end - 1);
    const text = fill(changeable.asOf, { subject, date: spellDay(day, world.random) });
    const question = ask(
      world,
      `${text} Use all the articles, even those published later.`,
      change.value,
      { evidence: listEvidence([change], timeline) },
    );
    return { ...question, asOf: isoDate(day) };
  });
}

function askInterval(world: World, timeline: Timeline): QuizQuestion[] {
  const { subject, changeable } = timeline;
  const [from, to] = twoChanges(world, timeline);
  const event = ({ value }: Change): string =>
    `the day ${fill(changeable.event, { subject, object: value.text })}`;
  const between = `${event(from)} to ${event(to)}`;
  return [askForDays(world, between, to.day - from.day, listEvidence([from, to], timeline))];
}

function askOrder(world: World, timeline: Timeline): QuizQuestion[] {
  const { subject, changeable, changes } = timeline;
  return [
    {
      question: `${fill(changeable.order ?? "", { subject })} Answer with a list of all ${changes.length} names.`,
      answerType: "sequence",
      expected: changes.map(({ value }) => value.text),
      candidates: world.known(changeable.object),
      evidence: listEvidence(changes, timeline),
    },
  ];
}

/** The reports of some changes, and any correction, which may move another change past them. */
function listEvidence(changes: readonly Change[], { reports }: Timeline): string[] {
  return reports
    .filter(({ change, isCorrection }) => isCorrection || changes.includes(change))
    .map(({ text }) => text);
}

/** The misreported change and another: the earlier first. */
function twoChanges({ random }: World, { changes }: Timeline): [Change, Change] {
  const one = changes.find(({ day, reported }) => day !== reported) as Change;
  const other = random.pick(changes.filter((change) => change !== one));
  return one.day < other.day ? [one, other] : [other, one];
}
