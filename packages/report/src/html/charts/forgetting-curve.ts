import { percent } from "../../document/numbers";
import type { Content } from "../markup";
import { lineChart } from "./line-chart";

export interface AgeGroup {
  /** The range of ages, such as "0–249". */
  ages: string;
  rate: number | null;
  interval?: [low: number, high: number] | null;
}

/** Retention by how long ago a thing was told. Ages that were never asked about are left out. */
export function forgettingCurve(groups: readonly AgeGroup[], height: number): Content {
  const asked = groups.filter(({ rate }) => rate !== null);
  if (asked.length === 0) return undefined;
  const points = asked.map(({ rate, interval }, x) => ({
    x,
    y: rate ?? 0,
    low: interval?.[0],
    high: interval?.[1],
  }));
  return lineChart({
    series: [{ name: "Retained", color: "accent", points }],
    xLabel: "Turns since it was last told",
    // Past five ranges their names would overlap, so each gives only where it starts.
    xTick: (x) => (asked.length > 5 ? asked[x]?.ages.split("–")[0] : asked[x]?.ages) ?? "",
    height,
    unit: "share",
    show: (y) => percent(y),
  });
}
