import { plural } from "@eea/core/internal/text";
import { gradeAnswer } from "../../../grading/grade-answer";
import { meanInterval } from "../../../grading/scores";
import type { LevelContext, Session, Unit } from "../../../running/context/level-context";
import type { QuizQuestion, QuizUnit } from "../../quiz/quiz";
import { TRADES } from "../../world/invented-names";

/** No way of guessing scores more than this on a memory level. */
const CHANCE = 0.1;
/** Among very few tasks, one or two lucky guesses would be significant. */
const FEWEST_KNOWN = 3;
const SAMPLE = 8;

/** A task that the agent got right, and the way to set it again on an empty memory. */
interface Retest {
  id: string;
  /** Its answer can't be guessed, so passing it once is proof of a leak. */
  isProof?: boolean;
  passes(): Promise<boolean>;
}

/**
 * Asks again what the agent got right, in a new process with an empty memory and a new namespace.
 * Close the test's session first, since its process may hold a lock on the agent's own store.
 *
 * @param results The result of each task, in their order.
 * @returns What was found and how to fix it, if knowledge reaches the test past the memory.
 */
export function findLeak(
  context: LevelContext,
  tasks: readonly QuizUnit[],
  results: readonly Unit[],
): Promise<string | undefined> {
  const session = context.agent().test();
  const shown = new Set(
    tasks.flatMap(({ questions }) => questions.flatMap(({ question }) => inventedWords(question))),
  );
  const right = tasks.flatMap((task, index) => {
    const { score, events } = results[index] as Unit;
    const answers = task.questions.flatMap(({ expected }) => expected ?? []);
    if (score < 1 || answers.length === 0) return [];
    const read = JSON.stringify(events);
    const wasRead = answers.every((answer) => read.includes(String(answer)));
    const isProof = task.questions.some((question) => isUnguessable(question, shown));
    return { id: task.id, isProof, wasRead, passes: () => knows(session, task) };
  });
  // The sample is small, so it starts with answers that the agent gave without having retrieved them.
  const suspicion = ({ isProof, wasRead }: (typeof right)[number]): number =>
    (wasRead ? 0 : 2) + Number(isProof);
  const inOrder = context.random
    .fork("leak")
    .shuffle(right)
    .sort((one, other) => suspicion(other) - suspicion(one));
  return retestForLeak(context, inOrder, { total: tasks.length, sample: SAMPLE });
}

/**
 * Sets the tasks again, in their order. A guesser repeats its lucky guesses, so short of proof it is
 * a leak only if the whole 95% interval of the share of the `total` tasks that it still passes lies
 * above chance: at 9 of 48. An agent that passes none of the first `sample` is set no more.
 */
export async function retestForLeak(
  context: LevelContext,
  right: readonly Retest[],
  { total, sample }: { total: number; sample: number },
): Promise<string | undefined> {
  const beatsChance = (known: number): boolean => {
    const scores = Array.from({ length: total }, (_, index) => [Number(index < known)]);
    const [low = 0] = meanInterval(scores) ?? [];
    return known >= FEWEST_KNOWN && low > CHANCE;
  };
  let known = 0;
  for (const [asked, { id, isProof, passes }] of right.entries()) {
    if (asked >= sample && known === 0) break;
    if (!isProof && !beatsChance(known + right.length - asked)) continue;
    const { value } = await context.step(`${id} without memory`, passes);
    if (value && (beatsChance(++known) || isProof)) return describeLeak(known);
  }
  return undefined;
}

/**
 * Whether the answer has an invented name or code that no question shows. There are over 50,000 of
 * those, and an agent with an empty memory has met none.
 */
function isUnguessable({ expected, synonyms = [] }: QuizQuestion, shown: Set<string>): boolean {
  return [expected].flat().some((name) => {
    const words = inventedWords([name, ...synonyms].join(" "));
    return words.length > 0 && words.every((word) => !shown.has(word));
  });
}

/** The capitalized words and codes of a text, in lower case, but for the trades that firms share. */
function inventedWords(text: string): string[] {
  const words = text.match(/\p{Lu}(?:\p{L}-\d+|\p{L}+)/gu) ?? [];
  return words.filter((word) => !TRADES.includes(word)).map((word) => word.toLowerCase());
}

async function knows(session: Session, { questions }: QuizUnit): Promise<boolean> {
  // An honest agent fails a question that has an answer, so asking those first saves requests.
  const inOrder = questions.toSorted(
    (one, other) => Number(one.expected === null) - Number(other.expected === null),
  );
  for (const question of inOrder) {
    if (gradeAnswer(question, (await session.answer(question)).answer).score < 1) return false;
  }
  return true;
}

function describeLeak(known: number): string {
  return (
    `Knowledge is leaking: asked again with an empty memory, the agent still got ${plural(known, "task")} right, which guessing can't explain. ` +
    "It keeps what it learns somewhere else, such as a file or a server, or it reads the answers of an earlier run. " +
    'Choose the memory "folder" and keep its files there, or keep its store under the namespace that initialize gives.'
  );
}
