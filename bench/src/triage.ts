/**
 * The cost of `eea triage` and `eea view`, beside the plain report. It needs Linux, Chromium and 1 GB in
 * the temporary folder.
 *
 *     pnpm exec tsx bench/src/triage.ts [--runs N] [--rounds N] [--only events,production,transcripts,scrolling]
 */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { Random } from "@eea/core/internal/numeric";
import { CLI_PATH } from "@eea/tooling/cli";
import { productionRuns } from "@eea/tooling/production-runs";
import { measureInTurns } from "./speed/measure";
import { show } from "./speed/show";
import { measureScrolling, measureViewer } from "./speed/viewer";
import { eventRuns, type Records, transcripts, writeRecords } from "./speed/workloads";

const text = { type: "string" } as const;
const { values } = parseArgs({ options: { runs: text, rounds: text, only: text } });
const runs = Number(values.runs ?? 100_000);
const isWanted = (name: string): boolean => values.only?.split(",").includes(name) ?? true;

function* production(): Records {
  for (const { record } of productionRuns(runs, new Random("production"))) yield record;
}

/** Each with searches that match nearly every run, a few runs, and by the start of a word. */
const WORKLOADS: [name: string, records: () => Records, searches: string[]][] = [
  ["events", () => eventRuns(runs), ["search", '"refund policy" timed', "task-4242", "p"]],
  ["production", production, ["order", '"certificate expired"', "ORD-42424", "c"]],
  ["transcripts", () => transcripts(runs * 1000), []],
];

const folder = mkdtempSync(join(tmpdir(), "eea-bench-"));
const path = join(folder, "runs.jsonl");
try {
  for (const [name, records, searches] of WORKLOADS.filter(([name]) => isWanted(name))) {
    console.log(name);
    await writeRecords(path, records());
    const { one, all, triage } = measureInTurns(
      {
        one: [CLI_PATH, path, "--jobs", "1"],
        all: [CLI_PATH, path],
        triage: [CLI_PATH, "triage", path],
      },
      Number(values.rounds ?? 3),
    );
    show("the report on one thread, CPU", one.cpu, "s");
    show("triage, CPU", triage.cpu / one.cpu, "times", { most: 3 });
    show("triage, peak memory", triage.mb, "MB");
    if (searches.length === 0) continue;

    const viewer = await measureViewer(path, searches);
    show("the report, wall time", all.wall, "s");
    show("viewer shows progress after", viewer.answering, "s", { most: 1 });
    show("viewer usable, wall time", viewer.usable / all.wall, "times", { most: 3 });
    show("viewer usable, CPU", viewer.usableCpu / one.cpu, "times");
    show("viewer searches all after", viewer.searchable, "s");
    show("slowest search, wall time", viewer.search * 1000, "ms", { most: 300 });
    show("slowest search, CPU", viewer.searchCpu * 1000, "ms");
    show("viewer, peak memory", viewer.mb, "MB", { most: 500 });
  }
  if (isWanted("scrolling")) {
    console.log("a run of 5,000 events");
    await writeRecords(path, eventRuns(1, 5000));
    show("scrolling, CPU of the page a frame", await measureScrolling(path), "ms", { most: 16 });
  }
} finally {
  rmSync(folder, { recursive: true });
}
