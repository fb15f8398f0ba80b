import { describe, expect, test } from "vitest";
import { meanScore, runLevel } from "../../../fixtures/in-process";
import { proveLevel } from "../../../fixtures/prove-level";
import { referenceSolver } from "../../../fixtures/solvers/memory";
import { baselineAgent } from "../../agents/baseline/baseline-agent";
import { LEVELS } from "./all-levels";

const MEMORY_LEVELS = LEVELS.filter(({ id }) => /^L(?:[1-5]|10)$/.test(id));

for (const level of MEMORY_LEVELS)
  proveLevel(level, { solver: referenceSolver, needsMemory: true });

test("the baseline reaches 0.8 on L1 through the backend", async () => {
  expect(await meanScore(MEMORY_LEVELS[0], baselineAgent)).toBeGreaterThanOrEqual(0.8);
});

describe.each(MEMORY_LEVELS)("$id", (level) => {
  test("has 40 units or more, and probes whose answer is learned", async () => {
    const { units, probes } = await runLevel(level, referenceSolver);
    expect(units.length).toBeGreaterThanOrEqual(40);
    expect(new Set(units.map(({ id }) => id)).size).toBe(units.length);
    expect(probes).toHaveLength(4);
    for (const { before } of probes) expect(before.weights).toEqual([0.25, 0.25, 0.25, 0.25]);
    const learned = probes.filter(
      ({ after, options, expected }) => after.weights[options.indexOf(expected)] === 1,
    );
    expect(learned).toHaveLength(4);
  });
});
