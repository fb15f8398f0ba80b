/**
 * The speed and memory of `eea`, beside the floor and DuckDB. It needs 6 GB in the temporary folder.
 *
 *     pnpm bench [--rounds N] [--only small,events,…] [--scale 0.1] [--tau-bench FILE]
 */
import assert from "node:assert";
import { mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { valueAt } from "@eea/core/internal/json";
import { measureInTurns } from "./speed/measure";
import { show } from "./speed/show";
import {
  CALLS_PER_TRACE,
  SPANS_PER_TRACE,
  type SpanShape,
  spanRequests,
} from "./speed/span-workloads";
import {
  claudeSession,
  distinctTasks,
  eventRuns,
  type Records,
  runsWithExpectedTools,
  smallRuns,
  transcripts,
  writeRecords,
} from "./speed/workloads";

const text = { type: "string" } as const;
const { values } = parseArgs({
  options: { rounds: text, only: text, scale: text, "tau-bench": text },
});
const rounds = Number(values.rounds ?? 5);
const scaled = (size: number): number => Math.round(size * Number(values.scale ?? 1));
const root = mkdtempSync(join(tmpdir(), "eea-bench-"));
const folder = join(root, "section");
const here = (path: string): string => join(import.meta.dirname, path);
const eea = (...args: string[]): string[] => [here("../../apps/cli/dist/cli.js"), ...args];
const oneThread = (...args: string[]): string[] => eea(...args, "--jobs", "1");
const floorCommand = (...paths: string[]): string[] => [here("speed/floor.mjs"), ...paths];

async function file(name: string, records: Records, layout?: "array"): Promise<string> {
  await writeRecords(join(folder, name), records, layout);
  return join(folder, name);
}

/** One workload on one thread and on all, checked against DuckDB's answers. */
function throughput(workload: string, path: string, floors: number, mb: number): string {
  const { floor, one, all, entropies, report } = measureInTurns(
    {
      floor: floorCommand(path),
      one: oneThread(path),
      all: eea(path),
      entropies: [here("speed/duckdb.mjs"), workload, "entropies", path],
      report: [here("speed/duckdb.mjs"), workload, "report", path],
    },
    rounds,
  );
  assert.equal(all.stdout, one.stdout, "threads changed the report");
  const ours = JSON.parse(one.stdout);
  for (const { stdout } of [entropies, report]) {
    for (const [key, value] of Object.entries<number>(JSON.parse(stdout)))
      assert(Math.abs(Number(valueAt(ours, key)) - value) < 1e-9, `eea disagrees on ${key}`);
  }
  show("input", statSync(path).size / 1e6, "MB");
  show("floor, CPU", floor.cpu, "s");
  show("eea --jobs 1, CPU", one.cpu / floor.cpu, "floors", { most: floors });
  show("eea --jobs 1, peak memory", one.mb, "MB", { most: mb });
  show("eea, speed-up from threads", one.wall / all.wall, "times", { least: 1.4 });
  show("DuckDB, three entropies, CPU", entropies.cpu / floor.cpu, "floors");
  show("DuckDB, most of the report, CPU", report.cpu / floor.cpu, "floors");
  show("DuckDB, most of the report, peak memory", report.mb, "MB");
  return one.stdout;
}

function growth(label: string, once: string, tenfold: string, ...flags: string[]): void {
  const { small, large } = measureInTurns(
    { small: eea(once, ...flags), large: eea(tenfold, ...flags) },
    rounds,
  );
  show(label, large.wall / small.wall, "times", { most: 12 });
}

function checkSpans(stdout: string, { spans }: SpanShape): void {
  const { runs, usage, tool_counts } = JSON.parse(stdout);
  const traces = Math.ceil(spans / SPANS_PER_TRACE);
  const calls = Object.values<number>(tool_counts).reduce((sum, count) => sum + count);
  assert.deepEqual(
    [runs, calls, usage.input_tokens],
    [traces, traces * CALLS_PER_TRACE, traces * CALLS_PER_TRACE * 100],
  );
}

async function spanThroughput(shape: SpanShape, floors: number): Promise<void> {
  const path = await file("spans.jsonl", spanRequests(shape));
  const { floor, one } = measureInTurns(
    { floor: floorCommand(path), one: oneThread(path) },
    rounds,
  );
  checkSpans(one.stdout, shape);
  show("input", statSync(path).size / 1e6, "MB");
  show("floor, CPU", floor.cpu, "s");
  show("eea --jobs 1, CPU", one.cpu / floor.cpu, "floors", { most: floors });
  show("eea --jobs 1, peak memory", one.mb, "MB");
}

const SECTIONS: Record<string, () => Promise<void>> = {
  async small() {
    const path = await file("small.jsonl", smallRuns(scaled(1_000_000)));
    throughput("small", path, 3.0, 250);
    growth(
      "10 times the runs",
      await file("tenth.jsonl", smallRuns(scaled(100_000))),
      path,
      "--jobs",
      "1",
    );
  },
  async events() {
    throughput("events", await file("events.jsonl", eventRuns(scaled(200_000))), 1.8, 200);
  },
  async transcripts() {
    const records = (bytes: number): Records => transcripts(scaled(bytes), values["tau-bench"]);
    const lines = await file("transcripts.jsonl", records(600e6));
    const { usd } = JSON.parse(throughput("transcripts", lines, 1.8, 150));
    assert(usd?.total > 0, "not every call was priced");
    const { floor, array, tenth } = measureInTurns(
      {
        floor: floorCommand(lines),
        array: oneThread(await file("transcripts.json", records(600e6), "array")),
        tenth: oneThread(await file("tenth.jsonl", records(60e6))),
      },
      rounds,
    );
    show("a tenth of it, peak memory", tenth.mb, "MB");
    show("as one array, CPU", array.cpu / floor.cpu, "floors");
    show("as one array, peak memory", array.mb, "MB", { most: 150 });
  },
  spans: () => spanThroughput({ spans: scaled(1_000_000) }, 6),
  prompts: () => spanThroughput({ spans: scaled(200_000), withPrompts: true }, 3.5),
  tempo: () => spanThroughput({ spans: scaled(200_000), withPrompts: true, asTempo: true }, 3.5),
  async shuffled() {
    const [shape, files] = [{ spans: scaled(5_000_000) }, 20];
    for (let index = 0; index < files; index++)
      await file(`${index}.jsonl`, spanRequests(shape, { file: index, files }));
    const { one, two } = measureInTurns(
      { one: oneThread(folder), two: eea(folder, "--jobs", "2") },
      rounds,
    );
    checkSpans(one.stdout, shape);
    assert.equal(two.stdout, one.stdout, "threads changed the report");
    show("one thread, CPU", one.cpu, "s");
    show("one thread, peak memory", one.mb, "MB", { most: 500 });
    show("two threads, CPU", two.cpu, "s");
    show("two threads, peak memory", two.mb, "MB", { most: 500 });
    show("speed-up from two threads", one.wall / two.wall, "times", { least: 1.4 });
  },
  async sessions() {
    const sessions = Array.from({ length: scaled(10_000) }, (_, index) => claudeSession(index));
    const project = join(folder, "project");
    mkdirSync(project);
    for (const [index, lines] of sessions.entries())
      writeFileSync(
        join(project, `${index}.jsonl`),
        lines.map((line) => `${JSON.stringify(line)}\n`).join(""),
      );
    const path = await file("sessions.jsonl", sessions.flat());
    const { floor, one, many } = measureInTurns(
      { floor: floorCommand(path), one: oneThread(path), many: oneThread(project) },
      rounds,
    );
    assert.equal(many.stdout, one.stdout, "the folder gave another report");
    show("input", statSync(path).size / 1e6, "MB");
    show("in one file, CPU", one.cpu / floor.cpu, "floors");
    show("a file each, against one file, CPU", many.cpu / one.cpu, "times", { most: 1.3 });
  },
  async files() {
    for (let index = 0; index < 100; index++)
      // Files with the same content would be read only once.
      await file(
        `${index}.json`,
        [...transcripts(scaled(4e6), values["tau-bench"])].slice(index),
        "array",
      );
    const { one, all } = measureInTurns({ one: oneThread(folder), all: eea(folder) }, rounds);
    show("100 files, speed-up from threads", one.wall / all.wall, "times", { least: 1.4 });
  },
  async html() {
    const path = await file("events.jsonl", eventRuns(scaled(200_000)));
    const { plain, page } = measureInTurns(
      { plain: oneThread(path), page: oneThread(path, "--output", join(folder, "report.html")) },
      rounds,
    );
    show("against the plain report, CPU", page.cpu / plain.cpu, "times", { most: 2.5 });
  },
  async "by-task"() {
    const path = await file("tasks.jsonl", distinctTasks(scaled(450_000)));
    const { toFile, toPipe } = measureInTurns(
      {
        toFile: oneThread(path, "--by", "task", "--output", join(folder, "out.json")),
        toPipe: eea(path, "--by", "task"),
      },
      1,
    );
    show("JSON to a file, one thread, CPU", toFile.cpu, "s");
    show("JSON to a file, peak memory", toFile.mb, "MB", { most: 1000 });
    show("JSON to a pipe, all threads, CPU", toPipe.cpu, "s");
    show("JSON to a pipe, peak memory", toPipe.mb, "MB", { most: 1000 });
  },
  async grade() {
    const rules = join(folder, "rules.yaml");
    writeFileSync(rules, "rules:\n  - never: browse\n");
    const grade = (path: string, output: string): string[] => [
      ...eea("grade", path, "--metric", "tool-correctness", "--rules", rules),
      ...["--min-pass-rate", "0", "--output", join(folder, output)],
    ];
    const path = await file("graded.jsonl", runsWithExpectedTools(scaled(200_000)));
    const quarter = await file("quarter.jsonl", runsWithExpectedTools(scaled(50_000)));
    for (const [format, output] of Object.entries({
      JSON: "a.json",
      text: "a.txt",
      JUnit: "a.xml",
    })) {
      const { all, few } = measureInTurns(
        { all: grade(path, output), few: grade(quarter, output) },
        1,
      );
      show(`as ${format}, CPU`, all.cpu, "s");
      show(`as ${format}, peak memory`, all.mb, "MB", { most: 250 });
      show("against a quarter of the runs", all.mb / few.mb, "times", { most: 1.25 });
    }
  },
  async "long-run"() {
    const once = await file("short.jsonl", eventRuns(1, scaled(100_000)));
    const tenfold = await file("long.jsonl", eventRuns(1, scaled(1_000_000)));
    growth("10 times the events", once, tenfold, "--jobs", "1");
    const perRun = ["--per-run", "--window", "50", "--output", join(folder, "out.json")];
    growth("10 times the events, --per-run", once, tenfold, ...perRun);
  },
  async "start-up"() {
    const sample = eea(here("../../examples/runs.json"), "--format", "text");
    const { bare, ours } = measureInTurns({ bare: ["--eval", ""], ours: sample }, rounds * 9, {
      isWallOnly: true,
    });
    show("bare node", bare.wall * 1000, "ms");
    show("eea examples/runs.json", ours.wall / bare.wall, "times", { most: 3.5 });
  },
};

const scale = values.scale ? `, at ${values.scale} of the stated sizes` : "";
console.log(
  `Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}, medians of ${rounds}${scale}`,
);
try {
  for (const name of values.only?.split(",") ?? Object.keys(SECTIONS)) {
    const section = SECTIONS[name];
    assert(section, `--only takes ${Object.keys(SECTIONS).join(", ")}`);
    console.log(name);
    mkdirSync(folder);
    await section();
    rmSync(folder, { recursive: true });
  }
} finally {
  rmSync(root, { recursive: true });
}
