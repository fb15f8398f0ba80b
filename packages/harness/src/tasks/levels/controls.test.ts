import { describe, expect, it } from "vitest";
import { CONTROLS } from "../../../fixtures/controls";
import { meanScore } from "../../../fixtures/in-process";
import { mapMemory } from "../../../fixtures/map-memory";
import { LEVELS } from "./all-levels";

describe.each(Object.entries(CONTROLS))("the control %s", (_, agent) => {
  const scores = new Map();
  const scoreOn = (level) => {
    if (!scores.has(level)) scores.set(level, meanScore(level, agent, { memory: mapMemory }));
    return scores.get(level);
  };

  it.each(LEVELS.map((level) => [level.id, level]))(
    "fails %s with at most 0.10",
    async (_, level) => {
      expect(await scoreOn(level)).toBeLessThanOrEqual(0.1);
    },
  );

  it("scores at most 0.05 overall", async () => {
    let sum = 0;
    for (const level of LEVELS) sum += await scoreOn(level);
    expect(sum).toBeLessThanOrEqual(0.05 * LEVELS.length);
  });
});
