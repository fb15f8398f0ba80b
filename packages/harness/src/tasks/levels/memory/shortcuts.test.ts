import { describe, expect, it } from "vitest";
import { meanScore } from "../../../../fixtures/in-process";
import { mapMemory } from "../../../../fixtures/map-memory";
import {
  ONE_FACT_SHORTCUTS,
  PATH_SHORTCUTS,
  TIMELINE_SHORTCUTS,
} from "../../../../fixtures/shortcuts/memory";
import { selectLevels } from "../select-levels";

describe.each([
  ["L2", 0.15, ONE_FACT_SHORTCUTS],
  ["L3", 0.15, PATH_SHORTCUTS],
  ["L4", 0.25, TIMELINE_SHORTCUTS],
  ["L10", 0.25, ONE_FACT_SHORTCUTS],
])("%s gives at most %f to", (id, most, shortcuts) => {
  it.each(Object.entries(shortcuts))("%s", async (_, agent) => {
    const [level] = selectLevels(id);
    expect(await meanScore(level, agent, { memory: mapMemory })).toBeLessThanOrEqual(most);
  });
});
