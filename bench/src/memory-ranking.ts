/**
 * Checks that the large memory levels tell backends apart, and that their time grows with their text.
 * One reader that never misreads runs on four backends, within a context budget.
 */
import { runHarness } from "@eea/harness";
import { mapMemory, substringMemory } from "../../packages/harness/fixtures/map-memory";
import { inProcessAgent } from "../../packages/harness/src/agents/in-process-agent";
import { readerAgent } from "../../packages/harness/src/agents/reader/reader-agent";

const TARGETS = { leastGap: 0.25, bestBelow: 0.9, mostSlowdown: 15 };
const contextBudget = Number(process.argv[2] ?? 8000);
const BACKENDS = {
  sqlite: "sqlite",
  cognitive: "cognitive",
  "word overlap": mapMemory,
  substring: substringMemory,
};

async function measure(
  name: keyof typeof BACKENDS,
  size: "medium" | "large",
): Promise<{ score: number; seconds: number }> {
  const agent = inProcessAgent(readerAgent, { memory: BACKENDS[name] });
  const before = process.cpuUsage();
  const result = await runHarness({ agent, levels: "L1-L5,L10", size, contextBudget });
  const { user, system } = process.cpuUsage(before);
  if (result.errors.length > 0) throw new Error(JSON.stringify(result.errors));
  const [score, seconds] = [result.overallScore ?? 0, (user + system) / 1e6];
  const levels = result.levels
    .map((level) => `${level.level} ${level.score?.toFixed(2)}`)
    .join(", ");
  console.log(
    `${name}, ${size}: ${score.toFixed(2)} (${levels}) in ${seconds.toFixed(0)} s of CPU`,
  );
  return { score, seconds };
}

const medium = await measure("sqlite", "medium");
const large = await measure("sqlite", "large");
const scores = [large.score];
for (const name of ["cognitive", "word overlap", "substring"] as const)
  scores.push((await measure(name, "large")).score);

const [best, slowdown] = [Math.max(...scores), large.seconds / medium.seconds];
const gap = best - Math.min(...scores);
console.log(`Best: ${best.toFixed(2)} (target: under ${TARGETS.bestBelow})`);
console.log(`Best minus worst: ${gap.toFixed(2)} (target: at least ${TARGETS.leastGap})`);
console.log(
  `Large takes ${slowdown.toFixed(1)} times as long as medium (target: at most ${TARGETS.mostSlowdown})`,
);
if (best >= TARGETS.bestBelow || gap < TARGETS.leastGap || slowdown > TARGETS.mostSlowdown)
  process.exitCode = 1;
