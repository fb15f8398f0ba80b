import { areaY, dot, gridY, line, type Markish, ruleY, text } from "@observablehq/plot";
import { html, type Markup } from "../markup";
import { chart } from "./chart";

export interface Series {
  name: string;
  color: "accent" | "neutral" | "good" | "bad";
  /** So that two lines differ by more than their color. */
  dashed?: boolean;
  /** `low` and `high` draw a band around the line. */
  points: { x: number; y: number; low?: number; high?: number }[];
}

interface LineChart {
  series: Series[];
  height?: number;
  xLabel: string;
  /** The text of a tick, where x stands for something other than itself. */
  xTick?: (x: number) => string;
  /** Shares run from 0 to 100%, and their points are labelled. */
  unit: "share" | "bits";
  show(y: number): string;
}

export function lineChart({
  series,
  height = 250,
  xLabel,
  xTick = String,
  unit,
  show,
}: LineChart): Markup {
  const points = series.flatMap((one) => one.points);
  const lastX = Math.max(...points.map(({ x }) => x));
  const top = unit === "share" ? 1 : Math.max(1, ...points.map(({ y, high }) => high ?? y));
  const description = series.flatMap(({ name, points: own }) =>
    [own[0], own.at(-1)].map((point) => point && `${name} at ${xTick(point.x)}: ${show(point.y)}`),
  );
  const drawing = chart(`${xLabel}. ${description.join(". ")}.`, {
    height,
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
      unit === "share" ? series.map((one) => pointLabels(one, series, show)) : null,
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
function pointLabels(own: Series, all: readonly Series[], show: LineChart["show"]): Markish {
  const other = all.find((series) => series !== own);
  return own.points.map((point, at) => {
    const rival = other?.points[at]?.y ?? Number.NEGATIVE_INFINITY;
    const isBelow = point.y < rival;
    const isCrowded = point.y < 0.1 && rival - point.y < 0.15;
    if ((isBelow && isCrowded) || (point.y === rival && own.dashed)) return null;
    const dy = isBelow && point.y >= 0.1 ? 16 : -14;
    return text([point], {
      x: "x",
      y: "y",
      text: () => show(point.y),
      dy,
      fill: `var(--${own.color})`,
      fontWeight: 600,
    });
  });
}
