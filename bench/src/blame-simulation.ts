/**
 * How often `blameRun` names the step at which a scripted agent was lost, through the real runner.
 * Seeded; `docs/validation.md` quotes it.
 *
 * Usage: blame-simulation.ts [RUNS]
 */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Blame } from "@eea/core";
import { Random } from "@eea/core/internal/numeric";
import { blameRun, runExperiment } from "@eea/runner";
import { lostConfig, type Plant, plantedModel } from "../../packages/runner/fixtures/lost-agent";

const RUNS = Number(process.argv[2] ?? 200);
const ROWS = [
  { steps: 12, chance: 0.5, leastFound: 0.9, mostReruns: 32 },
  { steps: 12, chance: 0.25 },
  { steps: 40, chance: 0.5, mostReruns: 45 },
  { steps: 12, chance: 0 },
];

async function blamePlanted(plant: Plant, random: Random): Promise<Blame> {
  globalThis.fetch = plantedModel(plant, () => random.float());
  const outputDir = mkdtempSync(join(tmpdir(), "eea-simulation-"));
  await runExperiment(lostConfig(plant.steps), { outputDir });
  return blameRun(lostConfig(plant.steps), { outputDir, task: "a" }).finally(() =>
    rmSync(outputDir, { recursive: true }),
  );
}

for (const { steps, chance, leastFound = 0, mostReruns = 60 } of ROWS) {
  const random = new Random(`${steps} steps, ${chance}`);
  // The long runs are slow, and a task that never passes always goes the same way.
  const runs = chance === 0 ? 1 : steps > 12 ? Math.ceil(RUNS / 4) : RUNS;
  let [named, found, reruns] = [0, 0, 0];
  for (let run = 0; run < runs; run++) {
    const lostAt = 1 + Math.floor(steps * random.float());
    const blame = await blamePlanted({ steps, lostAt, chance }, random);
    named += Number(blame.step !== null);
    found += Number(blame.step === lostAt);
    reruns += blame.reruns;
  }
  const isMissed =
    found < leastFound * runs ||
    reruns > mostReruns * runs ||
    found < 0.9 * named ||
    (chance === 0 && named > 0);
  console.log(
    `${steps} steps, ${100 * chance}% pass: of ${runs}, ${named} named and ${found} right, in ${(reruns / runs).toFixed(1)} reruns${isMissed ? "  MISSED" : ""}`,
  );
  if (isMissed) process.exitCode = 1;
}
