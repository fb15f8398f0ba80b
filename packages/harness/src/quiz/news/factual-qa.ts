import { publish } from "../../world/publish";
import { ALIAS } from "../../world/relations";
import { say } from "../../world/wording";
import type { Value } from "../../world/world";
import { ask } from "../ask";
import { type Draft, type QuizQuestion, UNITS } from "../quiz";
import { type Corpus, type Gap, pickGaps, sharesWord } from "./corpus";
import { reword } from "./reword";

const TASK =
  "Fill in the blank in this statement, which may use other words and nicknames than the articles do.";
const NULL_IF = "the articles don't say this of those it names";

/**
 * L2 from news: a reworded sentence in which one name is replaced by a nickname, which a short note
 * explains. Its twin has the nickname of someone from another story, and so has no answer.
 */
export function newsFactualQa(corpus: Corpus): Draft {
  const { world, sentences } = corpus;
  const { random } = world;
  const nicknames = new Map<string, string>();
  const nickname = (name: string): string => {
    const alias = nicknames.get(name) ?? world.invent("name").text;
    nicknames.set(name, alias);
    return alias;
  };
  const names = [...world.known("name")];

  const units = pickGaps(corpus, UNITS, (gap) => anchorOf(gap) !== undefined).map((gap) => {
    const anchor = anchorOf(gap) ?? "";
    const { title, content } = gap.sentence.item;
    // Sentences that are alike but for this name could make the twin true after all.
    const related = sentences.filter(
      ({ text }) => sharesWord(gap.slot.text, text) || isAlike(text, gap, anchor),
    );
    const story = [title, content, ...related.map(({ text }) => text)].join(" ");
    const stranger =
      random.sample(names, 20).find((name) => !sharesWord(name, story)) ??
      world.invent("name").text;
    const about = (name: string, answer: Value["answer"] | null): QuizQuestion =>
      ask(
        world,
        TASK,
        { kind: gap.slot.kind, answer },
        { passage: reword(gap.passage.replace(anchor, nickname(name))), nullIf: NULL_IF },
      );
    return { family: "twins", questions: [about(anchor, gap.slot.answer), about(stranger, null)] };
  });

  const notes = [...nicknames].map(([subject, object]) => ({
    text: say(random, ALIAS, { subject, object }),
    story: subject,
  }));
  return { items: [...corpus.items, ...publish(notes, random)], units };
}

/** The first name that the passage mentions just once. It is most often the subject. */
function anchorOf({ sentence, slot, passage }: Gap): string | undefined {
  return sentence.slots.find(
    (other) =>
      other !== slot &&
      other.kind === "name" &&
      !sharesWord(other.text, passage.replace(other.text, "")),
  )?.text;
}

function isAlike(text: string, { sentence, slot }: Gap, anchor: string): boolean {
  return sentence.text
    .split(anchor)
    .flatMap((part) => part.split(slot.text))
    .every((part) => text.includes(part));
}
