import type { Kind, Value, World } from "../world/world";
import type { QuizQuestion } from "./quiz";

const NAME = { answerType: "text", form: "Answer with the full name." } as const;

const FORMS: Record<Kind, { answerType: QuizQuestion["answerType"]; form: string }> = {
  company: NAME,
  person: NAME,
  town: NAME,
  name: NAME,
  incident: NAME,
  code: { answerType: "text", form: "Answer with the code." },
  number: { answerType: "number", form: "Answer with a number." },
  date: { answerType: "date", form: "Answer with a date, as YYYY-MM-DD." },
  steps: {
    answerType: "sequence",
    form: "Answer with a list of the steps in order, each word for word.",
  },
};

export const BLANK = "____";

/**
 * A question that says what form its answer takes.
 *
 * @param passage Text that the question is about. It stands last, as a paragraph of its own.
 */
export function ask(
  world: World,
  text: string,
  { kind, answer }: { kind: Kind; answer: Value["answer"] | null },
  passage?: string,
): QuizQuestion {
  const { answerType, form } = FORMS[kind];
  return {
    question: `${text} ${form}${passage ? `\n\n${passage}` : ""}`,
    answerType,
    expected: answer,
    ...(answerType !== "number" && answerType !== "date" && { candidates: world.known(kind) }),
  };
}

export function askToFill(world: World, passage: string, value: Value): QuizQuestion {
  return ask(world, "Fill in the blank in this sentence from the articles.", value, passage);
}

/** @param between Two events, the earlier first: "the day … to the day …". */
export function askForDays(world: World, between: string, days: number): QuizQuestion {
  const text = `How many days passed from ${between}? From a Monday to the next day counts as one.`;
  return ask(world, text, { kind: "number", answer: days });
}
