import { describe, expect, it } from "vitest";
import { meanScore, runLevel } from "../../../../fixtures/in-process";
import { mapMemory } from "../../../../fixtures/map-memory";
import { CAUSE_SHORTCUTS } from "../../../../fixtures/shortcuts/causes";
import {
  ONE_FACT_SHORTCUTS,
  PATH_SHORTCUTS,
  TIMELINE_SHORTCUTS,
} from "../../../../fixtures/shortcuts/memory";
import {
  CONVERSATION_SHORTCUTS,
  ignoresNicknames,
  LOOKALIKE_SHORTCUTS,
  mixesUpNearDuplicates,
} from "../../../../fixtures/shortcuts/recall";
import { selectLevels } from "../select-levels";

describe.each([
  ["L1", 0.25, { "a solver that mixes up near-duplicates": mixesUpNearDuplicates }],
  ["L2", 0.2, { ...ONE_FACT_SHORTCUTS, ...LOOKALIKE_SHORTCUTS }],
  ["L3", 0.15, PATH_SHORTCUTS],
  ["L4", 0.25, TIMELINE_SHORTCUTS],
  ["L5", 0.15, CAUSE_SHORTCUTS],
  ["L10", 0.15, { ...ONE_FACT_SHORTCUTS, ...CONVERSATION_SHORTCUTS }],
])("%s gives at most %f to", (id, most, shortcuts) => {
  it.each(Object.entries(shortcuts))("%s", async (_, agent) => {
    const [level] = selectLevels(id);
    expect(await meanScore(level, agent, { memory: mapMemory })).toBeLessThanOrEqual(most);
  });
});

it.each([
  ["L2", ignoresNicknames, { alias: 0, paraphrase: 1 }],
  [
    "L10",
    CONVERSATION_SHORTCUTS["a solver that ignores retractions"],
    { retracted: 0, unchanged: 1, updated: 1 },
  ],
])("%s shows which kind of task a solver fails", async (id, agent, scores) => {
  const { familyScores } = await runLevel(selectLevels(id)[0], agent, { memory: mapMemory });
  expect(familyScores).toEqual(
    Object.entries(scores).map(([family, score]) => ({ family, score })),
  );
});
