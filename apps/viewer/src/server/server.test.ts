import { mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { eea } from "@eea/tooling/cli";
import { jsonLines, scratchFolder } from "@eea/tooling/workspace";
import { describe, expect, it } from "vitest";
import { view } from "../../fixtures/viewer";

const call = (name: string, fields = {}) => ({ kind: "tool", name, args: {}, ...fields });
const RUNS = [
  {
    run_id: "=a",
    input: "Café order",
    cost: 2,
    events: [call("get", { result: "line\nnext_word 東京都" })],
  },
  {
    run_id: "b",
    input: "Tea order",
    cost: 3,
    success: true,
    events: [call("pay", { error: "no 7" }), call("get")],
  },
  { input: "No\0thing \ud83d \\ud83d", events: [], metadata: { day: "2026-01-02", error: "boom" } },
];
const folder = (files = {}) => scratchFolder({ "runs.jsonl": jsonLines(RUNS), ...files });

it("searches, filters and sorts", async () => {
  const viewer = await view(folder(), "runs.jsonl");
  const expected = {
    "": [2, 1, 0],
    "q=order": [1, 0],
    "q=cafe+ord": [0],
    "q=next_word": [0],
    "q=京都": [0],
    'q="order tea"': [],
    'q=tea" OR (NEAR*': [],
    "q=***": [],
    "q=tool": [],
    "finding=crashed": [2],
    "finding=failed_call": [1],
    "group=0": [1],
    "tool=get&outcome=unknown": [0],
    "tool=ge": [],
    "day=2026-01-02": [2],
    "reverse=yes": [2, 1, 0],
    "sort=cost": [1, 0, 2],
    "sort=cost&reverse=yes": [0, 1, 2],
  };
  for (const [query, places] of Object.entries(expected)) {
    const { rows } = await viewer.get(`runs?${query}`);
    expect([query, rows.map(({ place }) => place)]).toEqual([query, places]);
  }
  expect((await viewer.get("runs/2")).row.preview).toBe("No\0thing \ud83d \\ud83d");
});

it("answers only its own page, and serves only its runs", async () => {
  const { url } = await view(folder({ "other.jsonl": "{}" }), "runs.jsonl");
  const { host, hostname, port, pathname: base } = new URL(url);
  const ask = (path: string, headers = {}, method = "GET") =>
    new Promise((resolve) => {
      request({ hostname, port, path, headers, method }, async (response) =>
        resolve([response.statusCode, (await response.toArray()).join(""), response.headers]),
      ).end(method === "GET" ? undefined : '{"success":true}');
    });
  const status = async (...args) => (await ask(...args))[0];

  expect(hostname).toBe("127.0.0.1");
  expect(await status(`${base}api/runs/0`, { origin: `http://${host}` })).toBe(200);
  expect(await status(`${base}api/runs/0`, { host: `localhost:${port}` })).toBe(200);
  for (const path of ["/", "/api/runs/0", `/${"0".repeat(32)}/api/runs/0`])
    expect(await status(path)).toBe(403);
  expect(await status(base, { host: `example.test:${port}` })).toBe(403);
  for (const origin of ["http://example.test", "null", "http://127.0.0.1:1"])
    expect(await status(`${base}api/runs/0/label`, { origin }, "PUT")).toBe(403);
  for (const path of ["api/runs/3", "assets/..%2f..%2fcli.js", "api/side-by-side?runs=0,9"])
    expect(await status(base + path)).toBe(404);
  for (const path of ["api/runs/x", "api/runs?sort=json"])
    expect(await status(base + path)).toBe(400);
  const [, body, headers] = await ask(`${base}other.jsonl`);
  expect(body).toContain("<!doctype html>");
  expect(headers).toMatchObject({
    "content-security-policy": expect.stringContaining("default-src 'none'"),
    "referrer-policy": "no-referrer",
    "cache-control": "no-store",
  });
});

describe("labels", () => {
  it("survive a kill, stay text in a spreadsheet, and are read by --labels", async () => {
    const cwd = folder();
    const first = await view(cwd, "runs.jsonl");
    const note = '=HYPERLINK("x"), "é";\n+1';
    await Promise.all([
      first.label(0, { success: true, note }),
      first.label(1, { success: false }),
      first.label(2, { success: false, sample: 3 }),
    ]);
    await first.kill();

    const text = readFileSync(join(cwd, "runs.labels.csv"), "utf8");
    expect(text).toContain(`"'=a",true,"'=HYPERLINK(""x""), ""é"";\n+1",,`);
    expect(text).toContain("runs.jsonl#2,false,,random,");
    const { stdout } = await eea(["convert", "runs.jsonl", "--labels", "runs.labels.csv"], { cwd });
    expect(stdout.split("\n").map((line) => JSON.parse(line).success)).toEqual([
      true,
      false,
      false,
    ]);

    const second = await view(cwd, "runs.jsonl", "--labels", "runs.labels.csv");
    expect((await second.get("runs/0")).row.label).toEqual({
      success: true,
      note,
      isRandom: false,
    });
    expect(await second.get("sample?sample=3")).toMatchObject({ size: 3, labelled: 1, passed: 0 });
    await second.label(1, { success: null });
    expect((await second.get("runs/1")).row).toMatchObject({ success: true, label: null });
  });

  it("keep what a spreadsheet added, and never go into a file that is only an input", async () => {
    const theirs = "run_id,success\nb,no\n";
    const saved = Buffer.from("Run ID;Owner;Success\r\nb;Zoé;WAHR\r\ngone;Ann;no\r\n", "latin1");
    const cwd = folder({ "theirs.csv": theirs, "runs.labels.csv": saved });
    const viewer = await view(cwd, "runs.jsonl", "--labels", "theirs.csv");
    await viewer.label(1, { note: "ok" });
    expect(readFileSync(join(cwd, "runs.labels.csv"), "utf8")).toMatch(
      /Run ID,Owner,Success,note,sample,labelled_at,fingerprint\r\nb,Zoé,WAHR,ok,,.*\r\ngone,Ann,no,,,,\r\n$/,
    );
    expect(readFileSync(join(cwd, "theirs.csv"), "utf8")).toBe(theirs);
  });

  it("that can't be saved are refused with the cause", async () => {
    const cwd = folder();
    const viewer = await view(cwd, "runs.jsonl", "--save-labels", "out/labels.csv");
    writeFileSync(join(cwd, "out"), "");
    expect(await (await viewer.label(0, { success: true })).text()).toContain(
      "Could not write out/labels.csv",
    );
    expect((await viewer.get("runs/0")).row.label).toBeNull();
  });
});

it("opens the newest result when it is given no file", async () => {
  const cwd = scratchFolder({
    "eea-results/2026-01-01T00-00-00-000Z/runs.jsonl": jsonLines(RUNS),
    "eea-results/2026-02-01T00-00-00-000Z/runs.jsonl": jsonLines(RUNS.slice(1)),
    "eea-results/named/runs.jsonl": jsonLines(RUNS),
  });
  utimesSync(join(cwd, "eea-results/named/runs.jsonl"), 0, new Date("2026-01-15"));
  mkdirSync(join(cwd, "eea-results/2026-03-01T00-00-00-000Z"));
  expect(await (await view(cwd)).get("status")).toMatchObject({
    runsRead: 2,
    labelsFile: "eea-results/2026-02-01T00-00-00-000Z/runs.labels.csv",
  });
});

it("reads a harness folder", async () => {
  const cwd = scratchFolder();
  await eea(["harness", "run", "--levels", "L1", "--output-dir", "out"], {
    cwd,
  });
  const viewer = await view(cwd, "out");
  const lines = readFileSync(join(cwd, "out/runs.jsonl"), "utf8").trim().split("\n");
  expect((await viewer.get("runs")).total).toBe(lines.length);
});

it.each([
  [[], /no earlier run in eea-results/],
  [["missing.jsonl"], /missing.jsonl/],
  [["bad.jsonl"], /bad.jsonl, line 2/],
  [["runs.jsonl", "--baseline", "missing.jsonl"], /missing.jsonl/],
  [["runs.jsonl", "--save-labels", "runs.jsonl"], /expected a CSV header with run_id/],
])("ends with a message for %j", async (args, message) => {
  const cwd = folder({ "bad.jsonl": '{"events":[]}\n{"events":3}\n' });
  const before = readdirSync(cwd);
  expect(await eea(["view", ...args], { cwd })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(message),
  });
  expect(readdirSync(cwd)).toEqual(before);
});
