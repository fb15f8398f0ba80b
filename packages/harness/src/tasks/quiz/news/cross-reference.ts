import { publish, type Statement } from "../../world/publish";
import { RELATIONS, type Relation } from "../../world/relations";
import { fill, say } from "../../world/wording";
import type { Value, World } from "../../world/world";
import { ask } from "../ask";
import { type Draft, type DraftUnit, UNITS } from "../quiz";
import { ARCHIVE } from "./archive";
import { type Corpus, type Gap, pickGaps } from "./corpus";

type Noted = Value & { note: string };

const SUMS = 12;
const SUM_TASK =
  "Each sentence below is from a different article, and lacks a number. What is the sum of the two numbers? Ignore their units.";
/** However few the questions, guessing among the notes succeeds less than one time in twenty. */
const FEWEST_NOTED_NAMES = 24;

/**
 * L3 from news. Real articles seldom chain, and a rule can't tell when they do. So a name from an
 * article leads into short generated notes, or figures from two articles must be added.
 */
export function newsCrossReference(corpus: Corpus): Draft {
  const { world } = corpus;
  const { random } = world;
  const notes: Statement[] = [];
  const note = (relation: Relation, subject: string, story: string): Noted => {
    const value = world.invent(relation.object);
    const note = say(random, relation.statements, { subject, object: value.text });
    notes.push({ text: note, story });
    return { ...value, note };
  };
  const noteAll = (name: string): Record<"file" | "reporter" | "birthplace", Noted> => {
    const reporter = note(ARCHIVE.reporter, name, name);
    const birthplace = note(RELATIONS.birthplace, reporter.text, name);
    return { reporter, birthplace, file: note(ARCHIVE.file, name, name) };
  };

  const figures = pickGaps(corpus, 2 * SUMS, ({ value }) => value.kind === "number");
  const sums = sumUnits(world, [...figures]);
  // Quoting a sentence for its name would give away the number that a sum asks for.
  const isFree = ({ sentence }: Gap): boolean =>
    sums.length === 0 || figures.every((figure) => figure.sentence !== sentence);
  const gaps = pickGaps(
    corpus,
    UNITS - sums.length,
    (gap) => gap.value.kind === "name" && isFree(gap),
  );
  const hops = gaps.map(({ sentence, value, passage }, index) => {
    const values = noteAll(value.text);
    const end = index % 2 === 1 ? "birthplace" : random.pick(["file", "reporter"] as const);
    const text =
      end === "birthplace"
        ? say(random, RELATIONS.birthplace.questions, {
            subject: fill(ARCHIVE.reporter.phrase, { subject: "X" }),
          })
        : say(random, ARCHIVE[end].questions, { subject: "X" });
    const task = `Let X be the name that fills the blank in the sentence below, from the articles. ${text}`;
    const path = end === "birthplace" ? [values.reporter, values.birthplace] : [values[end]];
    const evidence = [sentence.text, ...path.map(({ note }) => note)];
    return {
      family: end === "birthplace" ? "3-hops" : "2-hops",
      questions: [ask(world, task, values[end], { passage, evidence })],
    };
  });
  for (let noted = gaps.length; noted > 0 && noted < FEWEST_NOTED_NAMES; noted++)
    noteAll(world.invent("name").text);
  return { items: [...corpus.items, ...publish(notes, random)], units: [...hops, ...sums] };
}

function sumUnits(world: World, gaps: Gap[]): DraftUnit[] {
  const units: DraftUnit[] = [];
  for (let one = gaps.shift(); one; one = gaps.shift()) {
    const { item } = one.sentence;
    const other = gaps.find(({ sentence }) => sentence.item !== item);
    if (!other) break;
    gaps.splice(gaps.indexOf(other), 1);
    const answer = Number(one.value.answer) + Number(other.value.answer);
    const passage = `${one.passage}\n\n${other.passage}`;
    const evidence = [one.sentence.text, other.sentence.text];
    const question = ask(world, SUM_TASK, { kind: "number", answer }, { passage, evidence });
    units.push({ family: "sum", questions: [question] });
  }
  return units;
}
