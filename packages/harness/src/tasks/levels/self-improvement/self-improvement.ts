import type { Random } from "@eea/core/internal/numeric";
import { meanScore } from "../../../grading/scores";
import type { Grade, Participant, Unit } from "../../../running/context/level-context";
import type { Level } from "../level";
import { DUTIES } from "./duties";
import { describeOffice, drawOffice, drawTest, type Item, type Office } from "./office";
import { attemptAll, practice, ROUNDS, revise } from "./practice";

const OFFICES_PER_DUTY = 3;
const FRESH_PAIRS = 6;
/** A pair of due dates could be guessed about once in 2,000 tries. */
const LUCKY_OFFICES = 1;
const LEAK =
  "Knowledge is leaking: with an empty strategy, the agent still knew the conventions of several offices. It keeps its feedback somewhere else, such as a file or a server.";

/**
 * L8: work out hidden conventions from feedback, and keep them in a short strategy. The score is
 * what the last strategy earns on fresh pairs of items. The gain over the first round would be a worse one,
 * since failing on purpose at first raises it.
 */
export const selfImprovement: Level = {
  id: "L8",
  name: "Self-Improvement",
  async run(context) {
    const agent = context.agent();
    const units: Unit[] = [];
    const controls: Unit[] = [];
    let known = 0;
    for (const duty of DUTIES) {
      for (let number = 1; number <= OFFICES_PER_DUTY; number++) {
        const id = `${duty.name}-${number}`;
        const random = context.random.fork(id);
        const office = drawOffice(duty, random.fork("office"));
        const fresh = drawPairs(office, random.fork("fresh"));
        const task = {
          kind: "episode" as const,
          question: duty.ask,
          expected: describeOffice(office),
          metadata: { family: duty.name },
        };
        const withFeedback = async (): Promise<Grade<undefined>> =>
          examine(agent, await practice(agent, office, { rounds: ROUNDS, random }), fresh);
        const withoutFeedback = async (): Promise<Grade<undefined>> =>
          examine(agent, await revise(agent.test(), "", []), fresh);
        const unit = await context.unit({ ...task, id }, withFeedback);
        units.push(unit);
        // Before the control, whose reflection could overwrite what the agent keeps elsewhere.
        if (unit.score > 0) {
          const retest = (): Promise<Grade> => examine(agent, "", fresh.slice(0, 1));
          known += (await context.step(`${id} without strategy`, retest)).value?.score ?? 0;
        }
        controls.push(await context.unit({ ...task, id: `${id}-no-feedback` }, withoutFeedback));
      }
    }
    const figures = [{ name: "Without feedback", value: meanScore(controls) }];
    return { units, unscored: controls, figures, leak: known > LUCKY_OFFICES ? LEAK : undefined };
  },
};

/** Each has an ordinary item and an exception, so that neither the rule nor the exception passes alone. */
function drawPairs(office: Office, random: Random): Item[][] {
  // One item in four is an exception.
  const items = drawTest(office, 4 * FRESH_PAIRS, random);
  const ordinary = items.filter(({ isException }) => !isException);
  return items
    .filter(({ isException }) => isException)
    .map((exception, index) => random.shuffle([exception, ordinary[index] as Item]));
}

async function examine(
  agent: Participant,
  strategy: string,
  pairs: readonly Item[][],
): Promise<Grade<undefined>> {
  const session = agent.test({ strategy });
  let right = 0;
  for (const pair of pairs) {
    if ((await attemptAll(session, pair)).every(({ correct }) => correct)) right++;
  }
  return {
    score: right / pairs.length,
    answer: strategy,
    reasoning: `With this strategy, the agent got ${right} of ${pairs.length} fresh pairs of items right.`,
  };
}
