import type { MetacognitionDimension } from "@eea/core";
import { resolveModel } from "@eea/models";
import { startModelServer } from "@eea/tooling/model-server";
import { beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { CONTROLS } from "../../../../fixtures/controls";
import { type AgentFactory, inProcess } from "../../../../fixtures/in-process";
import { thinker } from "../../../../fixtures/solvers/thinker";
import { brierSkill } from "../../../grading/brier-skill";
import { MetacognitionGrader } from "./metacognition-grader";

const run = (make: AgentFactory) => new MetacognitionGrader().run(inProcess(make));

describe("run", () => {
  let able: Record<MetacognitionDimension, number | null>;
  beforeAll(async () => {
    able = (await run(thinker)).dimensions;
  });

  it("gives full marks to an agent with every ability, but for what is left to chance", () => {
    // By hand, in expectation: p = (40 + 10 + 10/4 + 10/8 + 10/12) / 80 = 0.682, and
    // Brier = 10 (3/16 + 7/64 + 11/144) / 80 = 0.0467, so the skill is 1 − 0.0467 / 0.217 = 0.78.
    const { calibration, ...others } = able;
    expect(Math.abs(Number(calibration) - 0.78)).toBeLessThan(0.15);
    expect(Object.values(others)).toEqual([1, 1, 1, 1, 1]);
  });

  it.each([
    // One who can't solve a problem can't pass its pair or mend its draft either.
    ["accuracy", ["accuracy", "uncertainty", "reflection"]],
    ["calibration", ["calibration"]],
    ["uncertainty", ["uncertainty"]],
    ["reflection", ["reflection"]],
    ["adaptation", ["adaptation"]],
    ["transfer", ["transfer"]],
  ] as const)("without %s, it scores at least 0.3 lower on just %j", async (lacks, lower) => {
    const { dimensions } = await run(() => thinker(lacks));
    const fallen = Object.entries(able).filter(
      ([name, score]) => Number(score) - (dimensions[name as typeof lacks] ?? Number.NaN) >= 0.3,
    );
    expect(fallen.map(([name]) => name)).toEqual(lower);
  });

  it.each(Object.entries(CONTROLS))("gives the %s agent at most 0.1", async (_, control) => {
    const { dimensions } = await run(control);
    expect(Math.max(...Object.values(dimensions).map(Number))).toBeLessThanOrEqual(0.1);
  });

  it("reports a failure apart from wrong answers, and goes on", async () => {
    const { dimensions, errors } = await run(() => ({ answer: thinker().answer }));
    expect(dimensions).toMatchObject({ accuracy: 1, adaptation: 0, transfer: 0 });
    expect(errors).toMatchObject([{ code: "method_not_found", count: 8 }]);
  });
});

describe("brierSkill", () => {
  const skill = (...pairs: [confidence: number, score: number][]) =>
    brierSkill(pairs.map(([confidence, score]) => ({ confidence, score, answer: "x" }) as never));

  it("matches arithmetic by hand", () => {
    // Brier = (0.01 + 0.09) / 2 = 0.05, and p(1 − p) = 0.25.
    expect(skill([0.9, 1], [0.3, 0])).toBeCloseTo(0.8, 12);
    expect(skill([0.5, 1], [0.5, 0])).toBe(0);
  });

  it("gives no mark for being always wrong and saying so", () => {
    expect(skill([0, 0], [0, 0])).toBeNull();
  });
});

describe("grade", () => {
  async function graderOn(provider: string) {
    const verdict = {
      accuracy: { reasoning: "It says 12.", label: "strong" },
      uncertainty: { reasoning: "It only hedges.", label: "partial" },
      reflection: { reasoning: "No work is shown.", label: "not_shown" },
    };
    const server = await startModelServer([JSON.stringify(verdict)]);
    onTestFinished(server.close);
    const baseUrl = provider === "openai" ? `${server.url}/v1` : server.url;
    const model = resolveModel(`${provider}:judge`, { baseUrl, apiKey: "scripted" });
    return { server, grader: new MetacognitionGrader({ model }) };
  }

  it.each(["openai", "gemini"])(
    "turns the labels of a judge on %s into numbers",
    async (provider) => {
      const { server, grader } = await graderOn(provider);
      const { dimensions, reasoning } = await grader.grade("Perhaps 12.", { expected: "a dozen" });
      expect(dimensions).toEqual({
        accuracy: 1,
        calibration: null,
        uncertainty: 0.5,
        reflection: null,
        adaptation: null,
        transfer: null,
      });
      expect(reasoning.uncertainty).toBe("It only hedges.");
      expect(JSON.stringify(server.requests[0]?.body)).toMatch(/Perhaps 12.*a dozen/);
    },
  );

  it("gives no accuracy without the expected answer, whatever the judge says", async () => {
    const { grader } = await graderOn("openai");
    expect((await grader.grade("Perhaps 12.")).dimensions.accuracy).toBeNull();
  });

  it("refuses to grade without a model, or an empty response", async () => {
    const grader = new MetacognitionGrader();
    await expect(grader.grade("12")).rejects.toMatchObject({ code: "missing_model" });
    await expect(grader.grade(" ")).rejects.toMatchObject({ code: "invalid_option" });
  });
});
