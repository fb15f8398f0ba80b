import { dot, gridX, rect, ruleX, ruleY, text } from "@observablehq/plot";
import type { Chart } from "../../document/chart";
import { signedPoints } from "../../views/compare/wording";
import type { Markup } from "../markup";
import { chart } from "./chart";

/** The change in success with its interval, against no change and against the margin. */
export function differenceChart({
  difference,
  interval: [low, high],
  margin,
  tone,
}: Extract<Chart, { kind: "difference" }>): Markup {
  const reach = 1.25 * Math.max(-low, high, 2.5 * margin);
  const paint = `var(--${tone})`;
  const range = `${signedPoints(low)} to ${signedPoints(high)}`;
  const label = (x: number, y: number, words: string, options: object) =>
    text([{ x, y }], { x: "x", y: "y", text: () => words, ...options });
  return chart(`Change in success: ${signedPoints(difference)} points, ${range}.`, {
    height: 150,
    margin: 12,
    marginLeft: 16,
    marginRight: 16,
    marginBottom: 28,
    x: {
      domain: [-reach, reach],
      label: null,
      ticks: 5,
      tickSize: 0,
      tickPadding: 8,
      tickFormat: signedPoints,
    },
    y: { domain: [0, 1], axis: null },
    marks: [
      rect([0], { x1: -reach, x2: -margin, y1: 0, y2: 1, fill: "var(--bad)", fillOpacity: 0.07 }),
      gridX({ ticks: 5 }),
      ruleX([-margin], { stroke: "var(--bad)", strokeDasharray: "3 3" }),
      ruleX([0]),
      label(-margin, 0.1, "beyond the margin", {
        textAnchor: "end",
        dx: -6,
        fill: "var(--bad)",
        className: "small",
      }),
      label(0, 0.1, "better", { textAnchor: "start", dx: 6, className: "small" }),
      ruleY([0.45], { x1: low, x2: high, stroke: paint, strokeWidth: 4, strokeLinecap: "round" }),
      dot([0], {
        x: () => difference,
        y: () => 0.45,
        r: 8,
        fill: paint,
        stroke: "var(--card)",
        strokeWidth: 2.5,
      }),
      label(difference, 0.72, signedPoints(difference), {
        fill: paint,
        fontWeight: 700,
        className: "large",
      }),
    ],
  });
}
