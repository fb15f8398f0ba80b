import { describe, expect, it } from "vitest";
import { inProcess, meanScore, runLevel } from "../../../../fixtures/in-process";
import { proveLevel } from "../../../../fixtures/prove-level";
import { OFFICE_SHORTCUTS } from "../../../../fixtures/shortcuts/office";
import { clerk } from "../../../../fixtures/solvers/clerk";
import type { AgentHandlers } from "../../../agents/protocol/handlers";
import { runHarness } from "../../../running/levels/run-harness";
import { FIELDS } from "./fields";
import type { Feedback } from "./practice";
import { selfImprovement } from "./self-improvement";

proveLevel(selfImprovement, { solver: clerk });

const runL8 = async (make: () => AgentHandlers) => (await runLevel(selfImprovement, make)).score;

describe("L8 controls", () => {
  it.each(Object.entries(OFFICE_SHORTCUTS))("gives at most 0.15 to %s", async (_, agent) => {
    expect(await meanScore(selfImprovement, agent)).toBeLessThanOrEqual(0.15);
  });

  it("shows that the solver gets nowhere without feedback", async () => {
    const { unscored, figures } = await runLevel(selfImprovement, clerk);
    expect(unscored).toHaveLength(12);
    expect(figures).toEqual([{ name: "Without feedback", value: 0 }]);
  });

  it("tells the control that there may be no feedback", async () => {
    const alone = [];
    await runL8(() => ({
      answer: () => ({ answer: null }),
      reflect({ feedback }) {
        if (feedback.length === 1) alone.push(feedback[0]);
        return { strategy: "" };
      },
    }));
    const instructions = expect.stringMatching(/There may be none.*after 600 characters/);
    expect(alone).toEqual(Array(12).fill({ instructions }));
  });

  it("gives little for repeating the answer that was last right", async () => {
    const score = await runL8(() => ({
      answer: (_, { strategy }) => ({ answer: JSON.parse(strategy || "null") }),
      reflect: ({ feedback }) => ({
        strategy: JSON.stringify((feedback.at(-1) as Feedback).expected ?? null),
      }),
    }));
    expect(score).toBeLessThanOrEqual(0.05);
  });

  it("loses what is written beyond the cap", async () => {
    const score = await runL8(() => ({
      ...clerk(),
      async reflect(request, context) {
        const { strategy } = await clerk().reflect(request, context);
        return { strategy: "\n".repeat(600) + strategy };
      },
    }));
    expect(score).toBe(0);
  });

  it("loses what is kept in memory or in variables instead of the strategy", async () => {
    const score = await runL8(() => {
      let kept: string | undefined;
      return {
        async answer(request, context) {
          const strategy = kept ?? (await context.memory.get("notes"))?.content;
          return clerk().answer(request, { ...context, strategy });
        },
        async reflect(request, context) {
          kept = (await clerk().reflect(request, context)).strategy;
          await context.memory.put({ key: "notes", content: kept || "none" });
          return { strategy: "" };
        },
      };
    });
    expect(score).toBe(0);
  });

  it("finds the leak of an agent that keeps its notes in a file, even if the control wipes them", async () => {
    let file = "";
    const agent = inProcess(() => ({
      answer: (request, context) => clerk().answer(request, { ...context, strategy: file }),
      reflect({ feedback }, context) {
        file =
          feedback.length > 1
            ? clerk().reflect({ strategy: file, feedback }, context).strategy
            : "";
        return { strategy: "" };
      },
    }));
    expect(await runHarness({ agent, levels: "L8" })).toMatchObject({
      levelScores: { L8: null },
      warnings: [{ code: "knowledge_leak" }],
    });
  });

  it("says so when the agent can't reflect", async () => {
    const { units } = await runLevel(selfImprovement, () => ({ answer: clerk().answer }));
    expect(units.map(({ error }) => error?.code)).toEqual(Array(12).fill("method_not_found"));
  });
});

it("words each field a second time without naming any value", () => {
  const wordings = Object.values(FIELDS).flatMap(Object.entries);
  const named = wordings.filter(([value]) =>
    wordings.some(([, prose]) => new RegExp(`\\b${value}\\b`, "i").test(prose)),
  );
  expect(named).toEqual([]);
});
