import type { Kind, Value, World } from "../world/world";
import type { QuizQuestion } from "./quiz";

const NAME = { answerType: "text", form: "the full name" } as const;

const FORMS: Record<Kind, { answerType: QuizQuestion["answerType"]; form: string }> = {
  company: NAME,
  person: NAME,
  town: NAME,
  name: NAME,
  incident: NAME,
  code: { answerType: "text", form: "the code" },
  number: { answerType: "number", form: "a number" },
  date: { answerType: "date", form: "a date as YYYY-MM-DD" },
  steps: {
    answerType: "sequence",
    form: "a list of the steps in order, each word for word",
  },
};

export const BLANK = "____";

interface Extras {
  /** Text that the question is about. It comes last, as a paragraph of its own. */
  passage?: string;
  /** The answer is what the passage lacks, which may be less than a full name. */
  fillsBlank?: boolean;
  /** When to abstain. Both twins say it, so it gives neither away. */
  nullIf?: string;
  /** Other names of the answer, which pass too. */
  synonyms?: readonly string[];
  evidence?: string[];
  related?: readonly string[];
}

/** A question that says what form its answer takes. */
export function ask(
  world: World,
  text: string,
  { kind, answer }: { kind: Kind; answer: Value["answer"] | null },
  { passage, fillsBlank, nullIf, synonyms = [], evidence, related }: Extras = {},
): QuizQuestion {
  const { answerType, form } = FORMS[kind];
  const wanted =
    fillsBlank && answerType === "text" ? "just the words that the article has in the blank" : form;
  const task = `${text} Answer with ${wanted}${nullIf ? `, or with null if ${nullIf}` : ""}.`;
  return {
    question: passage ? `${task}\n\n${passage}` : task,
    answerType,
    expected: answer,
    ...(answerType !== "number" && answerType !== "date" && { candidates: world.known(kind) }),
    ...(synonyms.length > 0 && { synonyms }),
    ...(evidence && { evidence }),
    ...(related && { related }),
  };
}

export function askToFill(
  world: World,
  passage: string,
  value: Value,
  extras: Pick<Extras, "synonyms" | "evidence">,
): QuizQuestion {
  const text = "Fill in the blank in this sentence from the articles.";
  return ask(world, text, value, { passage, fillsBlank: true, ...extras });
}

/** @param between Two events, the earlier first: "the day … to the day …". */
export function askForDays(
  world: World,
  between: string,
  days: number,
  evidence?: string[],
): QuizQuestion {
  const text = `How many days passed from ${between}? Count Monday to Tuesday as one day.`;
  return ask(world, text, { kind: "number", answer: days }, { evidence });
}
