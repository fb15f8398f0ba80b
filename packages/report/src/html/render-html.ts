import { truncate } from "@eea/core/internal/text";
import type { RenderOptions } from "../options";
import { type RunSample, sampleRuns } from "../sample/run-sample";
import { loadView, type Renderable, reportWarnings } from "../views";
import { ON_PAGE } from "../views/view";
import { layOut } from "./layout";
import { html, Markup } from "./markup";
import { PAGE_STYLES, REPORT_STYLES, THEME_STYLES } from "./styles";

/** The page needs no script and no file, and this has the browser refuse both. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

/**
 * A report as one HTML file that needs nothing else.
 *
 * @param sample In place of the option `runs`, for a report on one input.
 */
export async function renderHtml(
  report: Renderable,
  { paths = [], runs }: RenderOptions,
  sample?: RunSample,
): Promise<string> {
  const { name = "Report", blocks: toBlocks } = await loadView(report);
  const blocks = toBlocks(report, {
    ...ON_PAGE,
    sample: runs === undefined ? sample : await sampleRuns(report, runs),
  });
  const { label, text = name } = blocks.find((block) => block.type === "title") ?? {};
  const { opening, cards } = layOut(blocks, reportWarnings(report));
  const subject =
    "timestamp" in report
      ? report.timestamp.slice(0, 10)
      : paths.map(shortPath).join(name === "Comparison" ? " → " : ", ");
  return `${
    html`<!doctype html>
    <html lang="en">
    <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="${POLICY}">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>${label && `${label}: `}${text} · EEA</title>
      <link rel="icon" href="data:,">
      <style>${new Markup(THEME_STYLES + PAGE_STYLES + REPORT_STYLES)}</style>
    </head>
    <body>
      <header class="masthead"><b>EEA</b><span>${name}</span><code>${truncate(subject, 200)}</code></header>
      <main class="report">${opening}${cards}</main>
      <footer>Written by EEA. This file is complete in itself, runs no script and makes no request.</footer>
    </body>
    </html>`.source
  }\n`;
}

/** An input by its last folder and name: a page is passed on, and a home folder is nobody's business. */
function shortPath(path: string): string {
  return path === "-" ? "standard input" : path.split(/[\\/]/).filter(Boolean).slice(-2).join("/");
}
