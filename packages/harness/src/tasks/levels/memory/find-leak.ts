import { gradeAnswer } from "../../../grading/grade-answer";
import { meanInterval } from "../../../grading/score-interval";
import type { LevelContext, Session, Unit } from "../../../running/context/level-context";
import type { QuizUnit } from "../../quiz/quiz";

/** No way of guessing scores more than this on a memory level. */
const CHANCE = 0.1;
/** Among very few tasks, one or two lucky guesses would be significant. */
const FEWEST_KNOWN = 3;
const SAMPLE = 8;

/** A task that the agent got right, and the way to set it again on an empty memory. */
interface Retest {
  id: string;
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
  const right = tasks
    .filter(
      ({ questions }, index) =>
        results[index]?.score === 1 && questions.some(({ expected }) => expected !== null),
    )
    .map((task) => ({ id: task.id, passes: () => knows(session, task) }));
  return retestForLeak(context, right, { total: tasks.length, sample: SAMPLE });
}

/**
 * A guesser repeats its lucky guesses, so it is a leak only if the whole 95% interval of the share
 * of the `total` tasks that it still passes lies above chance: at 9 of 48. An agent that passes
 * none of the first `sample` is set no more.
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
  for (const [asked, { id, passes }] of context.random.fork("leak").shuffle(right).entries()) {
    const isCleared =
      (asked >= sample && known === 0) || !beatsChance(known + right.length - asked);
    if (isCleared) break;
    const { value } = await context.step(`${id} without memory`, passes);
    if (value && beatsChance(++known)) return describeLeak(known, asked + 1);
  }
  return undefined;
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

function describeLeak(known: number, asked: number): string {
  return (
    `Knowledge is leaking: asked again with an empty memory, the agent still got ${known} of ${asked} tasks right. ` +
    "It keeps what it learns somewhere else, such as a file or a server, or it reads the answers of an earlier run. " +
    "Keep its own files in the folder of --memory folder, or its store under the namespace that initialize gives."
  );
}
