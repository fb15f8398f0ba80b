import { expect, test } from "vitest";
import { inProcess } from "../../../../fixtures/in-process";
import { LevelContext } from "../../../running/context/level-context";
import { askUnits } from "./ask-units";

const PAIRS = Array.from({ length: 20 }, (_, pair) => ({
  id: `pair-${pair}`,
  family: "twins",
  questions: ["a", "b"].map((half) => ({
    question: `${pair}${half}`,
    answerType: "text",
    expected: `${pair}${half}`,
  })),
}));

/** Asks an agent that echoes each question, and fails on "3a" and "4b". */
async function ask(journal = new Map()) {
  const asked = [];
  const agent = inProcess(
    () => ({
      answer({ question }) {
        asked.push(question);
        if (question === "3a" || question === "4b") throw new Error("oops");
        return { answer: question };
      },
    }),
    { memory: "none" },
  );
  const context = new LevelContext({ seed: 1, agent, journal });
  const units = await askUnits(context, context.agent().test(), PAIRS);
  await context.close();
  return { asked, units: units.map(({ latencyMs: _, cost: __, ...unit }) => unit), context };
}

test("asks the halves of a pair apart, and reports them as one unit", async () => {
  const { asked, units } = await ask();
  for (let pair = 5; pair < 20; pair++) {
    // A quarter of the circle holds at least four other units.
    expect(Math.abs(asked.indexOf(`${pair}a`) - asked.indexOf(`${pair}b`))).toBeGreaterThan(4);
    expect(units[pair]).toMatchObject({
      score: 1,
      answer: [`${pair}a`, `${pair}b`],
      events: [{ name: "answer" }, { name: "answer" }],
    });
  }
});

test("a failure on either half fails the pair, and counts once", async () => {
  const { units, context } = await ask();
  const failure = { score: 0, error: { code: "agent_error" } };
  expect(units.filter(({ error }) => error)).toMatchObject([
    { id: "pair-3", ...failure },
    { id: "pair-4", ...failure },
  ]);
  expect(context.stepErrors).toEqual([]);
});

test("resumes from any point with the same units, and repeats no question", async () => {
  const journal = new Map();
  const whole = await ask(journal);
  const entries = [...journal];
  for (let kept = 0; kept <= entries.length; kept++) {
    const { asked, units } = await ask(new Map(entries.slice(0, kept)));
    expect(units).toEqual(whole.units);
    expect(asked).toEqual(whole.asked.slice(whole.asked.length - asked.length));
    expect(asked.length).toBeLessThanOrEqual(entries.length - kept);
  }
});
