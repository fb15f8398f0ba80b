import {
  appendFileSync,
  cpSync,
  readFileSync,
  renameSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { eea } from "@eea/tooling/cli";
import { jsonLines, scratchFolder } from "@eea/tooling/workspace";
import { expect, it } from "vitest";
import { view } from "../../../fixtures/viewer";

/** Chat logs, which have no ids. */
const chats = (count: number, topic = "order") =>
  jsonLines(
    Array.from({ length: count }, (_, n) => ({
      messages: [
        { role: "user", content: `${topic} ${n}` },
        { role: "assistant", content: "Done." },
      ],
    })),
  );
const withIds = (output: string) =>
  jsonLines(["a", "b"].map((id) => ({ run_id: id, output, events: [] })));

async function labelled(cwd: string, ...args: string[]) {
  const viewer = await view(cwd, ...args);
  const { rows } = await viewer.get("runs?labelled=yes");
  await viewer.kill();
  return rows.map(({ preview, runId }) => preview || runId);
}

it("stay with their runs, however the folder is typed and wherever it goes", async () => {
  const cwd = scratchFolder({ "logs/a.jsonl": chats(3), "elsewhere/note.txt": "" });
  await (await view(cwd, "logs")).label(1, { success: false });
  for (const [from, path] of [
    ["", "./logs/"],
    ["", "logs/*"],
    ["", "logs/a.jsonl"],
    ["logs", "."],
    ["elsewhere", "../logs"],
  ])
    expect([path, await labelled(join(cwd, from), path)]).toEqual([path, ["order 1"]]);

  renameSync(join(cwd, "logs"), join(cwd, "elsewhere/old"));
  writeFileSync(join(cwd, "elsewhere/old/a.jsonl"), `${chats(1, "new")}\n${chats(3)}`);
  expect(await labelled(cwd, "elsewhere/old")).toEqual(["order 1"]);
  const args = ["convert", "elsewhere/old", "--labels", "elsewhere/old/eea-labels.csv"];
  const { stdout, stderr } = await eea(args, { cwd });
  const outcomes = stdout.split("\n").map((line) => JSON.parse(line).success);
  expect([outcomes, stderr]).toEqual([[undefined, undefined, false, undefined], ""]);
  expect((await eea(["convert", "elsewhere/old"], { cwd })).stderr).toBe("");
});

it.each(["logs/z.jsonl", "logs/old/a.jsonl"])("follow a file that is moved to %s", async (to) => {
  const cwd = scratchFolder({
    "logs/a.jsonl": chats(3),
    "logs/old/.keep": "",
    "logs/other.labels.csv": "not,ours\n1,2\n",
  });
  const before = await view(cwd, "logs/a.jsonl");
  await before.label(0, { success: true });
  await before.label(1, { success: false, note: "Rude" });
  const left = readFileSync(join(cwd, "logs/a.labels.csv"), "utf8");
  renameSync(join(cwd, "logs/a.jsonl"), join(cwd, to));
  expect(await labelled(cwd, "logs")).toEqual(["order 0", "order 1"]);

  const after = await view(cwd, to);
  await after.label(0, { success: null });
  await after.label(1, { success: true });
  expect((await after.get("runs/1")).row.label).toMatchObject({ success: true, note: "Rude" });
  expect(await labelled(cwd, to)).toEqual(["order 1"]);
  expect(readFileSync(join(cwd, "logs/a.labels.csv"), "utf8")).toBe(left);
  const args = ["convert", to, "--labels", to.replace(".jsonl", ".labels.csv")];
  const { stdout } = await eea(args, { cwd });
  const outcomes = stdout.split("\n").map((line) => JSON.parse(line).success);
  expect(outcomes).toEqual([undefined, true, undefined]);
});

it("are found through a link, and each run names the file that its label is saved to", async () => {
  const cwd = scratchFolder({ "logs/day/a.jsonl": chats(2) });
  await (await view(cwd, "logs")).label(1, { success: false });
  symlinkSync("logs/day/a.jsonl", join(cwd, "latest.jsonl"));
  const viewer = await view(cwd, "latest.jsonl");
  expect(await viewer.get("runs/0")).toMatchObject({ labelsFile: "logs/day/a.labels.csv" });
  expect(await viewer.get("runs/1")).toMatchObject({
    labelsFile: "logs/eea-labels.csv",
    row: { label: { success: false } },
  });
});

it("mark no new run that has an old one's id", async () => {
  const cwd = scratchFolder({ "runs.jsonl": withIds("old") });
  await (await view(cwd, "runs.jsonl")).label(0, { success: true });
  writeFileSync(join(cwd, "runs.jsonl"), withIds("new"));
  const viewer = await view(cwd, "runs.jsonl");
  expect(await viewer.get("label-counts")).toMatchObject({ labelled: 0 });
  expect((await viewer.get("overview")).report.warnings).toMatchObject([
    { code: "unmatched_labels" },
  ]);
  const { stdout } = await eea(["convert", "runs.jsonl", "--labels", "runs.labels.csv"], { cwd });
  expect(stdout).not.toContain("success");
});

it("mark one run of two harness folders, and are in one file for a folder and its runs", async () => {
  const cwd = scratchFolder();
  await eea(["harness", "run", "--levels", "L1", "--output-dir", "one"], { cwd });
  cpSync(join(cwd, "one"), join(cwd, "two"), { recursive: true });
  await (await view(cwd, "one", "two")).label(0, { success: false });
  expect(await labelled(cwd, "one", "two")).toHaveLength(1);
  for (const path of ["one", "one/runs.jsonl"])
    expect(await (await view(cwd, path)).get("status")).toMatchObject({
      labelsFile: "one/runs.labels.csv",
    });
});

it("of release 0.2.0 still count, and gain fingerprints at the next save", async () => {
  const header = "run_id,success,note,sample,labelled_at\r\n";
  const cwd = scratchFolder({
    "project/logs/a.jsonl": chats(40),
    "project/logs.labels.csv": `${header}logs/a.jsonl#7,false,,random,2026-03-15T09:30:12.000Z\r\n`,
    // About other runs, which happen to have the same ids.
    "project/eea-labels.csv": `${header}a,true,,,\r\n`,
    "project/other/runs.jsonl": withIds("x"),
  });
  expect(await labelled(cwd, "project/other")).toEqual([]);
  const viewer = await view(cwd, "./project/logs");
  expect(await viewer.get("sample?sample=1")).toMatchObject({ labelled: 1 });
  await viewer.label(2, { success: true });
  expect(readFileSync(join(cwd, "project/logs.labels.csv"), "utf8")).toMatch(
    /logs\/a.jsonl#7,false,,random,2026-03-15T09:30:12.000Z,r\w{16}\r\n.*#2,true/,
  );
  await viewer.label(7, { success: null });
  expect(await labelled(cwd, "project/logs")).toEqual(["order 2"]);
});

it("in a random sample that one more run doesn't redraw", async () => {
  const cwd = scratchFolder({ "runs.jsonl": chats(200) });
  const draw = async () =>
    (await (await view(cwd, "runs.jsonl")).get("runs?sample=20")).rows.map(
      ({ preview }) => preview,
    );
  const before = await draw();
  appendFileSync(join(cwd, "runs.jsonl"), `\n${chats(1, "new")}`);
  const kept = (await draw()).filter((preview) => preview !== "new 0");
  expect(kept).toEqual(before.slice(0, kept.length));
  expect(before).not.toEqual(before.toSorted((a, b) => a.slice(6) - b.slice(6)));
});

it.each([
  ["runs.jsonl", []],
  ["runs", []],
  ["runs.jsonl", ["--where", "team=b"]],
  ["runs.jsonl", ["--task-key", "team"]],
  ["runs.jsonl", ["--error-pattern", "down"]],
])("are saved with the fingerprint that reading gives, from %s %j", async (file, flags) => {
  const events = [{ kind: "tool", name: "get", result: { status: "down" }, timestamp: 1.8e9 }];
  const runs = ["a", "b"].map((team) => ({ events, metadata: { team } }));
  const cwd = scratchFolder({ [file]: jsonLines(runs) });
  const viewer = await view(cwd, file, ...flags, "--save-labels", "l.csv");
  await viewer.label((await viewer.get("runs")).total - 1, { success: false });
  const { stdout } = await eea(["convert", file, "--labels", "l.csv"], { cwd });
  const lines = stdout.trim().split("\n");
  expect(lines.map((line) => JSON.parse(line).success)).toEqual([undefined, false]);
});

it("stay with a session whose log has grown, in the viewer and with --labels", async () => {
  const turn = (second, text) =>
    ["user", "assistant"].map((type) => ({
      type,
      uuid: `${type}-${second}`,
      sessionId: "s1",
      timestamp: `2026-03-01T10:00:0${second}.000Z`,
      message: { id: `m${second}`, role: type, content: [{ type: "text", text }] },
    }));
  const cwd = scratchFolder({ "s.jsonl": `${jsonLines(turn(1, "first"))}\n` });
  await (await view(cwd, "s.jsonl")).label(0, { success: false });
  appendFileSync(join(cwd, "s.jsonl"), jsonLines(turn(2, "second")));
  expect(await labelled(cwd, "s.jsonl")).toEqual(["first"]);
  const { stdout } = await eea(["convert", "s.jsonl", "--labels", "s.labels.csv"], { cwd });
  expect(JSON.parse(stdout)).toMatchObject({ success: false, output: "second" });
});

it("stay with a session without times that has gone on, and pass to no other that began alike", async () => {
  const turn = (text) =>
    [
      ["user", { type: "text", text }],
      ["assistant", { type: "tool_use", name: "search", input: { text } }],
      ["assistant", { type: "text", text: `Found ${text}.` }],
    ].map(([role, block]) => ({ role, message: { content: [block] } }));
  const session = (...texts) => jsonLines(texts.flatMap(turn));
  const cwd = scratchFolder({ "logs/b/s.jsonl": session("one", "two") });
  await (await view(cwd, "logs")).label(0, { success: false });
  appendFileSync(join(cwd, "logs/b/s.jsonl"), session("three", "four"));
  cpSync(join(cwd, "logs/b"), join(cwd, "logs/a"), { recursive: true });
  appendFileSync(join(cwd, "logs/a/s.jsonl"), session("five"));

  const viewer = await view(join(cwd, "logs"), ".");
  expect((await viewer.get("runs?labelled=yes")).rows).toMatchObject([{ runId: "b/s.jsonl#0" }]);
  const { stdout } = await eea(["convert", "logs", "--labels", "logs/eea-labels.csv"], { cwd });
  const runs = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(runs.map(({ success }) => success)).toEqual([undefined, false]);
});
