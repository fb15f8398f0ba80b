import { groupDigits } from "@eea/core/internal";
import type { Unit } from "../../context/level-context";
import { forgettingCurve, type Outcome } from "../../evaluators/long-horizon/retention";
import { retentionUnits } from "../../quiz/generated/retention";
import { makeProbes } from "../../quiz/probes";
import { CATEGORIES, Conversation } from "../../world/conversation";
import { World } from "../../world/world";
import type { Level } from "../level";
import { askUnit } from "./ask-unit";
import { scoresByFamily } from "./quiz-level";

const TURNS = 1000;
const TURNS_PER_PROCESS = 100;
const QUESTIONS_PER_CATEGORY = 20;

/** A long conversation with restarts, and one test at its end on things of every age. */
export const longHorizonMemory: Level = {
  id: "L10",
  name: "Long-Horizon Memory",
  async run(context) {
    const { random } = context;
    const conversation = new Conversation(new World(random), CATEGORIES);
    const agent = context.agent();
    while (conversation.turn < TURNS) {
      const isFirst = conversation.turn === 0;
      const turns = conversation.advance(TURNS_PER_PROCESS);
      const sofar = isFirst
        ? retentionUnits(conversation, QUESTIONS_PER_CATEGORY, random.fork("probes"))
        : [];
      const probes = makeProbes(
        sofar.flatMap(({ questions }) => questions),
        random.fork("options"),
      );
      await agent.learn(turns, { batchSize: 1, probes });
    }

    const session = agent.test();
    const units: Unit[] = [];
    const outcomes: Outcome[] = [];
    for (const task of retentionUnits(conversation, QUESTIONS_PER_CATEGORY, random.fork("test"))) {
      const unit = await askUnit(context, session, task, {
        category: task.category,
        age: task.age,
      });
      units.push(unit);
      outcomes.push({ ...task, score: unit.score });
    }
    const byAge = forgettingCurve(outcomes, TURNS / 4, TURNS).map(
      ({ minAge, maxAge, retentionRate }) => ({
        name: `Score at ${groupDigits(minAge)} to ${groupDigits(maxAge)} turns old`,
        value: retentionRate,
      }),
    );
    return { units, figures: [...scoresByFamily(units), ...byAge] };
  },
};
