/** The charts that several views share. Each is left out if it would have no line. */
import type { LongHorizonReport } from "@eea/core";
import { groupDigits, plural } from "@eea/core/internal/text";
import type { Block } from "../document/block";
import type { LineChart, Series } from "../document/chart";
import type { CurveSample } from "../sample/curve-sample";
import { section } from "./blocks";

type Style = Omit<Series, "points">;

function lines(chart: LineChart, note?: string): Block[] {
  const series = chart.series.filter(({ points }) => points.length > 0);
  if (!series.some(({ points }) => points.length > 1)) return [];
  return [{ type: "chart", chart: { kind: "lines", ...chart, series }, note }];
}

export function passKChart(
  chances: readonly (Style & { byK: Record<string, number> })[],
  note?: string,
): Block[] {
  const series = chances.map(({ byK, ...style }) => ({
    ...style,
    points: Object.entries(byK).map(([k, y]) => ({ x: Number(k), y })),
  }));
  return lines({ series, xLabel: "Tries at one task (k)", unit: "share" }, note);
}

export function entropyCurves(groups: readonly (Style & { curves?: CurveSample })[]): Block[] {
  const series = groups.map(({ curves, ...style }) => ({
    ...style,
    points: curves?.points() ?? [],
  }));
  const count = (key: "runs" | "sampled"): number =>
    groups.reduce((sum, { curves }) => sum + (curves?.[key] ?? 0), 0);
  const sample =
    count("sampled") < count("runs")
      ? ` From a random ${groupDigits(count("sampled"))} of ${plural(count("runs"), "run")}.`
      : "";
  const note = `The variety of a run's actions so far. It climbs while the agent tries new things and sinks while it repeats itself. Shown are the median and the middle half of the runs that last so long.${sample}`;
  return section("Entropy curves", lines({ series, xLabel: "Actions taken", unit: "bits" }, note));
}

/** Retention by how long ago a thing was told. Ages that were never asked about are left out. */
export function forgettingCurve(
  bands: LongHorizonReport["forgettingCurve"],
  note: string,
): Block[] {
  const asked = bands.filter(({ retentionRate }) => retentionRate !== null);
  const points = asked.map(({ retentionRate, interval }, x) => ({
    x,
    y: retentionRate ?? 0,
    low: interval?.[0],
    high: interval?.[1],
  }));
  // Past five ranges their names would overlap, so each gives only where it starts.
  const xTicks = asked.map(({ minAge, maxAge }) =>
    (asked.length > 5 ? [minAge] : [minAge, maxAge]).map((age) => groupDigits(age)).join("–"),
  );
  const series: Series[] = [{ name: "Retained", color: "accent", points }];
  return lines({ series, xLabel: "Turns since it was last told", xTicks, unit: "share" }, note);
}
