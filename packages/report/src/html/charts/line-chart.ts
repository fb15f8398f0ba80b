import { areaY, dot, gridY, line, type Markish, ruleY, text } from "@observablehq/plot";
import type { LineChart, Series } from "../../document/chart";
import { bits, percent } from "../../document/numbers";
import { html, type Markup } from "../markup";
import { chart } from "./chart";

const MOST_LABELS = 6;

export function lineChart({ series, xLabel, xTicks, unit }: LineChart): Markup {
  const show = (y: number): string => (unit === "share" ? percent(y) : bits(y));
  const xTick = (x: number): string => xTicks?.[x] ?? String(x);
  const points = series.flatMap((one) => one.points);
  const lastX = Math.max(...points.map(({ x }) => x));
  const top = unit === "share" ? 1 : Math.max(1, ...points.map(({ y, high }) => high ?? y));
  const description = series.flatMap(({ name, points: own }) =>
    [own[0], own.at(-1)].map((point) => point && `${name} at ${xTick(point.x)}: ${show(point.y)}`),
  );
  const drawing = chart(`${xLabel}. ${description.join(". ")}.`, {
    height: unit === "share" ? 250 : 300,
    marginLeft: 52,
    marginRight: 12,
    marginTop: 26,
    marginBottom: 46,
    x: {
      label: xLabel,
      labelAnchor: "center",
      labelArrow: false,
      inset: unit === "share" ? 30 : 6,
      tickSize: 0,
      tickPadding: 10,
      ticks: lastX <= 10 ? [...new Set(points.map(({ x }) => x))] : 6,
      tickFormat: xTick,
    },
    y: {
      label: unit === "bits" ? "bits" : null,
      labelArrow: false,
      domain: [0, top],
      nice: true,
      ticks: 4,
      tickSize: 0,
      tickFormat: unit === "share" ? show : String,
    },
    marks: [
      gridY({ ticks: 4 }),
      ruleY([0], { strokeOpacity: 0.4 }),
      series.map((one) => seriesMarks(one, lastX <= 10)),
      unit === "share" ? series.map((one) => pointLabels(one, series)) : null,
    ],
  });
  const keys = series.map(
    ({ name, color, dashed }) =>
      html`<li><i class="${dashed && "dashed"}" style="color:var(--${color})"></i>${name}</li>`,
  );
  return html`${series.length > 1 && html`<ul class="legend">${keys}</ul>`}${drawing}`;
}

function seriesMarks({ color, dashed, points }: Series, hasDots: boolean): Markish {
  const paint = `var(--${color})`;
  const banded = points.filter(({ low }) => low !== undefined);
  return [
    areaY(banded, { x: "x", y1: "low", y2: "high", fill: paint, fillOpacity: 0.13 }),
    line(points, {
      x: "x",
      y: "y",
      stroke: paint,
      strokeWidth: 2.25,
      strokeDasharray: dashed ? "5 5" : undefined,
    }),
    dot(hasDots ? points : [], {
      x: "x",
      y: "y",
      r: 3.5,
      stroke: paint,
      strokeWidth: 2,
      fill: dashed ? "var(--card)" : paint,
    }),
  ];
}

/** Each label goes on the side of its point that is away from the other line, if there is room. */
function pointLabels(own: Series, all: readonly Series[]): Markish {
  const other = all.find((series) => series !== own);
  return own.points.map((point, at) => {
    // Labels would touch, so only every so many points get one, counted from the last.
    if ((own.points.length - 1 - at) % Math.ceil(own.points.length / MOST_LABELS) > 0) return null;
    const rival = other?.points[at]?.y ?? Number.NEGATIVE_INFINITY;
    const isBelow = point.y < rival;
    const isCrowded = point.y < 0.1 && rival - point.y < 0.15;
    if ((isBelow && isCrowded) || (point.y === rival && own.dashed)) return null;
    const dy = isBelow && point.y >= 0.1 ? 16 : -14;
    return text([point], {
      x: "x",
      y: "y",
      text: () => percent(point.y),
      dy,
      fill: `var(--${own.color})`,
      fontWeight: 600,
      stroke: "var(--card)",
    });
  });
}
