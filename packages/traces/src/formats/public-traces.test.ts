import { readFileSync } from "node:fs";
import { join } from "node:path";
import { lacksPublicData, publicData } from "@eea/tooling/requirements";
import { scratchFolder } from "@eea/tooling/workspace";
import { describe, expect, test } from "vitest";
import { readAll } from "../../fixtures/read";
import { evaluateFiles } from "../operations/evaluate/evaluate-files";
import { writeRuns } from "../runs/write-runs";

const isAbsent = lacksPublicData();
/** Their counts were made apart from this code, and are the expected values below. */
const [index, more] = ["traces", "more-traces"].map((folder) =>
  isAbsent ? [] : JSON.parse(readFileSync(publicData(folder, "index.json"), "utf8")),
);
const gapWarnings = ({ warnings }) =>
  warnings.map(({ code }) => code).filter((code) => /^(uncounted|unknown)_/.test(code));
const isEvalSet = ({ format }) => format === "adk-evalset";

describe.skipIf(isAbsent)("public traces", () => {
  test("are listed", () => expect([index.length > 30, more.length > 10]).toEqual([true, true]));

  test.each(index.filter((entry) => !isEvalSet(entry)))("$file", async (entry) => {
    const path = publicData("traces", entry.file);
    let formats: unknown;
    const runs = await readAll(path, { onProgress: (it) => (formats = it.runsByFormat) });
    expect(formats).toEqual({ [entry.format]: entry.runs });
    const calls = runs[0].events.filter(({ kind }) => kind === "tool");
    expect(calls.map(({ name }) => name)).toEqual(entry.first_run_tools);

    const report = await evaluateFiles(path);
    expect(report.toolCounts).toEqual(entry.tool_counts);
    // This agent left its commands in its text, and only their outputs show.
    const missesCalls = entry.file === "atif/terminus2-no-tool-calls.json";
    expect(gapWarnings(report)).toEqual(missesCalls ? ["uncounted_calls"] : []);
    const tokens = /true input tokens (\d+)|\((\d+) prompt\)/.exec(entry.notes);
    if (tokens) expect(report.usage.inputTokens).toBe(Number(tokens[1] ?? tokens[2]));
    if (entry.tasks)
      expect([report.tasks, runs.filter((run) => run.success).length]).toEqual([
        entry.tasks,
        entry.successes,
      ]);
    for (const [k, value] of Object.entries(entry.pass_hat_k ?? {}))
      expect(report.passHatK[k]).toBeCloseTo(value, 5);

    const converted = join(scratchFolder(), "runs.jsonl");
    await writeRuns(converted, runs);
    expect(await evaluateFiles(converted)).toEqual(report);
  });

  test.each(more)("$family", async (entry) => {
    const report = await evaluateFiles(publicData("more-traces", entry.file));
    expect(report.runs).toBe(entry.runs);
    if (entry.tool_counts) expect(report.toolCounts).toEqual(entry.tool_counts);
    if (entry.input_tokens) expect(report.usage.inputTokens).toBe(entry.input_tokens);
    expect(gapWarnings(report)).toEqual([]);
  });

  test.each(index.filter(isEvalSet))("$file is refused as expectations", async ({ file }) => {
    await expect(readAll(publicData("traces", file))).rejects.toMatchObject({
      code: "expectations_not_runs",
    });
  });
});
