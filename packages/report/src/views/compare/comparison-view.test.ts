import { compare } from "@eea/core";
import { expect, it } from "vitest";
import { render } from "../../render";

const trials = (passed: number, of: number, tool = "pay", task = "t") =>
  Array.from({ length: of }, (_, trial) => ({ task, success: trial < passed, trajectory: [tool] }));

it.each([
  // The p-values are scipy.stats.fisher_exact's.
  [[3, 9, 10], "Improved: success rose from 30% to 90%", "more than chance explains (p = 0.020)"],
  [[9, 3, 10], "Regressed: success fell from 90% to 30%", "The drop is more than chance"],
  [[5, 4, 10], "Inconclusive: success went from 50% to 40%", "(p = 1.00), and a drop of"],
  [[99, 99, 99], "No worse: success stayed at 100%", "your margin of 5 points"],
  [[999, 997, 1000], "No worse: success went from 99.9% to 99.7%", "-0.2 points"],
])("words %j", async ([before, after, of], title, reason) => {
  const text = await render(compare(trials(before, of), trials(after, of)), { width: 200 });
  expect(text.split("\n")[0]).toBe(title);
  expect(text).toContain(reason);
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
  expect(await render(comparison, { format: "junit" })).toContain(`tests="2" ${counts}`);
});
