import { type Capability, toJSON } from "@eea/core";
import { expect, it } from "vitest";
import { CONTROLS } from "../../../../fixtures/controls";
import { type AgentFactory, inProcess } from "../../../../fixtures/in-process";
import { mapMemory } from "../../../../fixtures/map-memory";
import { capableAgent, FLAWS } from "../../../../fixtures/solvers/capabilities";
import { GeneralCapabilityEval } from "./general-capability-eval";

const CAPABILITIES: Capability[] = [
  "toolUse",
  "planning",
  "reasoning",
  "transfer",
  "collaboration",
];
const PERFECT = Object.fromEntries(CAPABILITIES.map((name) => [name, 1]));

const run = (agent: AgentFactory, seed = 1) =>
  new GeneralCapabilityEval({ seed }).run(inProcess(agent, { memory: mapMemory }));

it.each([1, 2, 3, 4, 5])("is solved from the messages alone with the seed %i", async (seed) => {
  expect((await run(capableAgent, seed)).capabilities).toEqual(PERFECT);
});

// Each agent has one flaw in each capability, which keeps the runs few.
it.each([0, 1, 2, 3, 4, 5, 6])(
  "gives at most 0.25 on a capability with its flaw number %i",
  async (index) => {
    const lacking = CAPABILITIES.filter((name) => FLAWS[name][index]);
    const agent = () => capableAgent(...lacking.map((name) => FLAWS[name][index]));
    const reports = [];
    for (const seed of [1, 2, 3, 4, 5]) reports.push(await run(agent, seed));
    for (const name of CAPABILITIES) {
      const score = reports.reduce((sum, { capabilities }) => sum + capabilities[name], 0) / 5;
      if (lacking.includes(name)) expect(score, FLAWS[name][index]).toBeLessThanOrEqual(0.25);
      else expect(score).toBe(1);
    }
  },
);

it.each(Object.entries(CONTROLS))("gives the control %s at most 0.05", async (_, control) => {
  expect((await run(control)).overallScore).toBeLessThanOrEqual(0.05);
});

it("fails the right change after a call to a tool that doesn't exist", async () => {
  const { tasks } = await run(() => {
    const solver = capableAgent();
    let calls = 0;
    return {
      act: (request, context) =>
        calls++ === 0
          ? { tool: "update", args: {} }
          : (solver.act?.(request, context) ?? { done: true }),
    };
  });
  for (const { score, answer, expected, reasoning } of tasks.toolUse) {
    expect(answer).toEqual(expected);
    expect([score, reasoning]).toEqual([0, "It called update, which doesn't exist."]);
  }
});

it("gives nothing for a plan that costs more than the best", async () => {
  const { tasks } = await run(() => capableAgent("takes each cheaper step"));
  for (const { score, reasoning } of tasks.planning) {
    const [spent = 0, best = 0] = reasoning.match(/\d+/g)?.map(Number) ?? [];
    expect([score, spent > best]).toEqual([0, true]);
  }
});

it("keeps an agent's failures apart from its wrong answers", async () => {
  const json = toJSON(await run(() => ({ answer: capableAgent().answer })));
  expect(json.capabilities).toEqual({
    tool_use: 0,
    planning: 0,
    reasoning: 1,
    transfer: 1,
    collaboration: 0,
  });
  expect(json.overall_score).toBe(0.4);
  expect(json.tasks.planning[0]?.error?.code).toBe("method_not_found");
  // Newcombe's corrected Wilson interval for 12 of 12, as R's prop.test(12, 12) gives it.
  expect(json.intervals.reasoning[0]).toBeCloseTo(0.6987, 3);
});

it("refuses an unknown option", () => {
  expect(() => new GeneralCapabilityEval({ sead: 1 } as never)).toThrow(/unknown key "sead"/);
});
