import { gzipSync } from "node:zlib";
import { jsonLines, scratchFile, scratchFolder } from "@eea/tooling/workspace";
import { expect, test } from "vitest";
import { evaluateFiles } from "../../operations/evaluate/evaluate-files";
import { readLabels } from "./read-labels";

const CSV = "run_id,success,cost,task_id\nr1,true,0.5,café\nr2,false,,007\n";
const LABELS = new Map([
  ["r1", { success: true, cost: 0.5, taskId: "café" }],
  ["r2", { success: false, taskId: "007" }],
]);

test.each([
  ["plain CSV", CSV],
  ["Excel's UTF-8", `\ufeff${CSV.replaceAll("\n", "\r\n").replace("true", "TRUE")}`],
  ["Excel's code page", Buffer.from(CSV, "latin1")],
  ["Excel's Unicode text", Buffer.from(`\ufeff${CSV.replaceAll(",", "\t")}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\ufeff${CSV}`, "utf16le").swap16()],
  ["gzip", gzipSync(CSV)],
  [
    "JSON Lines from PowerShell",
    Buffer.from(
      `\ufeff${jsonLines([
        { run_id: "r1", success: true, cost: 0.5, task_id: "café" },
        { run_id: "r2", success: false, task_id: "007" },
      ])}`,
      "utf16le",
    ),
  ],
  ["spaces before quotes", CSV.replace(/,(\w+|café)\n/g, ', "$1"\n')],
  ["a title that starts like an image", `BMW support\n${CSV}`],
  ["a German sheet", "sep=;\nrun_id;success;cost;task_id\nr1;WAHR;0,5 €;café\nr2;FALSCH;;007\n"],
  [
    "a sheet with a title",
    'Review, week 3,,,\n,,,,\nRun ID,Success,Cost,Task ID,Notes\nr1, yes ,$0.50,café,"a,\nb"\n,,,,\nr2,Fail,,007,\n',
  ],
  [
    "JSON Lines",
    jsonLines([
      { run_id: "r1", success: 1, cost: "0.5", task_id: "café" },
      { runId: "r2", success: false, taskId: "007" },
    ]),
  ],
])("reads %s", async (_, content) => {
  expect(await readLabels(scratchFile("labels", content))).toEqual(LABELS);
});

test.each([
  ["Bob\x92s", "Bob’s"],
  ["\x93quoted\x94 \x96 dash", "“quoted” – dash"],
  ["\x9cuvre", "œuvre"],
  ["\xc5ngstr\xf6m", "Ångström"],
])("reads %j and a euro sign in Windows-1252", async (stored, taskId) => {
  const bytes = Buffer.from(`run_id;cost;task_id\r\nr1;0,25 \x80;${stored}\r\n`, "latin1");
  expect(await readLabels(scratchFile("labels", bytes))).toEqual(
    new Map([["r1", { cost: 0.25, taskId }]]),
  );
});

test.each([
  ["run_id,success\nr1,maybe\n", 'line 2: success: expected true, false, 1 or 0, found "maybe"'],
  ['run_id,cost\nr1,"1,250"\n', "line 2: cost: expected a number with a decimal point"],
  ["run_id,cost\nr1,0,5\n", "line 2: expected 2 cells, found 3"],
  ['run_id,success\nr1,"true\nr2,false\n', "line 2: a quote is not closed"],
  ["run_id,success\nr1,1\nr1,0\n", 'line 3: an earlier row labels the run "r1" differently'],
  ["run_id,success\n,1\n", "line 2: run_id: expected the id of a run"],
  ["run_id,sucess\nr1,1\n", "no row has a success, cost or task_id"],
  [
    "id,success\nr1,1\n",
    'expected a header with run_id and success, cost or task_id, found "id,success"',
  ],
])("refuses %j", async (content, message) => {
  await expect(readLabels(scratchFile("labels", content))).rejects.toThrow(message);
});

test("labels override the runs that they name, and rows that match nothing are reported", async () => {
  const folder = scratchFolder({
    "runs.jsonl": jsonLines([{ run_id: "r1", success: false, events: [] }]),
    "labels.csv": CSV,
  });
  expect(await evaluateFiles(folder, { labels: `${folder}/labels.csv` })).toMatchObject({
    successRate: 1,
    meanCost: 0.5,
    tasks: 1,
    warnings: [
      {
        code: "unmatched_labels",
        message: expect.stringContaining("1 row of the labels matched no run: r2."),
      },
    ],
  });
});

test("a random label stays one however the word is typed", async () => {
  const text = "run_id,success,sample\na,true,Random.\nb,true,ｒａｎｄｏｍ\nc,true,\n";
  const labels = await readLabels(scratchFile("labels", text));
  expect([...labels.values()].map(({ isPicked }) => isPicked)).toEqual([
    undefined,
    undefined,
    true,
  ]);
});

// A statistical detector takes English with one accent for Latin-1.
test("reads UTF-8 that has a single accent", async () => {
  const taskId = "the name of the café that is in the centre of the town";
  const labels = await readLabels(scratchFile("labels.csv", `run_id,task_id\nr1,${taskId}\n`));
  expect(labels.get("r1")).toEqual({ taskId });
});

test.each([
  ["little-endian", (text) => Buffer.from(text, "utf16le")],
  ["big-endian", (text) => Buffer.from(text, "utf16le").swap16()],
])("names %s UTF-16 without a mark, in labels and in traces", async (_, encode) => {
  const refusal = { code: "invalid_encoding", message: expect.stringContaining("byte-order mark") };
  await expect(readLabels(scratchFile("labels.csv", encode(CSV)))).rejects.toMatchObject(refusal);
  const runs = [{ events: [] }, { events: [] }];
  for (const text of [jsonLines(runs), JSON.stringify(runs), JSON.stringify(runs, null, 2)])
    await expect(evaluateFiles(scratchFile("runs.json", encode(text)))).rejects.toMatchObject(
      refusal,
    );
});
