import { percent } from "../../document/numbers";
import type { Content } from "../markup";
import { lineChart, type Series } from "./line-chart";

type Chances = Omit<Series, "points"> & { byK: Record<string, number> };

/** Nothing unless some line goes beyond one trial. */
export function passKChart(lines: readonly Chances[]): Content {
  const series = lines.map(({ byK, ...style }) => ({
    ...style,
    points: Object.entries(byK).map(([k, y]) => ({ x: Number(k), y })),
  }));
  if (!series.some(({ points }) => points.length > 1)) return undefined;
  return lineChart({
    series,
    xLabel: "Tries at one task (k)",
    unit: "share",
    show: (y) => percent(y),
  });
}
