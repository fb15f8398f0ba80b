/**
 * The peak memory of `eea compare` on 600,000 runs a side. Build the CLI first. It needs 3 GB in the
 * temporary folder.
 *
 *     pnpm exec tsx bench/src/compare-memory.ts [--only small,events,few-tasks,one-trial,text]
 */
import assert from "node:assert";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { Random } from "@eea/core/internal/numeric";
import { CLI_PATH } from "@eea/tooling/cli";
import { measureInTurns } from "./speed/measure";
import { show } from "./speed/show";
import { eventRuns, prose, type Records, smallRuns, writeRecords } from "./speed/workloads";

const RUNS = 600_000;
const random = new Random("compare");

/** Each shape is a workload, and what it changes in the run at an index of its side. */
const SHAPES: Record<string, [runs: (count: number) => Records, change?: (at: number) => object]> =
  {
    small: [smallRuns],
    events: [eventRuns],
    "few-tasks": [smallRuns, (at) => ({ task_id: `task-${at % 10}` })],
    "one-trial": [smallRuns, (at) => ({ task_id: `task-${at}`, ...recorded(at) })],
    text: [
      eventRuns,
      (at) => ({ ...recorded(at), input: prose(random, 30), output: prose(random, 60) }),
    ],
  };

/** What a recorder adds to a run. */
function recorded(at: number): object {
  return {
    run_id: `${String(at).padStart(8, "0")}-0000-4000-8000-${random.int(1e11, 1e12 - 1)}`,
    latency_ms: 500 + 1000 * random.float(),
    usage: { input_tokens: random.int(1000, 2000), output_tokens: random.int(100, 200) },
  };
}

function* side(records: Iterator<unknown>, change?: (at: number) => object): Records {
  for (let at = 0; at < RUNS; at++) yield { ...records.next().value, ...change?.(at) };
}

const { values } = parseArgs({ options: { only: { type: "string" } } });
const folder = mkdtempSync(join(tmpdir(), "eea-bench-"));
const paths = ["baseline.jsonl", "candidate.jsonl"].map((file) => join(folder, file));
const output = join(folder, "comparison.json");
try {
  for (const name of values.only?.split(",") ?? Object.keys(SHAPES)) {
    const shape = SHAPES[name];
    assert(shape, `--only takes ${Object.keys(SHAPES).join(", ")}`);
    console.log(name);
    const [generate, change] = shape;
    const records = generate(2 * RUNS)[Symbol.iterator]();
    for (const path of paths) await writeRecords(path, side(records, change));
    const command = [CLI_PATH, "compare", ...paths, "--fail-on", "none", "--output", output];
    const { mb, cpu } = measureInTurns({ eea: command }, 1).eea;
    const { runs } = JSON.parse(readFileSync(output, "utf8")).metrics;
    assert.deepEqual([runs.baseline, runs.candidate], [RUNS, RUNS]);
    show("CPU", cpu, "s");
    show("peak memory", mb, "MB", { most: 1000 });
  }
} finally {
  rmSync(folder, { recursive: true });
}
