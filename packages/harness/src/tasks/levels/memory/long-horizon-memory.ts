import { forgettingCurve } from "../../../grading/retention";
import type { Unit } from "../../../running/context/unit";
import { retentionUnits } from "../../quiz/generated/retention";
import { makeProbes } from "../../quiz/probes";
import { CATEGORIES, Monologue } from "../../world/monologue";
import { World } from "../../world/world";
import type { Level } from "../level";
import { testMemory } from "./quiz-level";

const TURNS = 1000;
const PROCESSES = 10;
const UNITS_PER_CATEGORY = 16;

/** A long conversation with restarts, and one test at its end on things of every age. */
export const longHorizonMemory: Level = {
  id: "L10",
  name: "Long-Horizon Memory",
  testsMemory: true,
  async run(context, { size }) {
    const { random } = context;
    const world = new World(random, { size });
    const { scale } = world.size;
    const totalTurns = TURNS * scale;
    const monologue = new Monologue(world, CATEGORIES);
    const agent = context.agent();
    while (monologue.turn < totalTurns) {
      const isFirst = monologue.turn === 0;
      const turns = monologue.advance(totalTurns / PROCESSES);
      const sofar = isFirst
        ? retentionUnits(monologue, UNITS_PER_CATEGORY, random.fork("probes"))
        : [];
      const probes = makeProbes(
        sofar.flatMap(({ questions }) => questions),
        random.fork("options"),
      );
      await agent.learn(turns, { batchSize: scale, probes });
    }

    const tasks = retentionUnits(monologue, UNITS_PER_CATEGORY, random.fork("test"));
    const asked = tasks.map((task) => ({
      ...task,
      metadata: { category: task.family, age: task.age },
    }));
    const tested = await testMemory(context, agent, asked);
    const outcomes = tasks.map((task, index) => ({
      ...task,
      score: (tested.units[index] as Unit).score,
    }));
    return { ...tested, forgettingCurve: forgettingCurve(outcomes, totalTurns / 4, totalTurns) };
  },
};
