import { evaluate } from "@eea/core";
import { expect, test } from "vitest";
import { render } from "../../render";

const given = {
  name: "own",
  threshold: 1,
  measure({ input, actualOutput: reason }) {
    if (input === null) throw new Error(reason);
    return { score: input, reason };
  },
};

const gradeCases = (cases, metrics = [given]) =>
  evaluate({
    metrics,
    testCases: cases.map(([input, actualOutput, labels]) => ({ input, actualOutput, ...labels })),
  });

test("text lists failures one by one, and an error that repeats once", async () => {
  const report = await gradeCases([
    [1, "Fine"],
    [0.999, "Missing: a\nExtra: b", { taskId: "7", trial: 0 }],
    [null, "No reply"],
    [null, "No reply"],
  ]);
  const text = await render(report);
  expect(text).toContain("1 of 4 checks passed, 1 failed, 2 could not be graded");
  expect(text).toMatch(/own +1 +1 +2 +50% +0.99 +1\n/);
  expect(text).toContain("Failed own with 0.99: task 7, trial 0\n  - Missing: a\n  - Extra: b\n");
  expect(text).toContain("- case 3 (and 1 other run): No reply");
});

test("with only errors, no figure is shown as 0", async () => {
  expect(await render(await gradeCases([[null, "No reply"]]))).toMatch(
    /own +0 +0 +1 +- +not measured/,
  );
});

test("text says how many failures it leaves out, and JUnit has all, each under its own name", async () => {
  const report = await gradeCases(Array(12).fill([0, "Wrong", { taskId: "same" }]));
  expect(await render(report)).toContain("And 2 more failures.");
  const names = (await render(report, { format: "junit" })).match(/<testcase name="[^"]+"/g);
  expect(new Set(names).size).toBe(12);
});

test("JUnit keeps errors apart from failures, and two metrics of one name apart", async () => {
  const report = await gradeCases(
    [
      [0.5, "Half"],
      [null, "No reply"],
    ],
    [given, { ...given, threshold: 0.5 }],
  );
  expect((await render(report, { format: "junit" })).match(/<testsuite .*/g)).toEqual([
    '<testsuite name="own" tests="2" failures="1" errors="1" skipped="0">',
    '<testsuite name="own" tests="2" failures="0" errors="1" skipped="0">',
  ]);
});

test.each(["text", "markdown", "junit", "html"])("a reason stays text in %s", async (format) => {
  const labels = { taskId: "<u>", metadata: { label: true } };
  const output = await render(await gradeCases([[0, "\x1b[2J<u>", labels]]), { format });
  expect(output).not.toContain("\x1b");
  expect(output.includes("<u>")).toBe(format === "text");
});

test.each(["text", "html"])(
  "%s shows false passes first, and what the correction assumes",
  async (format) => {
    const labelled = (label, taskId) => ({ taskId, metadata: { label } });
    const report = await gradeCases([
      [0, "Too strict", labelled(true, "a")],
      [1, "Too kind", labelled(false, "b")],
      [1, "Fine", labelled(true, "c")],
      [1, "Fine"],
    ]);
    const text = (await render(report, { format })).replace(/<[^>]*>|\s+/g, " ");
    expect(text).toMatch(/Agreement +33.3% +1 of 3 labelled runs/);
    expect(text).toMatch(/task b passed, but its label is a failure. Too kind.*task a failed, but/);
    // By hand: two labelled passes, and one run at (1 + ½) / (2 + 1), over four.
    expect(text).toMatch(/Corrected pass rate +63% .*random +sample/);
  },
);

test("the page of a large report stays small, and says what it leaves out", async () => {
  const cases = [...Array(3000).keys()].map((taskId) => [0, "x".repeat(2000), { taskId }]);
  const page = await render(await gradeCases(cases), { format: "html" });
  expect(page.length).toBeLessThan(600_000);
  expect(page).toContain("the first 300 of 3,000.");
  expect(page).toContain("In 3,000 of 3,000 tasks");
});

test("a failed gate on crashes shows in the headline of the text and of the page", async () => {
  const report = { ...(await gradeCases([[1, "Fine"]])), failedGates: ["crashes"] };
  const headline = "1 of 1 check passed, but too many runs crashed";
  expect(await render(report)).toContain(headline);
  expect(await render(report, { format: "html" })).toContain(`Failed: ${headline}`);
});
