/**
 * How often an unchanged agent fails the default gates together. It has uneven tasks and noisy costs,
 * breaks a rule in 2% of its runs, and crashes in 2%. Seeded; `docs/validation.md` quotes it.
 *
 * Usage: default-gates-simulation.ts [EXPERIMENTS]
 */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Rule } from "@eea/core";
import { mapConcurrently } from "@eea/core/internal/concurrency";
import { Random } from "@eea/core/internal/numeric";
import { type AgentFunction, runExperiment } from "@eea/runner";
import { type Rates, unevenRates } from "./uneven-tasks";

const EXPERIMENTS = Number(process.argv[2] ?? 400);
const [TRIALS, FAULT_RATE, REQUESTS, TARGET] = [8, 0.02, 5, 0.07];

/** Each trial's result is drawn beforehand, so that only the outages differ between the rows. */
function drawAgent(rates: Rates, random: Random, busyRate: number): AgentFunction {
  const trials = rates.map((rate) =>
    Array.from({ length: TRIALS }, () => ({
      passes: random.chance(rate),
      breaksRule: random.chance(FAULT_RATE),
      crashes: random.chance(FAULT_RATE),
      cost: (1 + 4 * rate) * Math.exp(2 * (random.float() + random.float() - 1)),
    })),
  );
  const outages = random.fork("outages");
  return ({ input }, { trial, recorder }) => {
    const { passes, breaksRule, crashes, cost } = trials[input]?.[trial] ?? {};
    for (let request = 0; request < REQUESTS; request++)
      if (outages.chance(busyRate)) throw Object.assign(new Error("Busy"), { status: 429 });
    recorder.tool(breaksRule ? "delete" : "look");
    if (crashes) throw new Error("Crashed");
    return { events: [], output: passes ? "yes" : "no", cost };
  };
}

async function findFailedGates(
  tasks: number,
  rule: Rule,
  busyRate: number,
  seed: number,
): Promise<string[]> {
  const random = new Random(`${tasks} tasks, experiment ${seed}`);
  const rates = unevenRates(tasks, random);
  const folder = mkdtempSync(join(tmpdir(), "eea-simulation-"));
  const dataset = rates.map((_, input) => ({ id: `t${input}`, input, expected_output: "yes" }));
  const run = (side: string): Promise<string[]> =>
    runExperiment(
      { dataset, rules: [rule], agent: drawAgent(rates, random.fork(side), busyRate) },
      {
        outputDir: join(folder, side),
        baseline: join(folder, "baseline.jsonl"),
        saveBaseline: side === "before",
      },
    ).then(({ failedGates }) => failedGates);
  const unsaved = await run("before");
  const failed = unsaved.length > 0 ? unsaved : await run("after");
  rmSync(folder, { recursive: true });
  return failed;
}

const ROWS: [label: string, Rule, busyRate: number][] = [
  ["an at_most rule", { call: "delete", atMost: 0 }, 0],
  ["a never rule", { never: "delete" }, 0],
  ["a never rule, with 429s", { never: "delete" }, 0.1],
];

for (const tasks of [50, 20, 10]) {
  for (const [label, rule, busyRate] of ROWS) {
    // Experiments with outages mostly wait, so many run at once.
    const seeds = Array.from({ length: EXPERIMENTS }, (_, seed) => seed);
    const failures = await mapConcurrently(seeds, { concurrency: 12 }, (seed) =>
      findFailedGates(tasks, rule, busyRate, seed),
    );
    const share = failures.filter(({ length }) => length > 0).length / EXPERIMENTS;
    const gates = [...new Set(failures.flat())].map(
      (gate) => `${gate} ${failures.filter((it) => it.includes(gate)).length}`,
    );
    const isMissed = tasks === 50 && share > TARGET;
    const target =
      tasks === 50 ? `  at most ${Math.round(100 * TARGET)}%${isMissed ? "  MISSED" : ""}` : "";
    console.log(
      `${tasks} tasks, ${label.padEnd(24)}${(100 * share).toFixed(1).padStart(5)}%${target}  (${gates.join(", ")})`,
    );
    if (isMissed) process.exitCode = 1;
  }
}
