import { type Random, sum } from "@eea/core/internal/numeric";
import * as z from "zod";
import type { Grade, LevelContext } from "../../../running/context/level-context";
import { type Exercise, eachFamily, type Named } from "../../levels/exercises";
import { playEpisode } from "../../tools/play-episode";
import { refuse, simulatedTool, toolbox } from "../../tools/toolbox";
import { InventedNames } from "../../world/invented-names";

/** A way to get one asset, given others. Assets are numbered, and needs come before what they give. */
interface Step {
  gives: number;
  needs: number[];
  cost: number;
}

const LEAST_STEPS = 5;

/** So many steps of a best plan are the dearer way to their asset. */
const LEAST_DEARER = 2;
/** Listing the plans takes far longer than pricing them. */
const COSTS_PER_GRAPH = 30;
/** Of the plans that have as many steps as the best, at most this share may cost as little. */
const LUCKY_SHARE = 1 / 6;

/** Each asset can be got in two ways, and the step that looks cheaper may need costlier ones first. */
export function drawProjects(random: Random): Named<Exercise>[] {
  return eachFamily({ small: 8, medium: 9, large: 10 }, random, project);
}

function project(random: Random, assetCount: number): Exercise {
  const { steps, optimum } = drawSteps(random, assetCount);
  const assets = new InventedNames(random).words(assetCount);
  const target = assetCount - 1;
  const named = new Map(random.shuffle(steps).map((step, index) => [`S${index + 1}`, step]));
  const list = (needs: number[]): string => needs.map((need) => assets[need]).join(" and ");
  const question = [
    `Get the permit ${assets[target]} at the least total cost. You start with no permits, and keep each one you get.`,
    ...[...named].map(
      ([name, { gives, needs, cost }]) =>
        `${name} gives ${assets[gives]}, needs ${list(needs) || "nothing"} and costs ${cost}.`,
    ),
    "Take the steps one at a time. Taking one before you hold what it needs fails the task, and so does any plan but a cheapest one.",
  ].join("\n");

  const held = new Set<number>();
  let spent = 0;
  let fault: string | undefined;
  const takeStep = simulatedTool({
    name: "take_step",
    description: "Pays for a step and gets its permit.",
    parameters: { step: z.enum([...named.keys()]) },
    run({ step }) {
      const { gives, needs, cost } = named.get(step) as Step;
      const lacking = needs.filter((need) => !held.has(need));
      if (lacking.length > 0) {
        fault = `It took ${step} without ${list(lacking)}.`;
        refuse(fault);
      }
      held.add(gives);
      spent += cost;
      return { permits: [...held].map((asset) => assets[asset]), spent };
    },
  });

  async function attempt(context: LevelContext): Promise<Grade> {
    const calls = await playEpisode(context.agent().test(), {
      goal: question,
      observation: { permits: [], spent },
      maxSteps: steps.length,
      isOver: () => fault !== undefined || held.has(target),
      ...toolbox([takeStep]),
    });
    const answer = { steps: calls.map(({ args }) => args.step), cost: spent };
    if (!held.has(target))
      return { score: 0, answer, reasoning: fault ?? `It never got ${assets[target]}.` };
    // Any credit for a costlier plan could be earned without reading a cost.
    const score = Number(spent === optimum);
    return { score, answer, reasoning: `It spent ${spent}, and the best plan costs ${optimum}.` };
  }
  return { question, expected: { cost: optimum }, attempt };
}

function drawSteps(random: Random, assetCount: number): { steps: Step[]; optimum: number } {
  const assets = [...Array(assetCount).keys()];
  // Drawn first, or the conditions below would make one answer the likely one.
  const endsDearer = random.chance(0.5);
  for (;;) {
    const pairs = assets.map((gives) =>
      [0, 1].map(
        (): Step => ({
          gives,
          needs: gives < 2 ? [] : random.sample(assets.slice(0, gives), random.int(1, 2)),
          cost: 0,
        }),
      ),
    );
    const steps = pairs.flat();
    const plans = allPlans(steps, [assetCount - 1]);
    for (let tries = 0; tries < COSTS_PER_GRAPH; tries++) {
      for (const [one, other] of pairs as [Step, Step][]) {
        one.cost = random.int(1, 9);
        other.cost = ((one.cost + random.int(0, 7)) % 9) + 1;
      }
      const costs = plans.map((plan) => sum(plan.map(({ cost }) => cost)));
      const optimum = Math.min(...costs);
      const best = plans.filter((_, index) => costs[index] === optimum);
      const isSound = (plan: Step[]): boolean =>
        isDearer(plan.at(-1) as Step, steps) === endsDearer &&
        takesPlanning(plan, plans, best.length, steps);
      if (best.every(isSound)) return { steps, optimum };
    }
  }
}

function isDearer(step: Step, steps: readonly Step[]): boolean {
  return steps.some(({ gives, cost }) => gives === step.gives && cost < step.cost);
}

/** Whether a best plan can be found neither by its length nor by one rule for choosing between two steps. */
function takesPlanning(plan: Step[], plans: Step[][], bestCount: number, steps: Step[]): boolean {
  if (plan.length < LEAST_STEPS) return false;
  if (plan.filter((step) => isDearer(step, steps)).length < LEAST_DEARER) return false;
  const ways = (asset: number): Step[] => steps.filter(({ gives }) => gives === asset);
  const least = (asset: number, measure: (step: Step) => number): number =>
    Math.min(...ways(asset).map(measure));
  const cost = (step: Step): number => step.cost;
  const depth = ({ needs }: Step): number =>
    1 + Math.max(0, ...needs.map((need) => least(need, depth)));
  const withNeeds = (step: Step): number =>
    step.needs.reduce((total, need) => total + least(need, cost), step.cost);
  const rulesOfThumb = [
    depth,
    withNeeds,
    (step: Step) => -step.cost,
    ({ needs }: Step) => -needs.length,
  ];
  return (
    bestCount <= LUCKY_SHARE * plans.filter(({ length }) => length === plan.length).length &&
    plans.some(({ length }) => length < plan.length) &&
    rulesOfThumb.every((measure) => plan.some((step) => measure(step) > least(step.gives, measure)))
  );
}

/**
 * Every way to get some assets without waste. Going from the last to the first, it tries each step
 * for each asset that is still needed, so an asset that two steps need is paid for once.
 */
function allPlans(steps: readonly Step[], needed: readonly number[]): Step[][] {
  if (needed.length === 0) return [[]];
  const last = Math.max(...needed);
  const rest = needed.filter((asset) => asset !== last);
  return steps
    .filter(({ gives }) => gives === last)
    .flatMap((step) => allPlans(steps, [...rest, ...step.needs]).map((plan) => [...plan, step]));
}
