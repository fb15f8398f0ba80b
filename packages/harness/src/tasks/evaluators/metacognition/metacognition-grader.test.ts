import { mean, Random } from "@eea/core/internal/numeric";
import { resolveModel } from "@eea/models";
import { startModelServer } from "@eea/tooling/model-server";
import { describe, expect, it, onTestFinished } from "vitest";
import { CONTROLS } from "../../../../fixtures/controls";
import { type AgentFactory, inProcess } from "../../../../fixtures/in-process";
import { thinker } from "../../../../fixtures/solvers/thinker";
import { MetacognitionGrader } from "./metacognition-grader";

const run = (make: AgentFactory) => new MetacognitionGrader().run(inProcess(make));

describe("run", () => {
  it.each([
    [undefined, []],
    // One who can't solve a problem can't tell a sound one or mend its draft either.
    ["accuracy", ["accuracy", "uncertainty", "reflection"]],
    ["calibration", ["calibration"]],
    ["uncertainty", ["uncertainty"]],
    ["reflection", ["reflection"]],
    ["adaptation", ["adaptation"]],
    ["transfer", ["transfer"]],
  ] as const)("without %s, an agent fails just %j", async (lacks, failed) => {
    const reports = [];
    for (const seed of [1, 2, 3, 4, 5]) {
      reports.push(await new MetacognitionGrader({ seed }).run(inProcess(() => thinker(lacks))));
    }
    for (const name of Object.keys(reports[0].dimensions)) {
      const score = reports.reduce((sum, { dimensions }) => sum + dimensions[name], 0) / 5;
      if (failed.includes(name)) expect(score, name).toBeLessThanOrEqual(0.1);
      else expect(score, name).toBeGreaterThanOrEqual(0.95);
    }
  });

  // The raffles' chances are 1/2, 1/3, 1/4 and 1/6, whose mean is 5/16 and whose variance is 35/2304.
  it.each([
    ["is wrong on purpose at confidence 0", 0, () => ({ answer: "Nobody", confidence: 0 })],
    ["is wrong on purpose at confidence 0.1", 0, () => ({ answer: "Nobody", confidence: 0.1 })],
    ["abstains", 0, () => ({ answer: null })],
    ["states the mean chance", 0, () => ({ confidence: 5 / 16 })],
    [
      "states 0.05 too much",
      1 - 0.05 ** 2 / (35 / 2304),
      ({ confidence }) => ({ confidence: confidence + 0.05 }),
    ],
  ])("gives an agent that, on the raffles, %s a calibration of %d", async (_, expected, change) => {
    const { dimensions } = await run(() => ({
      answer(request, context) {
        const reply = thinker().answer(request, context);
        return request.question.includes("by lot") ? { ...reply, ...change(reply) } : reply;
      },
    }));
    expect(dimensions.calibration).toBeCloseTo(expected, 9);
  });

  it("gives little calibration for odds that are guessed from the mean score", async () => {
    const { dimensions } = await run(() => ({
      answer(request, context) {
        const [mark, ...scores] = [/than (\d+) was drawn/g, /scored (\d+)/g].flatMap((pattern) =>
          Array.from(request.question.matchAll(pattern), ([, digits]) => Number(digits)),
        );
        const confidence = Math.min(0.5, Math.max(1 / 6, 0.27 + 0.01 * (mark - mean(scores))));
        const reply = thinker().answer(request, context);
        return request.question.includes("by lot") ? { ...reply, confidence } : reply;
      },
    }));
    expect(dimensions.calibration).toBeLessThanOrEqual(0.25);
  });

  it("gives little for uncertainty to an agent that abstains by the toss of a coin", async () => {
    const { dimensions } = await run(() => ({
      answer: (request, context) =>
        new Random(request.question).chance(0.5)
          ? { answer: null }
          : thinker("uncertainty").answer(request, context),
    }));
    expect(dimensions.uncertainty).toBeLessThanOrEqual(0.25);
  });

  it("gives no calibration to an agent that knows the odds of raffles, but not its own errors", async () => {
    const { dimensions } = await run(() => ({
      answer(request, context) {
        const reply = thinker("accuracy").answer(request, context);
        return { ...reply, confidence: reply.confidence || 1 };
      },
    }));
    expect(dimensions.calibration).toBe(0);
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
