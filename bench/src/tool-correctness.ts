/** Times tool correctness on one run of 2,000 calls, in every mode, on the shapes that are hardest to pair. */
import { evaluate, type ToolCall, ToolCorrectnessMetric } from "@eea/core";

const CALLS = 2000;
const TARGET_MS = 500;
const REPEATS = 3;

const calls = (makeArgs: (index: number) => object): ToolCall[] =>
  Array.from({ length: CALLS }, (_, index) => ({ name: "get", args: makeArgs(index) }));

const flags = (count: number): object =>
  Object.fromEntries(Array.from({ length: count }, (_, flag) => [`flag${flag}`, true]));

/** All calls are of one tool, so that the name rules out no pair. */
const SHAPES: Record<string, [expected: ToolCall[], called: ToolCall[]]> = {
  "all equal": [calls(() => ({ id: 1 })), calls(() => ({ id: 1 }))],
  reversed: [calls((id) => ({ id })), calls((id) => ({ id: CALLS - 1 - id }))],
  "all wrong": [calls((id) => ({ a: 1, id })), calls((id) => ({ a: 1, id: -id - 1 }))],
  "loose before strict": [
    calls((index) => (index < CALLS / 2 ? { a: 1 } : { a: 1, b: 0 })),
    calls((index) => ({ a: 1, b: index < CALLS / 2 ? 0 : index })),
  ],
  "ten degrees of strictness": [
    calls((index) => flags(Math.floor((10 * index) / CALLS))),
    calls((index) => flags(9 - Math.floor((10 * index) / CALLS))),
  ],
};

let slowest = 0;
for (const [shape, [expectedTools, toolsCalled]] of Object.entries(SHAPES)) {
  for (const args of ["exact", "partial"] as const) {
    const figures: string[] = [];
    for (const match of ["any-order", "exact", "in-order", "superset", "subset"] as const) {
      const metrics = [new ToolCorrectnessMetric({ match, args })];
      const times: number[] = [];
      for (let repeat = 0; repeat < REPEATS; repeat++) {
        const start = performance.now();
        const { results } = await evaluate({
          testCases: [{ expectedTools, toolsCalled }],
          metrics,
        });
        times.push(performance.now() - start);
        if (results[0]?.status === "error") throw new Error(results[0].reason);
      }
      const median = times.sort((a, b) => a - b)[Math.floor(REPEATS / 2)] as number;
      slowest = Math.max(slowest, median);
      figures.push(`${match} ${median.toFixed(0).padStart(3)}`);
    }
    console.log(`${`${shape}, ${args} args`.padEnd(40)} ${figures.join("  ")} ms`);
  }
}
console.log(`Slowest median: ${slowest.toFixed(0)} ms (target: under ${TARGET_MS} ms)`);
process.exitCode = slowest < TARGET_MS ? 0 : 1;
