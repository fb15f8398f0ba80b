/**
 * How often `runExperiment` is right, and how many runs it takes, on agents whose true pass rates
 * are known. Seeded, so every machine prints the same figures; `docs/validation.md` quotes them.
 *
 * Usage: runner-simulation.ts [EXPERIMENTS]
 */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Comparison, Experiment, Verdict } from "@eea/core";
import { testOutcomes } from "@eea/core/internal/compare";
import { mean, Random } from "@eea/core/internal/numeric";
import { type AgentFunction, type EvalConfig, runExperiment } from "@eea/runner";
import { splitIntoRounds } from "@eea/runner/internal";
import { showShare } from "./show-share";
import { lowered, type Rates, unevenRates } from "./uneven-tasks";

const EXPERIMENTS = Number(process.argv[2] ?? 200);
/** Power needs far more draws than that, so it is found on counts, with the same rounds and test. */
const POWER_DRAWS = 4000;
const [TRIALS, MARGIN] = [8, 0.1];

type Mode = "stored baseline" | "variants";

function createAgent(rates: Rates, random: Random): AgentFunction {
  const passes = rates.map((rate) => Array.from({ length: TRIALS }, () => random.chance(rate)));
  return ({ input }, { trial }) => (passes[input]?.[trial] ? "yes" : "no");
}

/** One experiment for each candidate, against the same baseline. */
async function experiments(
  mode: Mode,
  before: Rates,
  candidates: Rates[],
  random: Random,
): Promise<Experiment[]> {
  const folder = mkdtempSync(join(tmpdir(), "eea-simulation-"));
  const dataset = before.map((_, input) => ({ id: `t${input}`, input, expected_output: "yes" }));
  const config: EvalConfig = { dataset, trials: TRIALS, margin: MARGIN };
  const [main, baseline] = [createAgent(before, random), join(folder, "baseline.jsonl")];
  if (mode === "stored baseline")
    await runExperiment(
      { ...config, agent: main },
      { outputDir: join(folder, "main"), baseline, saveBaseline: true },
    );
  const results: Experiment[] = [];
  for (const [index, rates] of candidates.entries()) {
    const [agent, outputDir] = [createAgent(rates, random), join(folder, String(index))];
    results.push(
      await (mode === "variants"
        ? runExperiment({ ...config, variants: { main, agent } }, { outputDir })
        : runExperiment({ ...config, agent }, { outputDir, baseline })),
    );
  }
  rmSync(folder, { recursive: true });
  return results;
}

/** The runs of a design without early looks that finds a drop of the margin as often. */
function runsOfEqualPower(mode: Mode): number {
  const random = new Random(`power, ${mode}`);
  const found = { sequential: 0, fixed: Array<number>(TRIALS + 1).fill(0) };
  for (let draw = 0; draw < POWER_DRAWS; draw++) {
    const rates = unevenRates(50, random);
    const [before, after] = [rates, lowered(rates, MARGIN)].map((own) =>
      own.map((rate) => Array.from({ length: TRIALS }, () => random.chance(rate))),
    ) as [boolean[][], boolean[][]];
    const count = (passes: boolean[] = [], runs: number): { successes: number; runs: number } => ({
      successes: passes.slice(0, runs).filter(Boolean).length,
      runs,
    });
    const verdictAt = ({ trials, alpha }: { trials: number; alpha: number }): Verdict => {
      const tasks = before.map((passes, task) => ({
        taskId: String(task),
        baseline: count(passes, mode === "variants" ? trials : TRIALS),
        candidate: count(after[task], trials),
      }));
      return testOutcomes({ paired: true, tasks }, { alpha, margin: MARGIN, seed: 0 }).verdict;
    };
    const verdicts = splitIntoRounds(TRIALS, true).map(verdictAt);
    if (verdicts.find((verdict) => verdict !== "inconclusive") === "regressed") found.sequential++;
    for (let trials = TRIALS - 3; trials <= TRIALS; trials++)
      if (verdictAt({ trials, alpha: 0.05 }) === "regressed") (found.fixed[trials] as number)++;
  }
  const enough = found.fixed.findIndex((power) => power >= found.sequential);
  const [low = 0, high = 1] = found.fixed.slice(enough - 1);
  const trials = enough === -1 ? TRIALS : enough - 1 + (found.sequential - low) / (high - low);
  return trials * 50 * (mode === "variants" ? 2 : 1);
}

for (const mode of ["stored baseline", "variants"] as const) {
  const random = new Random(mode);
  const rows: Record<"fails" | "falsePass" | "same" | "twice" | "uneven" | "even", number>[] = [];
  for (let index = 0; index < EXPERIMENTS; index++) {
    const rates = unevenRates(50, random);
    const drops = [0, MARGIN, 2 * MARGIN].map((drop) => lowered(rates, drop));
    const [same, margin, twice] = (await experiments(mode, rates, drops, random)) as [
      Experiment,
      Experiment,
      Experiment,
    ];
    const catchesDead = async (others: Rates): Promise<number> => {
      const [dead] = await experiments(mode, [0.9, ...others], [[0, ...others]], random);
      return Number(dead?.failedGates.length !== 0);
    };
    rows.push({
      fails: Number(same.failedGates.length > 0),
      falsePass: Number(
        ["no_worse", "improved"].includes((margin.comparison as Comparison).verdict),
      ),
      same: same.runsMade,
      twice: twice.runsMade,
      uneven: await catchesDead(unevenRates(19, random)),
      even: await catchesDead(Array(19).fill(0.9)),
    });
  }
  const average = (key: keyof (typeof rows)[number]): number =>
    mean(rows.map((row) => row[key])) as number;
  const fixed = runsOfEqualPower(mode);
  console.log(
    `${mode}, ${EXPERIMENTS} experiments each. A fixed design of equal power: ${fixed.toFixed(0)} runs`,
  );
  showShare("An unchanged agent fails the default gates", average("fails"), { most: 0.05 });
  showShare("A drop as large as the margin gets a passing verdict", average("falsePass"), {
    most: 0.05,
  });
  showShare(
    `Runs saved at twice the margin (mean ${average("twice").toFixed(0)})`,
    1 - average("twice") / fixed,
    { least: 0.55 },
  );
  showShare(
    `Runs saved with no change (mean ${average("same").toFixed(0)})`,
    1 - average("same") / fixed,
    { least: 0.2 },
  );
  showShare("A dead task among 20 uneven ones is caught", average("uneven"), { least: 0.85 });
  showShare("A dead task among 20 that pass 90% is caught", average("even"), { least: 0.85 });
}
