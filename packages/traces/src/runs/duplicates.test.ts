import { gzipSync } from "node:zlib";
import { jsonLines, scratchFile, scratchFolder } from "@eea/tooling/workspace";
import { describe, expect, test } from "vitest";
import { read } from "../../fixtures/read-with-warnings";
import { evaluateFiles } from "../operations/evaluate/evaluate-files";
import { readRuns } from "./read-runs";
import { writeRuns } from "./write-runs";

const run = (fields) => ({ task_id: "t", trajectory: ["search"], ...fields });
const duplicatesIn = ({ warnings }) =>
  warnings.filter(({ code }) => code === "duplicate_runs").map(({ message }) => message);

describe.each([1, 2])("on %i threads", (jobs) => {
  const lines = jsonLines([
    run({ success: true }),
    run({ success: true }),
    run({ success: false }),
  ]);

  test.each([
    ["a copy", "b.jsonl", lines],
    ["a gzipped copy", "a.jsonl.gz", gzipSync(lines)],
    [
      "a copy in two gzip members",
      "b.gz",
      Buffer.concat([lines.slice(0, 9), lines.slice(9)].map((part) => gzipSync(part))),
    ],
  ])("%s counts once, and equal records in one file are trials", async (_, name, content) => {
    const folder = scratchFolder({ "a.jsonl": lines, [name]: content });
    const report = await evaluateFiles(folder, { jobs });
    expect(report.runs).toBe(3);
    expect(duplicatesIn(report)).toEqual([
      expect.stringContaining(`${folder}/${name} is a copy of ${folder}/a.jsonl`),
    ]);
  });

  test("a repeated identity is named with both places, however the file is cut", async () => {
    const records = Array.from({ length: 3000 }, (_, index) => run({ run_id: `r${index}` }));
    const folder = scratchFolder({
      "a.jsonl": jsonLines(records.with(2500, records[1700])),
      "b.json": JSON.stringify([records[5]]),
    });
    expect(duplicatesIn(await evaluateFiles(folder, { jobs }))).toEqual([
      expect.stringMatching(
        /^Found 2 records .*a\.jsonl, line 2501 repeats .*a\.jsonl, line 1701$/,
      ),
    ]);
  });
});

test("files of one size that differ only at their end are both read", async () => {
  const start = jsonLines(Array(100).fill(run()));
  const folder = scratchFolder({
    "a.jsonl": start + jsonLines([run({ cost: 1 })]),
    "b.jsonl": start + jsonLines([run({ cost: 2 })]),
  });
  expect(await read(folder)).toMatchObject({ runs: { length: 202 }, warnings: [] });
});

test("a converted file beside its original repeats its runs", async () => {
  const messages = [
    { role: "user", content: "hi" },
    { role: "assistant", content: "hello" },
  ];
  const folder = scratchFolder({ "chat.json": JSON.stringify({ messages }) });
  await writeRuns(`${folder}/runs.jsonl`, readRuns(folder));
  expect(duplicatesIn(await read(folder))).toEqual([
    expect.stringMatching(/runs\.jsonl, line 1 repeats .*chat\.json$/),
  ]);
});

test("one run id in other tasks, trials or agents is no duplicate", async () => {
  const others = [{}, { task_id: "u" }, { trial: 2 }, { agent: "b" }];
  const path = scratchFile("f", jsonLines(others.map((fields) => run({ run_id: "r", ...fields }))));
  expect((await read(path)).warnings).toEqual([]);
});

test("copies of files without traces are no duplicate runs", async () => {
  const folder = scratchFolder({
    "a.meta.json": "{}",
    "b.meta.json": "{}",
    "c.json": jsonLines([run()]),
  });
  expect((await read(folder)).warnings).toEqual([
    { code: "skipped_files", message: expect.stringContaining("Left out 2 files") },
  ]);
});
