import { eea } from "@eea/tooling/cli";
import { scratchFolder } from "@eea/tooling/workspace";
import { expect, test } from "vitest";

const short = ["harness", "long-horizon", "--turns", "40", "--checkpoint-interval", "20"];

test("reports the retention of each category that is asked for", async () => {
  const { stdout, exitCode } = await eea([
    ...short,
    "--categories",
    "episodes,facts",
    "--agent",
    "reader",
  ]);
  expect(exitCode).toBe(0);
  const report = JSON.parse(stdout);
  expect(report).toMatchObject({
    format_version: 1,
    total_turns: 40,
    category_breakdowns: [{ category: "facts" }, { category: "episodes" }],
    checkpoints: [{ turn: 20 }, { turn: 40 }],
  });
  expect(report.retention_rate).toBe(report.correct / report.questions);
  expect(report.correct).toBeGreaterThan(0);
});

test("shows that nothing is retained without memory", async () => {
  const { stdout } = await eea([...short, "--memory", "none", "--format", "text"]);
  expect(stdout).toContain("reader retains 0% over 40 turns");
  expect(stdout).toMatch(/Forgetting curve.*\n +0 to 19 +0%/);
});

test("two of its folders can be compared, though they have no levels", async () => {
  const cwd = scratchFolder();
  await Promise.all(["a", "b"].map((name) => eea([...short, "--output-dir", name], { cwd })));
  const { stdout } = await eea(["compare", "a", "b"], { cwd });
  expect(JSON.parse(stdout)).toMatchObject({ kind: "comparison", success: { difference: 0 } });
});

test("refuses an unknown category", async () => {
  const { stderr, exitCode } = await eea([...short, "--categories", "dreams"]);
  expect(exitCode).toBe(2);
  expect(stderr).toContain("facts, procedures, episodes");
});
