import { compare, compareCandidates } from "@eea/core";
import { compareLists, parseCompareOptions, TrialList } from "@eea/core/internal/compare";
import { expect, it } from "vitest";
import { render } from "../../render";

const trials = (passed: number, of: number, tool = "pay", task = "t") =>
  Array.from({ length: of }, (_, trial) => ({ task, success: trial < passed, trajectory: [tool] }));

it.each([
  // The p-values are scipy.stats.fisher_exact's.
  [[3, 9, 10], "Improved: success rose from 30% to 90%", "more than chance explains (p = 0.020)"],
  [[9, 3, 10], "Regressed: success fell from 90% to 30%", "The drop is more than chance"],
  [[5, 4, 10], "Inconclusive: success went from 50% to 40%", "(p = 1.00), and a drop of"],
  [[99, 99, 99], "No worse: success stayed at 100%", "the margin of 5 points"],
  [[999, 997, 1000], "No worse: success went from 99.9% to 99.7%", "-0.2 points"],
])("words %j", async ([before, after, of], title, reason) => {
  const text = await render(compare(trials(before, of), trials(after, of)), { width: 200 });
  expect(text.split("\n")[0]).toBe(title);
  expect(text).toContain(reason);
  expect(text.includes("Detectable")).toBe(title.startsWith("Inconclusive"));
});

it("explains the score on a page", async () => {
  const comparison = compare(trials(9, 10), trials(3, 10));
  expect(await render(comparison, { format: "html" })).toContain("Score adds up the success rate");
});

it("keeps Markdown to the size of a comment, with trace text as text", async () => {
  const side = (passed: number, prefix: string) =>
    Array.from({ length: 300 }, (_, task) =>
      trials(passed, 4, `${prefix}|<b>${task % 30}`.padEnd(500, "x"), `${task}`.padEnd(500, "y")),
    ).flat();
  const markdown = await render(compare(side(4, "old"), side(1, "new")), { format: "markdown" });
  expect(markdown.length).toBeLessThan(4000);
  expect(markdown).toContain("300 tasks did worse and 0 did better");
  expect(markdown).toContain("And 54 more.");
  expect(markdown).toContain("\\|&lt;b&gt;");
});

it.each([
  [undefined, 'failures="0" errors="0" skipped="2"'],
  [["inconclusive"], 'failures="1" errors="0" skipped="1"'],
  [["inconclusive", "behavior"], 'failures="2" errors="0" skipped="0"'],
])("fails a JUnit case exactly when a gate of %j fails", async (failOn, counts) => {
  const comparison = compare(trials(5, 10, "old"), trials(5, 10, "new"), { failOn });
  expect(await render(comparison, { format: "junit" })).toContain(`tests="5" ${counts}`);
});

const suite = (fields: (task: number, trial: number) => object | undefined) =>
  Array.from({ length: 300 * 5 }, (_, index) => {
    const own = fields(index % 300, Math.floor(index / 300));
    return own && { task: `t${index % 300}`, success: true, cost: 1, trajectory: [], ...own };
  }).filter(Boolean);
const SOUND = suite(() => ({}));

it.each([
  [
    "incomplete",
    suite((task) => (task < 30 ? undefined : {})),
    "the candidate is missing 30 tasks",
    "Inconclusive: the candidate is missing 30 tasks",
  ],
  [
    "task",
    suite((task) => ({ success: task > 0 })),
    "task t0 went from 5 of 5 trials passed to 0 of 5",
    "No worse: success went from 100.0% to 99.7%, but 1 task broke",
  ],
  [
    "cost",
    suite(() => ({ cost: 10 })),
    "cost rose 900%, from 1 to 10 a run",
    "No worse: success stayed at 100%, but cost rose",
  ],
])(
  "shows the gate %s at the top of every format, named or not",
  async (gate, candidate, detail, title) => {
    for (const [failOn, lead, junit] of [
      [[], `Would fail --fail-on ${gate}`, "skipped"],
      [[gate], `Failed the gate "${gate}"`, "failure"],
    ]) {
      const comparison = compare(SOUND, candidate, { failOn });
      const text = await render(comparison, { width: 200 });
      expect(text.split("\n")[0]).toBe(title);
      for (const format of ["text", "markdown", "html"]) {
        const [top] = (await render(comparison, { format, width: 200 })).split("How it behaves");
        expect(top.replaceAll("&quot;", '"')).toContain(`${lead}: ${detail}`);
      }
      expect(await render(comparison, { format: "junit" })).toMatch(
        new RegExp(`<${junit} message="${detail}`, "i"),
      );
    }
  },
);

it("names no gate when nothing is wrong", async () => {
  const comparison = compare(
    SOUND,
    suite(() => ({ cost: 0.99 })),
    { failOn: ["incomplete", "task", "cost"] },
  );
  expect(await render(comparison)).not.toMatch(/gate|fail-on|Warnings/);
  expect(await render(comparison, { format: "junit" })).toContain(
    'tests="6" failures="0" errors="0" skipped="0"',
  );
});

it("gives several candidates one table, and a JUnit suite each", async () => {
  const side = (passed: number, cost: number) =>
    trials(passed, 10).map((run) => ({ ...run, cost, latencyMs: 1500 }));
  const report = compareCandidates(side(9, 2), { cheap: side(1, 1), same: side(8, 2) });
  const text = await render(report);
  expect(text).toMatch(/^2 candidates: 1 regressed and 1 inconclusive/);
  expect(text).toMatch(/cheap +Regressed +10% +-80 +-100 to -\S+ +1 +1.5 s/);
  expect(await render(report, { format: "junit" })).toMatch(
    /"compare cheap" tests="5" failures="2"/,
  );
});

it("names a group that regressed in the first line, and gives each group a row", async () => {
  const side = (free: number, pro: number) =>
    Object.entries({ free, pro }).flatMap(([tier, passed]) =>
      trials(passed, 10, "pay", tier).map((run) => ({ ...run, metadata: { tier } })),
    );
  const text = await render(compare(side(1, 9), side(9, 1), { by: "tier" }), { width: 200 });
  expect(text).toMatch(/^Inconclusive: .* and tier pro regressed\n/);
  expect(text).toMatch(/free +10% +90% +\+80 .* Improved\n +pro +90% +10% +-80 .* Regressed/);
});

it("says that trials were paired, and why a replay has no latency to compare", async () => {
  const side = (passed: number) => {
    const list = new TrialList();
    for (let trial = 0; trial < 200; trial++)
      list.add({ taskId: "t", trial, success: trial < passed, events: [] });
    return list;
  };
  const comparison = compareLists(
    { baseline: side(100), candidate: side(99) },
    { ...parseCompareOptions({ failOn: ["latency"] }), pairedTrials: true },
  );
  const text = await render(comparison, { width: 300 });
  expect(text.split("\n")[0]).toMatch(/^No worse: .*, but latency could not be compared$/);
  expect(text).toContain("Paired by trial: 0 went from failing to passing, and 1 from passing to");
  expect(text).toMatch(/Failed the gate "latency": .* run with --no-replay/);
  expect(await render(comparison, { format: "html" })).toContain(
    "The tests compare each trial with the one that it replayed",
  );
});
