import { type PlotOptions, plot } from "@observablehq/plot";
import { parseHTML } from "linkedom";
import { html, Markup } from "../markup";

/** Half of a wide page. On a phone a chart shrinks by about a third, and the styles enlarge its text. */
const WIDTH = 480;

/**
 * Draws a chart to SVG here, so that the page needs no script. Colors are CSS variables, which
 * follow the reader's theme.
 *
 * @param description What the chart shows, for a reader who can't see it.
 */
export function chart(description: string, options: PlotOptions): Markup {
  const { document } = parseHTML("<!doctype html><html></html>");
  const svg = plot({ width: WIDTH, className: "chart", ...options, document });
  svg.querySelector("style")?.remove();
  svg.setAttribute("aria-hidden", "true");
  return html`<div role="img" aria-label="${description}">${new Markup(svg.outerHTML)}</div>`;
}
