/** Times the long-horizon evaluation of the baseline, as real processes, at two lengths. */
import { AgentSubprocess, LongHorizonMemoryEval } from "@eea/harness";

const TARGET_SECONDS = 20;
const TARGET_RATIO = 15;

async function secondsFor(totalTurns: number): Promise<number> {
  const start = performance.now();
  const report = await new LongHorizonMemoryEval({ totalTurns }).run(new AgentSubprocess());
  // An agent that crashes is quick, and its time would mean nothing.
  const [failure] = report.errors;
  if (failure) throw new Error(`The baseline ${failure.message}`);
  return (performance.now() - start) / 1000;
}

const short = await secondsFor(1000);
console.log(`1,000 turns: ${short.toFixed(1)} s (target: under ${TARGET_SECONDS} s)`);
const long = await secondsFor(10_000);
console.log(
  `10,000 turns: ${long.toFixed(1)} s, ${(long / short).toFixed(1)} times as long (target: at most ${TARGET_RATIO})`,
);
if (short >= TARGET_SECONDS || long / short > TARGET_RATIO) process.exitCode = 1;
