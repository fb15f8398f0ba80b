import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { fromRoot, jsonLines, scratchFolder } from "@eea/tooling/workspace";
import { expect, it } from "vitest";
import { compareFiles } from "./compare-files";

const trials = (passed: number, fields: (trial: number) => object = () => ({})) =>
  jsonLines(
    Array.from({ length: 8 }, (_, trial) => ({
      task_id: "t",
      success: trial < passed,
      events: [],
      ...fields(trial),
    })),
  );
const codes = ({ warnings }) => warnings.map(({ code }) => code);

it("counts a compressed copy once, which would turn 7 of 8 against 3 of 8 into a regression", async () => {
  const folder = scratchFolder({ "old/runs.jsonl": trials(7), "new/runs.jsonl": trials(3) });
  const sides = [join(folder, "old"), join(folder, "new")] as const;
  for (const side of sides)
    writeFileSync(join(side, "runs.jsonl.gz"), gzipSync(readFileSync(join(side, "runs.jsonl"))));
  const comparison = await compareFiles(...sides);
  expect(comparison).toMatchObject({
    verdict: "inconclusive",
    metrics: { runs: { candidate: 8 } },
  });
  expect(codes(comparison)).toEqual(["duplicate_runs", "duplicate_runs"]);
});

it("warns once of repeated ids, with both places", async () => {
  const named = trials(3, (trial) => ({ run_id: `r${trial}` }));
  const folder = scratchFolder({ old: trials(7), new: named + named });
  const { metrics, warnings } = await compareFiles(join(folder, "old"), join(folder, "new"));
  expect(metrics.runs.candidate).toBe(8);
  expect(warnings).toEqual([
    {
      code: "duplicate_runs",
      message: expect.stringMatching(/^In the candidate: .*line 9.*line 1/),
    },
  ]);
});

it("warns of a candidate's folder that holds the baseline", async () => {
  const folder = scratchFolder({ "old.jsonl": trials(7), "new.jsonl": trials(3) });
  expect(codes(await compareFiles(join(folder, "old.jsonl"), folder))).toEqual([
    "overlapping_inputs",
  ]);
});

it("takes candidates by name, and the options of both reading and comparing", async () => {
  const folder = scratchFolder({ old: trials(8), bad: `${trials(0)}{}\n`, good: trials(7) });
  const candidates = { bad: join(folder, "bad"), good: [join(folder, "good")] };
  const report = await compareFiles(join(folder, "old"), candidates, {
    skipInvalid: true,
    allow: ["regressed", "inconclusive"],
  });
  expect(report.candidates.map(({ name, failedGates }) => [name, failedGates])).toEqual([
    ["bad", ["task"]],
    ["good", []],
  ]);
  expect(report.warnings[0].message).toMatch(/^In bad: /);
});

it("gives harness results a row for each level", async () => {
  const folder = fromRoot("apps/cli/fixtures/0.1.0/harness");
  const { by, groups } = await compareFiles(folder, folder);
  expect([by, groups[0].key]).toEqual(["level", "L1"]);
});

it("refuses a wrong option before it looks for a file", async () => {
  await expect(compareFiles("a", "b", { tolerance: -1 })).rejects.toThrow("tolerance");
  await expect(compareFiles("a", {})).rejects.toThrow("expected paths by name");
});
