import { compare, EntropyEvaluator, explainTask } from "@eea/core";
import { describe, expect, it } from "vitest";
import { render } from "../render";
import { CurveSample } from "../sample/curve-sample";
import { TaskSample } from "../sample/task-sample";

const run = (taskId: string, success: boolean | undefined, ...names: string[]) => ({
  taskId,
  success,
  events: names.map((name) => ({ kind: "tool", name })),
});
const renderPage = (runs) =>
  render(new EntropyEvaluator().evaluate(runs), { format: "html", runs });

describe("a page", () => {
  it("stays under 5 MB on large input, and says what it leaves out", async () => {
    // Quotes grow sixfold when escaped, which is the worst case for size.
    const result = '"'.repeat(1400);
    const runs = Array.from({ length: 1200 }, (_, index) => ({
      ...run(`task ${index % 300}`, index % 7 > 2),
      events: Array.from({ length: 40 }, (_, step) => ({
        kind: "tool",
        name: `t${step}`,
        args: { index },
        result,
      })),
    }));
    const page = await renderPage(runs);
    expect(Buffer.byteLength(page)).toBeLessThan(5e6);
    expect(page).toMatch(/holds a sample of \d+ tasks/);
    expect(page).toMatch(/Shown are the first \d+ of these \d+/);
    expect(page).toMatch(/These are the first \d+ of 40 steps/);
  });

  it("says when a finding rests on only some of a task's trials", async () => {
    const runs = Array.from({ length: 100 }, (_, trial) =>
      trial === 77 ? run("a", false) : run("a", true, "pay"),
    );
    const page = await renderPage(runs);
    expect(page).toContain("99 ✓, 1 ✗ of 100");
    expect(page).toContain("Of 12 sampled trials: Failing trial 77 skips a call to pay");
  });

  it.each([
    ["one run without events", [{ events: [] }]],
    ["no labels", [run("a", undefined, "x"), run("a", undefined, "y", "y")]],
    ["one trial of each task", [run("a", true, "x"), run("b", false)]],
  ])("shows no missing figure as a number, for %s", async (_, runs) => {
    const sides = { baseline: runs, candidate: runs };
    const pages = [
      await renderPage(runs),
      await render(compare(runs, runs), { format: "html", runs: sides }),
      await render(compare(runs, runs), { format: "html" }),
      await render(explainTask(runs.slice(0, 1)), { format: "html" }),
    ];
    for (const page of pages) expect(page).not.toMatch(/NaN|undefined|Infinity|\bnull\b/);
  });

  it("is the same for a list and for a stream, and names no home folder", async () => {
    const runs = [run("a", true, "x", "y"), run("a", false, "x")];
    async function* stream() {
      yield* runs;
    }
    const report = new EntropyEvaluator().evaluate(runs);
    const options = { format: "html", paths: ["/home/kim/logs/runs.json"] } as const;
    const page = await render(report, { ...options, runs: stream() });
    expect(page).toBe(await render(report, { ...options, runs }));
    expect(page).toContain("<code>logs/runs.json</code>");
  });

  it("refuses runs of the wrong shape", async () => {
    const runs = [run("a", true)];
    await expect(render(compare(runs, runs), { format: "html", runs })).rejects.toThrow(
      /expected { baseline, candidate }/,
    );
    await expect(
      render(new EntropyEvaluator().evaluate(runs), { format: "html", runs: "runs.json" }),
    ).rejects.toThrow(/a list or a stream/);
  });
});

it("samples whole tasks, the same on both sides, and keeps the pinned ones", () => {
  const sample = new TaskSample({ sides: 2, pinned: ["499"], budget: 50_000 });
  for (const side of [0, 1]) {
    for (let index = 0; index < 1000; index++)
      sample.add(run(String(index % 500), index < 500), side);
  }
  expect(sample.isComplete).toBe(false);
  expect(sample.tasks.length).toBeLessThan(50);
  expect(sample.tasks.map(({ name }) => name)).toContain("499");
  for (const { counts } of sample.tasks.flatMap(({ sides }) => sides)) {
    expect(counts).toEqual({ passed: 1, failed: 1, unlabelled: 0 });
  }
});

it("gives the quartiles of the entropy curves", () => {
  const curves = new CurveSample();
  for (const names of ["aa", "ab", "ab", "a"]) curves.add(run("t", true, ...names));
  // After two steps the entropies are 0, 1 and 1 bits, whose quartiles numpy gives as 0.5, 1 and 1.
  expect(curves.points()[1]).toEqual({ x: 2, low: 0.5, y: 1, high: 1 });
});
