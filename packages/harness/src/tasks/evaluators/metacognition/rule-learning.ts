/** The two dimensions that are measured on conventions learned from feedback, as in L8. */
import type { LevelContext, Unit } from "../../../running/context/level-context";
import { DUTIES } from "../../levels/self-improvement/duties";
import { drawOffice, drawTest, type Office, reformed } from "../../levels/self-improvement/office";
import { practice, ROUNDS } from "../../levels/self-improvement/practice";
import { askAll, countRight, type Measure } from "./measure";

const FRESH_ITEMS = 8;
const ROUNDS_AFTER_REFORM = 2;

type Dimension = "transfer" | "adaptation";

/**
 * The agent learns an office's conventions. Transfer is its score on items in other words. Then a
 * convention changes unannounced, and adaptation is its score after more feedback, on items that
 * the old convention gets wrong.
 */
export async function measureRuleLearning(
  context: LevelContext,
): Promise<Record<Dimension, Measure>> {
  const agent = context.agent();
  const units: Record<Dimension, Unit[]> = { transfer: [], adaptation: [] };

  for (const duty of DUTIES) {
    const office = drawOffice(duty, context.random.fork(duty.name));
    let strategy = "";
    const stages: [Dimension, Office, number, "prose" | "fields"][] = [
      ["transfer", office, ROUNDS, "prose"],
      ["adaptation", reformed(office), ROUNDS_AFTER_REFORM, "fields"],
    ];
    for (const [dimension, conventions, rounds, wording] of stages) {
      const id = `${dimension}-${duty.name}`;
      const random = context.random.fork(id);
      const step = await context.step(id, () =>
        practice(agent, conventions, { rounds, random, strategy }),
      );

      strategy = step.value ?? strategy;

      const items = drawTest(conventions, FRESH_ITEMS, random.fork("fresh"), wording);
      const questions = items.map((item, index) => ({ ...item, id: `${id}-${index + 1}` }));
      const session = agent.test({ strategy });
      units[dimension].push(...(await askAll(context, session, questions)));
      await session.close();
    }
  }

  const measure = (dimension: Dimension, which: string): Measure => {
    const [right, count] = [countRight(units[dimension]), units[dimension].length];
    return { score: right / count, reasoning: `Got ${right} of ${count} items right ${which}.` };
  };
  return {
    transfer: measure("transfer", "that put the conventions it had practiced in new words"),
    adaptation: measure("adaptation", "after a convention had changed"),
  };
}
