import { join } from "node:path";
import { Random } from "@eea/core/internal/numeric";
import { readRuns } from "@eea/traces";
import { expect, onTestFinished, test, vi } from "vitest";
import { experimentOn, runsIn } from "../../fixtures/experiments";
import { lostConfig, plantedModel } from "../../fixtures/lost-agent";
import { blameRun } from "./blame-run";
import { StepSearch } from "./step-search";

async function failAt(lostAt, chance) {
  const random = new Random("blame");
  vi.stubGlobal(
    "fetch",
    plantedModel({ steps: 12, lostAt, chance }, () => random.float()),
  );
  onTestFinished(vi.unstubAllGlobals);
  const { folder, runs } = await experimentOn(lostConfig(12));
  return { outputDir: folder, run: runs[0].runId };
}

test.each([1, 6, 12])(
  "the planted step %i is named, with what passing reruns said there",
  async (lostAt) => {
    const options = await failAt(lostAt, 0.6);
    const blame = await blameRun(lostConfig(12), options);
    expect(blame).toMatchObject({
      step: lostAt,
      steps: 12,
      reply: { by: "agent", text: '"wrong"' },
      passingReplies: [{ text: '"right"' }],
    });
    expect(blame.confidence).toBeGreaterThanOrEqual(0.9);
    expect(blame.informationGain).toBeGreaterThan(0);
    expect(blame.curve.reduce((sum, { reruns }) => sum + reruns, 0)).toBe(blame.reruns);
    expect(runsIn(join(blame.folder, "runs.jsonl"))).toHaveLength(blame.reruns);

    const [read, warnings] = [[], []];
    for await (const run of readRuns([options.outputDir], {
      onWarning: (it) => warnings.push(it.message),
    }))
      read.push(run);
    expect(read).toHaveLength(1);
    expect(warnings).toEqual([]);
  },
);

test("a task that never passes gets no step", async () => {
  const { outputDir } = await failAt(5, 0);
  expect(await blameRun(lostConfig(12), { outputDir, task: "a" })).toMatchObject({
    finding: "never_passes",
    step: null,
  });
});

test("changed code stops it, and the message says where", async () => {
  const options = await failAt(5, 0.5);
  await expect(blameRun(lostConfig(12, "Hi"), options)).rejects.toThrow(
    'Step 1 differs in a user message. It was "Go", and is now "Hi"',
  );
  await expect(blameRun(lostConfig(13), options)).rejects.toThrow("Step 13 differs");
});

test("a run that passes with every reply kept blames none", async () => {
  const options = await failAt(5, 0.5);
  const config = { ...lostConfig(12), dataset: [{ id: "a", input: "Go", expected_output: "no" }] };
  expect(await blameRun(config, options)).toMatchObject({
    finding: "chance",
    step: null,
    reruns: 1,
  });
});

test("what is flaky after the last reply is not blamed on that reply", async () => {
  const options = await failAt(5, 0);
  const { agent, ...config } = lostConfig(12);
  let runs = 0;
  const flaky = async (...given) => (await agent(...given)) && (runs++ % 2 ? "yes" : "no");
  expect(await blameRun({ ...config, agent: flaky }, options)).toMatchObject({
    finding: "chance",
    step: null,
  });
});

test("a wrong key, or a rerun that nothing grades, is no evidence", async () => {
  const options = await failAt(5, 0.5);
  const ungraded = { ...lostConfig(12), metrics: [] };
  await expect(blameRun(ungraded, options)).rejects.toThrow("No metric decides");
  vi.stubGlobal("fetch", async () => Response.json({ error: "Wrong key" }, { status: 401 }));
  await expect(blameRun(lostConfig(12), options)).rejects.toThrow("HTTP 401: Wrong key");
});

test("the limits on reruns and cost hold", async () => {
  const options = await failAt(5, 0.5);
  expect((await blameRun(lostConfig(12), { ...options, maxReruns: 5 })).reruns).toBe(5);
  await expect(blameRun(lostConfig(12), { ...options, maxCost: 1 })).rejects.toMatchObject({
    code: "no_cost",
  });
});

test("a chance that slides over five steps mostly gives a range", () => {
  const random = new Random("slides");
  const findings = Array.from({ length: 40 }, () => {
    const search = new StepSearch(12);
    for (let reruns = 0; reruns < 60 && !search.isSure; reruns += 3)
      for (const kept of search.choose(3))
        search.add(kept, random.chance(0.8 * Math.min(1, Math.max(0, (8 - kept) / 5))));
    return search.conclude();
  });
  const ranges = findings.filter(
    ({ kind, first, last }) => kind === "range" && first <= 8 && last >= 4,
  );
  expect(ranges.length).toBeGreaterThan(24);
});
