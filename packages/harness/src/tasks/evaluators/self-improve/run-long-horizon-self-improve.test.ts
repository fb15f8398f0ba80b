import { mean, Random } from "@eea/core/internal/numeric";
import { expect, it } from "vitest";
import { inProcess } from "../../../../fixtures/in-process";
import { OFFICE_SHORTCUTS } from "../../../../fixtures/shortcuts/office";
import { clerk } from "../../../../fixtures/solvers/clerk";
import type { AgentHandlers } from "../../../agents/protocol/handlers";
import type { Unit } from "../../../running/context/unit";
import type { Feedback } from "../../levels/self-improvement/practice";
import { runLongHorizonSelfImprove as improve } from "./run-long-horizon-self-improve";

const SEEDS = [1, 2, 3, 4, 5];

/** The right answer to every question that a seed can set. */
async function answerKey(seed: number): Promise<Map<string, unknown>> {
  const key = new Map<string, unknown>();
  const agent = inProcess(() => ({ answer: () => ({ answer: null }) }));
  const onUnit = ({ question, expected }: Unit) => key.set(question, expected);
  await improve({ agent, seed, evalBetweenIterations: false, onUnit });
  return key;
}

/** Right half the time. Each new strategy changes which half, and nothing else. */
function fidget(key: Map<string, unknown>): AgentHandlers {
  return {
    answer: ({ question }, { strategy }) => ({
      answer: new Random(`${strategy}/${question}`).chance(0.5) ? key.get(question) : null,
    }),
    reflect: ({ feedback }) => ({ strategy: String(new Random(JSON.stringify(feedback)).float()) }),
  };
}

it.each([1, 2])("shows the gain of an agent that uses feedback (seed %i)", async (seed) => {
  const { improved, test, iterationScores } = await improve({ agent: inProcess(clerk), seed });
  expect(improved).toBe(true);
  expect(test.initialScore).toBe(0);
  expect(test.interval[0]).toBeGreaterThan(0.6);
  expect(iterationScores).toHaveLength(5);
  expect(iterationScores[4]).toBeGreaterThanOrEqual(0.95);
});

it("reports no gain where changes are noise, though validation keeps some", async () => {
  const reports = [];
  for (const seed of SEEDS) {
    const key = await answerKey(seed);
    const agent = inProcess(() => fidget(key));
    reports.push(await improve({ agent, seed, evalBetweenIterations: false }));
  }
  const kept = reports.flatMap(({ iterations }) => iterations.filter((one) => one.kept));
  expect(mean(kept.map(({ validationScore }) => Number(validationScore)))).toBeGreaterThan(0.53);
  expect(reports.map(({ improved }) => improved)).toEqual(Array(5).fill(false));
  // The standard error of this mean is √(2 × 0.25 / 500) = 0.03.
  expect(Math.abs(Number(mean(reports.map(({ test }) => test.gain))))).toBeLessThan(0.07);
});

it.each([
  "a vote among the five most similar items",
  "guessing among the settings that it has seen",
])("finds no improvement in %s", async (name) => {
  const agent = inProcess(OFFICE_SHORTCUTS[name]);
  for (const seed of SEEDS) {
    const { improved, test } = await improve({ agent, seed, evalBetweenIterations: false });
    expect(improved).toBe(false);
    expect(test.finalScore).toBeLessThanOrEqual(0.25);
  }
});

it("shows the agent only its failures, and none of the items that judge it", async () => {
  const shown: Feedback[] = [];
  const asked: string[] = [];
  const agent = inProcess(() => ({
    ...clerk(),
    reflect(request, context) {
      shown.push(...(request.feedback.slice(1) as Feedback[]));
      return clerk().reflect(request, context);
    },
  }));
  await improve({ agent, iterations: 2, onUnit: ({ question }) => asked.push(question) });
  // 48 validation items come first, then 32 for training, 48 + 48 more, and 32 for training again.
  const training = [...asked.slice(48, 80), ...asked.slice(176, 208)];
  expect(shown.length).toBeGreaterThanOrEqual(32);
  expect(shown.filter(({ question, correct }) => correct || !training.includes(question))).toEqual(
    [],
  );
});

it("drops a change that does harm", async () => {
  const agent = inProcess(() => ({
    ...clerk(),
    reflect: (request, context) =>
      request.strategy ? { strategy: "Guess." } : clerk().reflect(request, context),
  }));
  const { iterations, strategy } = await improve({ agent, iterations: 2 });
  expect(iterations.map(({ kept }) => kept)).toEqual([true, false]);
  expect(strategy).toBe(iterations[0]?.strategy);
});

it("comes to the same result without the scores between iterations", async () => {
  const options = { agent: inProcess(clerk), iterations: 2 };
  expect(await improve({ ...options, evalBetweenIterations: false })).toEqual({
    ...(await improve(options)),
    iterationScores: [],
    cost: expect.any(Object),
  });
});

it("reports an agent that can't reflect", async () => {
  const agent = inProcess(() => ({ answer: clerk().answer }));
  expect(await improve({ agent, iterations: 2 })).toMatchObject({
    improved: false,
    errors: [{ code: "method_not_found", count: 2 }],
  });
});

it.each([{ iterations: 0 }, { improvementStrategy: "fine-tuning" }, { iteration: 3 }])(
  "refuses %j",
  async (options) => {
    await expect(improve(options as never)).rejects.toMatchObject({ code: "invalid_option" });
  },
);
