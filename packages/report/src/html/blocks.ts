import { groupDigits } from "@eea/core/internal/text";
import type { Block, RecordGroup } from "../document/block";
import { behaviorFindings } from "./behavior-findings";
import { drawChart } from "./charts/draw-chart";
import { type Html, html, type Markup } from "./markup";
import { bars, cutNote, foldedGroup, MOST_ROWS, record, short, table } from "./parts";
import { alignedTrials } from "./trials/aligned-trials";
import { taskGrid } from "./trials/task-grid";

/** A group of no more records than this is unfolded when the page opens. */
const FEW_RECORDS = 12;

/** A block as HTML. The title and the closing suggestion are left to the page. */
export function drawBlock(block: Block): Html {
  switch (block.type) {
    case "title":
    case "next":
      return undefined;
    case "heading":
      return html`<h4>${block.text}</h4>`;
    case "paragraph":
      return (
        block.text &&
        html`<p class="${block.tone === "quiet" ? "note" : block.tone}">${short(block.text)}</p>`
      );
    case "figures": {
      const rows = block.figures.map(
        ({ label, value, meaning }) =>
          html`<div><dt>${label}</dt><dd class="value">${value}</dd><dd class="note">${meaning}</dd></div>`,
      );
      return html`<dl class="${block.isKey ? "tiles" : "figures"}">${rows}</dl>`;
    }
    case "table":
      return table(
        block.columns,
        block.rows.map((row) => row.map(short)),
      );
    case "bars":
      return bars(block.bars);
    case "list":
      return [
        html`<ul>${block.items.slice(0, MOST_ROWS).map((item) => html`<li>${short(item)}</li>`)}</ul>`,
        cutNote(block.items.length),
      ];
    case "code":
      return [
        html`<pre>${block.lines.slice(0, MOST_ROWS).map(short).join("\n")}</pre>`,
        cutNote(block.lines.length),
      ];
    case "behavior":
      return behaviorFindings(block.findings);
    case "trials":
      return alignedTrials(block);
    case "chart":
      return html`<figure>${block.note && html`<figcaption class="note">${block.note}</figcaption>`}${drawChart(block.chart)}</figure>`;
    case "tasks":
      return taskGrid(block, drawBlock);
    case "records":
      return html`<div>${block.groups.map(recordGroup)}</div>`;
  }
}

function recordGroup({ title, records, total }: RecordGroup): Markup {
  const cut = `These are the first ${records.length} of ${groupDigits(total)}. The JSON has them all.`;
  return foldedGroup({ title, total, isOpen: total <= FEW_RECORDS }, [
    html`<div class="versions">${records.map((one) => record(one.title, one.fields))}</div>`,
    total > records.length && html`<p class="note">${cut}</p>`,
  ]);
}
