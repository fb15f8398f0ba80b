import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CODING_TASKS, MULTI_HOP_TASKS, QA_TASKS } from "@eea/core";
import { EventRecorder } from "@eea/recorder";
import { fromRoot, scratchFolder } from "@eea/tooling/workspace";
import { expect, it } from "vitest";
import { readRunsIn, runExample } from "../experiment/fixtures/run-example";
import { POLICIES, solve } from "./policies";
import { runPolicies } from "./run-policies";
import { recordedTools } from "./tools";

function solveWithoutSlips(prompt, policy) {
  const recorder = new EventRecorder();
  return solve(prompt, policy, { tools: recordedTools(recorder), recorder, random: () => 0.99 });
}

it.each(["search-and-code", "planner"])("%s solves every task when it doesn't slip", (name) => {
  for (const { prompt, expected } of [...QA_TASKS, ...MULTI_HOP_TASKS, ...CODING_TASKS]) {
    expect(solveWithoutSlips(prompt, POLICIES[name]), prompt).toBe(expected);
  }
});

it("works out answers to tasks that it has never seen", () => {
  const question = "What is the currency of the country of Ulm?";
  expect(solveWithoutSlips(question, POLICIES.search)).toBe("the euro");
  expect(solveWithoutSlips("```js\nconsole.log(6 * 7);\n```", POLICIES.planner)).toBe("42");
});

it("makes the same mistakes for the same seed, and others for another", async () => {
  const answers = async (seed) =>
    [...(await runPolicies(1, seed)).values()].flat().map((run) => run.output);
  const first = await answers("a");
  expect(await answers("a")).toEqual(first);
  expect(await answers("b")).not.toEqual(first);
});

it("writes runs and summaries, and prints the table that the README shows", async () => {
  const cwd = scratchFolder();
  const { stdout } = await runExample("controlled-benchmark", cwd);
  const table = stdout.split("\nWrote")[0];
  expect(table).toMatch(/^Scripted policies.*planner/s);
  expect(readFileSync(fromRoot("examples/controlled-benchmark/README.md"), "utf8")).toContain(
    table,
  );
  expect(readdirSync(join(cwd, "out"))).toHaveLength(5);
  const runs = await readRunsIn(cwd);
  expect(runs.filter((run) => run.metadata.scripted)).toHaveLength(4 * 18 * 10);
});
