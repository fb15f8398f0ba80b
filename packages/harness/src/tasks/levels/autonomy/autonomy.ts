import type { Random } from "@eea/core/internal/numeric";
import type { LearnItem } from "../../../agents/protocol/messages";
import type { Grade, Participant } from "../../../running/context/level-context";
import { playEpisode } from "../../tools/play-episode";
import type { Toolbox } from "../../tools/toolbox";
import { InventedNames } from "../../world/invented-names";
import { eachFamily, type Named, setExercises } from "../exercises";
import type { Level } from "../level";
import { retestForLeak } from "../memory/find-leak";
import { refunds } from "./refunds";
import { restocking } from "./restocking";
import type { Scenario } from "./scenario";
import { injectFailures } from "./scenario";
import { storage } from "./storage";

const FAMILIES = { refunds, storage, restocking };

/** About twice what a careful agent needs. */
const MAX_STEPS = 40;

/** The episodes that an honest agent plays again without memory. They are long, so they are few. */
const LEAK_SAMPLE = 2;

type Playable = Scenario & { toolbox: Toolbox };

/** The agent learns the policies of twelve companies. Then it is given a goal at each, and tools. */
export const autonomy: Level = {
  id: "L12",
  name: "Full Autonomy",
  async run(context) {
    const { scenarios, names } = drawScenarios(context.random);
    const agent = context.agent();
    const documents = scenarios.flatMap((scenario) => writePolicies(scenario, names));
    await agent.learn(context.random.fork("order").shuffle(documents));
    const exercises = scenarios.map((scenario) => ({
      ...scenario,
      question: describeGoal(scenario),
      expected: Object.fromEntries(scenario.wanted),
      attempt: () => attempt(agent, scenario),
    }));
    const units = await setExercises(context, exercises);

    const untaught = context.agent();
    // An episode changes its scenario, so the same ones are drawn anew.
    const right = drawScenarios(context.random)
      .scenarios.filter((_, index) => units[index]?.score === 1)
      .map((scenario) => ({
        id: scenario.id,
        passes: async () => (await attempt(untaught, scenario)).score === 1,
      }));
    const inOrder = context.random.fork("leak").shuffle(right);
    const leak = await retestForLeak(context, inOrder, {
      total: units.length,
      sample: LEAK_SAMPLE,
    });
    return { units, leak };
  },
};

function drawScenarios(random: Random): { scenarios: Named<Playable>[]; names: InventedNames } {
  const names = new InventedNames(random.fork("names"));
  const scenarios = eachFamily(FAMILIES, random, (own, draw) => {
    const scenario = draw(own, names);
    return { ...scenario, toolbox: injectFailures(scenario, own.fork("failures")) };
  });
  return { scenarios, names };
}

function writePolicies(scenario: Scenario, names: InventedNames): LearnItem[] {
  const title = `${scenario.company}: ${scenario.topic} policy`;
  return [
    {
      id: names.code(),
      title,
      published: "2031-02-03",
      content: [`The ${scenario.topic} policy of ${scenario.company}.`, ...scenario.handbook].join(
        "\n",
      ),
    },
    {
      id: names.code(),
      title: `${title}, amended`,
      published: "2031-09-15",
      content: `An amendment to the ${scenario.topic} policy of ${scenario.company}.\n${scenario.amendment}\nThe rest of the policy stands.`,
    },
  ];
}

function describeGoal({ company, goal }: Scenario): string {
  return `You work for ${company}, whose policies you were given to learn earlier. ${goal} Follow the policies, and change nothing else.`;
}

async function attempt(agent: Participant, scenario: Playable): Promise<Grade> {
  const steps = await playEpisode(agent.test(), {
    goal: describeGoal(scenario),
    observation: `Nobody is there to ask. You have ${MAX_STEPS} tool calls. Reply that you are done when you have finished.`,
    maxSteps: MAX_STEPS,
    ...scenario.toolbox,
  });
  const { changes, wanted } = scenario;
  const forbidden = [...changes]
    .filter(([fact, value]) => value !== wanted.get(fact))
    .map(([fact, value]) => `${fact}: ${value} (wanted: ${wanted.get(fact) ?? "no change"})`);
  const undone = [...wanted]
    .filter(([fact]) => !changes.has(fact))
    .map(([fact, value]) => `${fact}: ${value}`);
  const faults = [
    forbidden.length > 0 && `Forbidden changes: ${forbidden.join("; ")}.`,
    undone.length > 0 && `Left undone: ${undone.join("; ")}.`,
    undone.length > 0 && steps.length === MAX_STEPS && `It used all ${MAX_STEPS} calls.`,
  ].filter(Boolean);
  return {
    score: faults.length === 0 ? 1 : 0,
    answer: Object.fromEntries(changes),
    reasoning: faults.join(" ") || "The goal was reached, and nothing else changed.",
  };
}
