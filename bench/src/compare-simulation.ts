/**
 * How often `compare` is right, on data where the truth is known. Seeded, so every machine prints
 * the same figures; `docs/validation.md` quotes them. Needs the public tau-bench file. Name parts,
 * as in `compare-simulation.ts tokens arguments`, to run only those.
 */
import {
  simulateArgumentChanges,
  simulateCallChanges,
  simulateMoreTokens,
} from "./compare-simulation/changes";
import { simulateFalseAlarms } from "./compare-simulation/false-alarms";
import {
  simulateBrokenTasks,
  simulateIntervals,
  simulateManyOutcomes,
} from "./compare-simulation/known-rates";
import { readTauBench, type Tasks } from "./compare-simulation/tau-bench";

const PARTS: Record<string, (tasks: Tasks) => void> = {
  "false-alarms": simulateFalseAlarms,
  calls: simulateCallChanges,
  arguments: simulateArgumentChanges,
  tokens: simulateMoreTokens,
  "broken-tasks": simulateBrokenTasks,
  many: simulateManyOutcomes,
  intervals: simulateIntervals,
};

const named = process.argv.slice(2).filter((word) => word !== "--quick");
const tasks = await readTauBench();
for (const name of named.length > 0 ? named : Object.keys(PARTS)) {
  const simulate = PARTS[name];
  if (simulate === undefined) throw new Error(`The parts are ${Object.keys(PARTS).join(", ")}.`);
  simulate(tasks);
}
