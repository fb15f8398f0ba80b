import { countTokens } from "../../run/events";
import type { AgentRun } from "../../run/types";
import type { Detection, Detector } from "./detector";

const MEASURES = [
  { name: "tokens", read: countTokens, floor: 0 },
  { name: "cost", read: ({ cost }: AgentRun) => cost, floor: 0 },
  // Among runs of a few milliseconds, a pause of the machine is enough to make one ten times slower.
  { name: "latency_ms", read: ({ latencyMs }: AgentRun) => latencyMs, floor: 1000 },
];
const FEWEST_RUNS = 20;
const LEAST_TIMES_THE_MEDIAN = 10;

/**
 * The run's tokens, cost or latency are at least ten times the median, and beyond Tukey's upper
 * fence on a log scale, which keeps a wide but smooth distribution from having its tail flagged.
 */
export function outlier(): Detector {
  const columns = MEASURES.map((measure) => ({ ...measure, values: [] as number[] }));
  let runs = 0;
  return {
    add(run) {
      runs++;
      for (const { read, values } of columns) values.push(read(run) ?? Number.NaN);
    },
    detections() {
      const detections = new Array<Detection>(runs).fill("not_measured");
      for (const { name, floor, values } of columns) {
        const sorted = new Float64Array(values.filter((value) => value > 0)).sort();
        if (sorted.length < FEWEST_RUNS) continue;
        const [low, median, high] = [0.25, 0.5, 0.75].map(
          (share) => sorted[Math.floor(share * sorted.length)],
        ) as [number, number, number];
        const fence = Math.max(high * (high / low) ** 1.5, LEAST_TIMES_THE_MEDIAN * median, floor);
        for (let run = 0; run < runs; run++) {
          const value = values[run] as number;
          if (Number.isNaN(value) || typeof detections[run] === "object") continue;
          detections[run] = value < fence ? "clear" : describeOutlier(name, value, median);
        }
      }
      return detections;
    },
  };
}

function describeOutlier(name: string, value: number, median: number): Detection {
  const times = Math.round(value / median);
  return { event: null, detail: `${name} = ${Number(value.toPrecision(12))} (${times} × median)` };
}
