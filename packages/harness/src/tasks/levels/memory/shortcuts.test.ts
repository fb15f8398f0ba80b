import { mean, Random } from "@eea/core/internal/numeric";
import { beforeAll, describe, expect, it } from "vitest";
import { runLevel } from "../../../../fixtures/in-process";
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
import { gradeAnswer } from "../../../grading/grade-answer";
import { buildQuiz } from "../../quiz/generate-quiz";
import { retentionUnits } from "../../quiz/generated/retention";
import { CATEGORIES, Monologue } from "../../world/monologue";
import { World } from "../../world/world";
import { selectLevels } from "../all-levels";

/** A level's tasks. All shortcuts share them and skip the protocol, which keeps these tests quick. */
function drawTasks(id, seed) {
  const random = new Random(seed).fork(id);
  if (id !== "L10") return buildQuiz(id, random, {});
  const conversation = new Monologue(new World(random), CATEGORIES);
  const items = conversation.advance(1000);
  return { items, units: retentionUnits(conversation, 16, random.fork("test")) };
}

function score(shortcut, { items, units }) {
  const answerTo = shortcut(items);
  const isRight = (key) => gradeAnswer(key, answerTo(key)).score === 1;
  return mean(units.map(({ questions }) => Number(questions.every(isRight))));
}

describe.each([
  ["L1", 0.25, { "a solver that mixes up near-duplicates": mixesUpNearDuplicates }],
  [
    "L2",
    0.2,
    {
      ...ONE_FACT_SHORTCUTS,
      ...LOOKALIKE_SHORTCUTS,
      "a solver that knows no nickname": ignoresNicknames,
    },
  ],
  ["L3", 0.15, PATH_SHORTCUTS],
  ["L4", 0.25, TIMELINE_SHORTCUTS],
  ["L5", 0.15, CAUSE_SHORTCUTS],
  ["L10", 0.15, { ...ONE_FACT_SHORTCUTS, ...CONVERSATION_SHORTCUTS }],
])("%s gives at most %f to", (id, most, shortcuts) => {
  let trials: unknown[];
  beforeAll(async () => {
    trials = await Promise.all([1, 2, 3, 4, 5].map((seed) => drawTasks(id, seed)));
  });

  it.each(Object.entries(shortcuts))("%s", (_, shortcut) => {
    expect(mean(trials.map((tasks) => score(shortcut, tasks)))).toBeLessThanOrEqual(most);
  });
});

it.each([
  ["L2", ignoresNicknames, { alias: 0, paraphrase: 1 }],
  [
    "L10",
    CONVERSATION_SHORTCUTS["a solver that ignores retractions"],
    { retracted: 0, unchanged: 1, updated: 1 },
  ],
])("%s shows which kind of task a solver fails", async (id, shortcut, scores) => {
  const taught = [];
  const agent = () => {
    let answerTo = null;
    return {
      learn: ({ items }) => void taught.push(...items),
      answer(request) {
        if (request.options) return { answer: null };
        answerTo ??= shortcut(taught);
        return { answer: answerTo(request) ?? null };
      },
    };
  };
  const { familyScores } = await runLevel(selectLevels(id)[0], agent, { memory: mapMemory });
  expect(familyScores).toEqual(
    Object.entries(scores).map(([family, score]) => ({ family, score })),
  );
});
