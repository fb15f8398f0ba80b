import { mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { jsonLines, scratchFile, scratchFolder } from "@eea/tooling/workspace";
import { describe, expect, test } from "vitest";
import { read } from "../../fixtures/read-with-warnings";
import { writeRuns } from "./write-runs";

const RECORDS = [
  {
    task_id: "a",
    success: true,
    cost: 0.5,
    events: [{ kind: "tool", name: "café🔧", args: { q: 1 } }],
  },
  { task_id: "b", success: false, events: [] },
];
const RUNS = RECORDS.map(({ task_id, ...fields }) => ({ taskId: task_id, ...fields }));
const LINES = jsonLines(RECORDS);
const GOOD = '{"events":[]}\n';

describe("a file reads the same", () => {
  const utf16 = (text) => Buffer.from(text, "utf16le");
  test.each([
    ["as JSON Lines", LINES],
    ["as an array", JSON.stringify(RECORDS)],
    ["in an object", JSON.stringify({ note: "x", runs: RECORDS, count: 2 }, null, 2)],
    [
      "as pretty-printed objects",
      RECORDS.map((record) => JSON.stringify(record, null, 2)).join("\n"),
    ],
    ["with a byte-order mark", `\ufeff${LINES}`],
    ["with CRLF and blank lines", `\r\n${LINES.replaceAll("\n", "\r\n\r\n")}`],
    ["without a final newline", LINES.trimEnd()],
    ["as UTF-16 from PowerShell", utf16(`\ufeff${LINES}`)],
    ["as big-endian UTF-16", utf16(`\ufeff${LINES}`).swap16()],
    ["gzipped", gzipSync(LINES)],
    ["as gzipped UTF-16", gzipSync(utf16(`\ufeff${LINES}`))],
    ["with decomposed accents", LINES.normalize("NFD")],
    [
      "with Python's NaN and null",
      LINES.replace('"events":[]', '"events":[],"cost":NaN,"usage":null'),
    ],
    [
      "with words and numbers in strings",
      LINES.replace("true", '"true"')
        .replace("false", '"False"')
        .replace("0.5", '"0.5"')
        .replace('"tool"', '"Tool"'),
    ],
    ["with 1 and 0 for success", LINES.replace("true", "1").replace("false", "0")],
    [
      "from a warehouse",
      jsonLines(
        RECORDS.map((record) => ({
          ...record,
          events: JSON.stringify(
            record.events.map((event) => ({ ...event, args: JSON.stringify(event.args) })),
          ),
        })),
      ),
    ],
  ])("%s, whatever its name", async (_, content) => {
    expect(await read(scratchFile("runs.txt", content))).toEqual({ runs: RUNS, warnings: [] });
  });
});

test("one run is a file, even with a field called runs", async () => {
  const { runs } = await read(
    scratchFile("run.json", JSON.stringify({ ...RECORDS[1], runs: [1] }, null, 2)),
  );
  expect(runs).toEqual([{ ...RUNS[1], metadata: { runs: [1] } }]);
});

test("64-bit task ids stay distinct", async () => {
  const { runs } = await read(
    scratchFile(
      "a.jsonl",
      '{"id":9007199254740993,"events":[]}\n{"id":9007199254740992,"events":[]}',
    ),
  );
  expect(runs.map(({ taskId }) => taskId)).toEqual(["9007199254740993", "9007199254740992"]);
});

describe("several files", () => {
  const run = (task) => jsonLines([{ task, events: [] }]);
  const files = {
    "10.jsonl": run("10"),
    "2.json": run("2"),
    "sub/part-0": run("sub"),
    ".hidden.json": run("hidden"),
    "README.md": "# Runs",
  };
  const tasksOf = ({ runs }) => runs.map(({ taskId }) => taskId);

  test("a folder is read in natural order, without what is hidden or holds no JSON", async () => {
    const folder = scratchFolder(files);
    symlinkSync(folder, join(folder, "sub/loop"));
    const result = await read(folder);
    expect(tasksOf(result)).toEqual(["2", "10", "sub"]);
    expect(result.warnings).toMatchObject([
      { code: "skipped_files", message: expect.stringContaining("README.md") },
    ]);
  });

  test("a glob is expanded, and a file named twice is read once", async () => {
    const folder = scratchFolder(files);
    expect(tasksOf(await read([`${folder}/*.json*`, `${folder}/sub/../2.json`]))).toEqual([
      "2",
      "10",
    ]);
  });

  test("a name that looks like a glob is a name first", async () => {
    expect(tasksOf(await read(scratchFile("runs[1].json", run("one"))))).toEqual(["one"]);
  });
});

describe("bad input is refused with its place and cause", () => {
  test.each([
    [
      `${GOOD}\n{"events":[],"cost":"free"}`,
      'f, line 3: cost: expected a finite number such as 0.25, found "free"',
    ],
    ['[{"events":[]},\n{"events":[{}]}]', "f, line 2, index 1: events[0].name: expected a name"],
    ['{"runs":[{"events":[]},{"task":"a"}]}', "f, line 1, runs[1]: expected a run"],
    [`${GOOD}{"events":["sea`, "f, line 2: the last line is cut off"],
    [`${GOOD}{"events":["sea\n`, "f, line 2: the line is cut off"],
    [`${GOOD}{"events":[],}\n`, "f, line 2: invalid JSON at column 14"],
    [
      `{"events":[],"input":${"[".repeat(100_000)}`,
      "f, line 1: the data nests more than 256 levels deep",
    ],
    [
      `{"events":[{"name":"a","args":"${"[".repeat(300) + "]".repeat(300)}"}]}`,
      "events[0]: the data nests more than 256",
    ],
    ['{"format_version":2,"runs":[{"events":[]}]}', "format_version 2"],
    [
      '{"steps":[],"score":1}',
      /unknown format: found an object with the keys steps, score\..*native, .*tau-bench/,
    ],
    ["task,success\na,1\n", 'f, line 1: expected a JSON object or list, found "task,success"'],
    ["", "f: there are no runs in it"],
    ['{"runs": []}', "f: there are no runs in it"],
    [gzipSync(LINES).subarray(0, 40), "f: the gzip data is cut off"],
    [Buffer.from("504b03041400", "hex"), "f: this ZIP archive is damaged"],
  ])("%#", async (content, message) => {
    await expect(read(scratchFile("f", content))).rejects.toThrow(message);
  });

  test("a missing file, an empty folder, a glob without matches, an unknown format or option", async () => {
    const folder = scratchFolder();
    await expect(read(join(folder, "x.json"))).rejects.toThrow("x.json: no such file or folder");
    await expect(read(folder)).rejects.toThrow("the folder has no files");
    await expect(read(`${folder}/*.json`)).rejects.toThrow("no file matches");
    await expect(read(folder, { from: "tau" })).rejects.toThrow('Unknown format "tau"');
    await expect(read(folder, { skip_invalid: true })).rejects.toThrow(
      'unknown key "skip_invalid"',
    );
  });
});

describe("skipInvalid", () => {
  const skip = (content) => read(scratchFile("f", content), { skipInvalid: true });

  test("drops each bad record, and says how many and where the first was", async () => {
    const { runs, warnings } = await skip(
      `oops\n{"x":1}\n${GOOD}{"events":[\n${GOOD}{"events":7}\n${GOOD}{"ev`,
    );
    expect(runs).toHaveLength(3);
    expect(warnings).toMatchObject([
      {
        code: "skipped_records",
        message: expect.stringMatching(/^Skipped 5 invalid records.*line 1:/),
      },
    ]);
  });

  test("never leaves a report of nothing, or hides a newer version", async () => {
    await expect(skip('{"events":7}')).rejects.toThrow(
      "The input has no runs. Skipped 1 invalid record.",
    );
    await expect(skip(`${GOOD}{"events":[],"format_version":2}`)).rejects.toThrow("Upgrade EEA");
  });
});

describe("taskKey", () => {
  const content = jsonLines([
    { task: "x", case: { id: 1 }, events: [] },
    { task: "x", events: [] },
  ]);

  test("replaces the task id, and leaves a run that lacks the key without one", async () => {
    const { runs } = await read(scratchFile("f", content), { taskKey: "case.id" });
    expect(runs.map(({ taskId }) => taskId)).toEqual(["1", undefined]);
  });

  test("that no run has is an error", async () => {
    await expect(read(scratchFile("f", content), { taskKey: "case.di" })).rejects.toThrow(
      'task key "case.di"',
    );
  });
});

describe("writeRuns", () => {
  test.each(["new/runs.jsonl", "runs.jsonl.gz"])(
    "writes %s, which reads back the same",
    async (name) => {
      const path = join(scratchFolder(), name);
      await writeRuns(path, RECORDS);
      expect((await read(path)).runs).toEqual(RUNS);
    },
  );

  test("leaves the old file, and no other, when a run is bad", async () => {
    const folder = scratchFolder({ "runs.jsonl": "old" });
    await expect(writeRuns(join(folder, "runs.jsonl"), [...RECORDS, {}])).rejects.toThrow(
      "expected a run",
    );
    expect(readdirSync(folder)).toEqual(["runs.jsonl"]);
    expect(readFileSync(join(folder, "runs.jsonl"), "utf8")).toBe("old");
  });

  test("says so when the path can't be written", async () => {
    const path = join(scratchFolder(), "taken");
    mkdirSync(path);
    await expect(writeRuns(path, RECORDS)).rejects.toMatchObject({ code: "write_failed" });
  });
});

test("commas between lines are an error, and skipping them skips no record", async () => {
  const path = scratchFile("runs.jsonl", LINES.replaceAll("\n", ",\r\n"));
  await expect(read(path)).rejects.toThrow('line 1: expected a JSON object or list, found ","');
  expect(await read(path, { skipInvalid: true })).toMatchObject({ runs: RUNS, warnings: [] });
});
