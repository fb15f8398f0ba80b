import type { SelfImprovementReport } from "@eea/core";
import { expect, it } from "vitest";
import { render } from "../../render";

const text = async (report: object) => (await render(report)).replace(/\s+/g, " ");

const noise: SelfImprovementReport = {
  formatVersion: 1,
  agentName: "fidget",
  seed: 1,
  improvementStrategy: "prompt-refinement",
  improved: false,
  test: {
    items: 100,
    initialScore: 0.5,
    finalScore: 0.54,
    gain: 0.04,
    interval: [-0.1, 0.18],
    pValue: 0.67,
  },
  iterationScores: [],
  iterations: [
    { trainingScore: 0.5, strategy: "Try harder.", validationScore: 0.625, kept: true },
    { trainingScore: 0.5, strategy: null, validationScore: null, kept: false },
  ],
  strategy: "Try harder.",
  errors: [{ code: "timeout", message: "took too long", count: 1 }],
};

it("doesn't call a gain within chance an improvement", async () => {
  const shown = await text(noise);
  expect(shown).toContain("fidget showed no improvement");
  expect(shown).toContain("4 points (95% interval: -10 to 18), which chance could explain.");
  expect(shown).toContain("1 50% 63% - kept 2 50% - - none: the agent failed");
  expect(shown).toContain("1 time: the agent took too long");
});

it("labels the proxies of a simulated lesson, and shows no figure that wasn't measured", async () => {
  const report = { agentName: "a", subject: "b", maxTurns: 1, lessons: [], learningGain: 0 };
  const shown = await text({ ...report, clarity: 0.5, engagement: null, proxies: true });
  expect(shown).toContain("Clarity (proxy) 0.50");
  expect(shown).toContain("Engagement not measured");
});
