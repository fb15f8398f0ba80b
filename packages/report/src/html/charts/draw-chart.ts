import { truncate } from "@eea/core/internal/text";
import type { Chart, ShareChange } from "../../document/chart";
import { signedPoints } from "../../views/compare/wording";
import { type Html, html, type Markup } from "../markup";
import { bars, statusMark, table } from "../parts";
import { differenceChart } from "./difference-chart";
import { lineChart } from "./line-chart";

export function drawChart(chart: Chart): Markup {
  switch (chart.kind) {
    case "lines":
      return lineChart(chart);
    case "difference":
      return differenceChart(chart);
    case "bars":
      return bars(chart.bars);
    case "differences": {
      const reach = Math.max(...chart.rows.flatMap(({ interval }) => interval.map(Math.abs)));
      return drawnRows(chart, (row) => intervalLine(row, reach));
    }
    case "marks":
      return drawnRows(
        chart,
        ({ marks }) => html`<span class="marks">${marks.map(statusMark)}</span>`,
      );
  }
}

/** A table with a small drawing between each label and its value. */
function drawnRows<Row extends { label: string; value: string }>(
  { titles, rows }: { titles: string[]; rows: Row[] },
  draw: (row: Row) => Html,
): Markup {
  return table(
    titles.map((title, at) => ({ title, align: at === 2 ? "right" : "left" })),
    rows.map((row) => [html`<code>${truncate(row.label, 60)}</code>`, draw(row), row.value]),
  );
}

/** @param reach The difference at either end of the scale. */
function intervalLine({ difference, interval: [low, high] }: ShareChange, reach: number): Markup {
  const place = (value: number): number => Math.round(50 + (46 * value) / reach);
  const label = `${signedPoints(difference)} points, from ${signedPoints(low)} to ${signedPoints(high)}`;
  const style = `--low:${place(low)}%;--at:${place(difference)}%;--high:${place(high)}%`;
  return html`<span class="interval${(low > 0 || high < 0) && " clear"}" style="${style}" role="img" aria-label="${label}" title="${label}"></span>`;
}
