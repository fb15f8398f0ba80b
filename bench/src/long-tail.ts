/** What rounds cost in time when a few trials are slow. `docs/performance.md` quotes it. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { Experiment } from "@eea/core";
import { mean, Random } from "@eea/core/internal/numeric";
import { runExperiment } from "@eea/runner";
import { show } from "./speed/show";

const [TASKS, TRIALS, CONCURRENCY, SEEDS] = [25, 8, 16, 20];
const RUNS = TASKS * TRIALS;
const [SLOW_RUNS, SLOW_MS] = [0.02 * RUNS, 8000];
/** The level of the fourth look. Surplus trials can fill up an experiment that ended before it. */
const LAST_ALPHA = 0.035;

type Timed = Experiment & { seconds: number };

const folder = mkdtempSync(join(tmpdir(), "eea-bench-"));
const dataset = Array.from({ length: TASKS }, (_, id) => ({
  id,
  input: id,
  expected_output: "yes",
}));

function drawAnswers(random: Random, passRate: number): string[] {
  return Array.from({ length: RUNS }, () => (random.chance(passRate) ? "yes" : "no"));
}

/** The slow trials fall anywhere, and the others take 200 to 400 ms. */
function drawDelays(random: Random): number[] {
  const delays = Array.from({ length: RUNS }, () => 200 + 200 * random.float());
  while (delays.filter((delay) => delay === SLOW_MS).length < SLOW_RUNS)
    delays[random.int(0, RUNS - 1)] = SLOW_MS;
  return delays;
}

async function run(
  answers: readonly string[],
  delays: readonly number[],
  options: Parameters<typeof runExperiment>[1],
): Promise<Timed> {
  const start = performance.now();
  const experiment = await runExperiment(
    {
      dataset,
      async agent({ input }, { trial }) {
        await sleep(delays[trial * TASKS + input] ?? 0);
        return answers[trial * TASKS + input];
      },
      trials: TRIALS,
      concurrency: CONCURRENCY,
    },
    { outputDir: mkdtempSync(join(folder, "runs-")), ...options },
  );
  return { ...experiment, seconds: (performance.now() - start) / 1000 };
}

/** The same trials in rounds and all at once, and in rounds again with other trials being slow. */
async function measure(
  seed: number,
  passRate: number,
): Promise<{ rounds: Timed; whole: Timed; isStable: boolean }> {
  const random = new Random(seed);
  const baseline = join(mkdtempSync(join(folder, "baseline-")), "baseline.jsonl");
  await run(drawAnswers(random, 0.7), [], { baseline, saveBaseline: true });
  const [answers, delays] = [drawAnswers(random, passRate), drawDelays(random)];
  const [rounds, whole, reordered] = await Promise.all([
    run(answers, delays, { baseline }),
    run(answers, delays, { baseline, stopEarly: false }),
    run(answers, drawDelays(random), { baseline }),
  ]);
  const [first, second] = [rounds, reordered].map(({ comparison, failedGates }) =>
    comparison?.kind === "comparison"
      ? [comparison.verdict, comparison.success, failedGates]
      : undefined,
  );
  return { rounds, whole, isStable: first !== undefined && isDeepStrictEqual(first, second) };
}

/** The agents only sleep, so experiments can overlap. They start apart, so as not to wait for the CPU. */
function measureSeeds(passRate: number): Promise<Awaited<ReturnType<typeof measure>>[]> {
  return Promise.all(
    Array.from({ length: SEEDS }, (_, seed) =>
      sleep(2000 * seed).then(() => measure(seed + 1, passRate)),
    ),
  );
}

// Near a verdict, a round may seem to be the last and then not be, which is when places stay idle.
const close = [...(await measureSeeds(0.7)), ...(await measureSeeds(0.57))];
const regressed = await measureSeeds(0.4);
rmSync(folder, { recursive: true });
const average = (values: number[]): number => mean(values) ?? Number.NaN;

const full = close.filter(({ rounds: { comparison } }) => comparison?.alpha === LAST_ALPHA);
const ratios = full.map(({ rounds, whole }) => rounds.seconds / whole.seconds);
console.log(
  `Success of 70% or 57% against 70%, in the ${full.length} of ${close.length} experiments that took four rounds`,
);
show("In rounds", average(full.map(({ rounds }) => rounds.seconds)), "s");
show("Without stopping early", average(full.map(({ whole }) => whole.seconds)), "s");
show("Mean ratio", average(ratios), "times", { most: 1.15 });
show("Largest ratio", Math.max(...ratios), "times", { most: 1.15 });
console.log(`  ${ratios.filter((ratio) => ratio > 1.15).length} of them are over the target.`);

console.log("An agent whose success fell from 70% to 40%");
show("In rounds", average(regressed.map(({ rounds }) => rounds.seconds)), "s");
show("Without stopping early", average(regressed.map(({ whole }) => whole.seconds)), "s");
show(`Runs made, of ${RUNS}`, average(regressed.map(({ rounds }) => rounds.runsMade)), "runs");

console.log("With other trials being the slow ones");
show(
  "The same verdict and figures",
  [...close, ...regressed].filter(({ isStable }) => isStable).length,
  "times",
  { least: 3 * SEEDS },
);
