import { publish } from "../../world/publish";
import { ALIAS } from "../../world/relations";
import { say } from "../../world/wording";
import { ask } from "../ask";
import { type Draft, UNITS } from "../quiz";
import { type Corpus, type Gap, longerNames, pickGaps, sharesWord } from "./corpus";
import { reword } from "./reword";

const TASK =
  "Fill in the blank in this statement, which may use other words and nicknames than the articles do.";
const NULL_IF = "the articles don't say this of those it names";

/**
 * L2 from news: a reworded sentence in which one name is replaced by a nickname, which a short note
 * explains. Every other one has a twin, with a nickname from another story and so with no answer.
 */
export function newsFactualQa(corpus: Corpus): Draft {
  const { world } = corpus;
  const { random } = world;
  const nicknames = new Map<string, string>();
  const nickname = (name: string): string => {
    const alias = nicknames.get(name) ?? world.invent("name").text;
    nicknames.set(name, alias);
    return alias;
  };
  const names = [...world.known("name")];

  // Every nickname is given first, since one that a later task teaches may answer an earlier one.
  const tasks = pickGaps(corpus, UNITS, (gap) => findAnchor(gap) !== undefined).map(
    (gap, index) => {
      const anchor = findAnchor(gap) ?? "";
      const passageOn = (name: string): string =>
        reword(gap.passage.replace(anchor, nickname(name)));
      const twin =
        index % 2 === 0 ? passageOn(pickStranger(gap, anchor, names, corpus)) : undefined;
      return { gap, anchor, passage: passageOn(anchor), twin };
    },
  );
  const notes = [...nicknames].map(([subject, object]) => ({
    text: say(random, ALIAS, { subject, object }),
    story: subject,
  }));

  const units = tasks.map(({ gap, anchor, passage, twin }) => {
    const { kind, text } = gap.value;
    const longer = longerNames(gap, corpus);
    const synonyms = [...longer, ...[text, ...longer].flatMap((name) => nicknames.get(name) ?? [])];
    const extras = { fillsBlank: true, nullIf: NULL_IF };
    const evidence = [
      gap.sentence.text,
      ...notes.flatMap((note) => (note.story === anchor ? note.text : [])),
    ];
    const answerable = ask(world, TASK, gap.value, { ...extras, passage, synonyms, evidence });
    if (twin === undefined) return { family: "alias", questions: [answerable] };
    const none = { kind, answer: null };
    const unanswerable = ask(world, TASK, none, { ...extras, passage: twin, evidence: [] });
    return { family: "twins", questions: [answerable, unanswerable] };
  });
  return { items: [...corpus.items, ...publish(notes, random)], units };
}

/** The first name that the passage mentions just once. It is most often the subject. */
function findAnchor({ sentence, value, passage }: Gap): string | undefined {
  return sentence.values.find(
    (other) =>
      other !== value &&
      other.kind === "name" &&
      !sharesWord(other.text, passage.replace(other.text, "")),
  )?.text;
}

/** A name from another story, which no sentence ties to the answer or puts in the anchor's place. */
function pickStranger(
  { sentence, value }: Gap,
  anchor: string,
  names: readonly string[],
  { world, sentences }: Corpus,
): string {
  const frame = sentence.text.split(anchor).flatMap((part) => part.split(value.text));
  const related = sentences
    .map(({ text }) => text)
    .filter((text) => text.includes(value.text) || frame.every((part) => text.includes(part)));
  const story = [sentence.item.title, sentence.item.content, ...related].join(" ");
  return (
    world.random.sample(names, 20).find((name) => !sharesWord(name, story)) ??
    world.invent("name").text
  );
}
