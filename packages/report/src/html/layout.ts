/** Where each block goes on a page, so that a view says only what to show. */
import type { Warning } from "@eea/core";
import { truncate } from "@eea/core/internal/text";
import { type Block, splitSections, type Tone } from "../document/block";
import { capitalized } from "../views/compare/wording";
import { warningText } from "../views/warning-text";
import { drawBlock } from "./blocks";
import { type Html, html, type Markup } from "./markup";

const BADGE_GLYPHS: Record<Tone, string> = { good: "✓", bad: "✗", caution: "?", quiet: "–" };
const WARNINGS_SHOWN = 20;
const NARROW_BLOCKS: Block["type"][] = ["chart", "bars", "behavior", "figures", "table"];

/** A report as HTML: the opening with its verdict, and then a card for each heading. */
export function layOut(
  blocks: readonly Block[],
  warnings: readonly Warning[],
): { opening: Markup; cards: Markup } {
  const [opening = [], ...sections] = splitSections(blocks.filter(({ type }) => type !== "next"));
  // A table needs the whole width, and the words after it are about it.
  const table = opening.findIndex(({ type }) => type === "table");
  const isInHero = (block: Block, at: number): boolean =>
    block.type === "chart" || (block.type !== "figures" && (table === -1 || at < table));
  const rest = opening.filter((block, at) => !isInHero(block, at));
  return {
    opening: html`${hero(opening.filter(isInHero))}${warningList(warnings)}`,
    cards: cards(rest.length > 0 ? [rest, ...sections] : sections),
  };
}

function hero(blocks: readonly Block[]): Html {
  const title = blocks.find((block) => block.type === "title");
  if (title === undefined) return undefined;
  const { text, label, tone = "quiet" } = title;
  const charts = blocks.filter(({ type }) => type === "chart");
  return html`<section class="card hero ${title.tone}">
    <div>
      ${label && html`<p class="badge"><i aria-hidden="true">${BADGE_GLYPHS[tone]}</i>${label}</p>`}
      <h1>${label ? capitalized(text) : text}</h1>
      ${blocks.filter(({ type }) => type !== "chart").map(drawBlock)}
    </div>
    ${charts.length > 0 && html`<div>${charts.map(drawBlock)}</div>`}
  </section>`;
}

function warningList(warnings: readonly Warning[]): Html {
  const items = warnings
    .slice(0, WARNINGS_SHOWN)
    .map((warning) => html`<li>${truncate(warningText(warning), 600)}</li>`);
  return (
    items.length > 0 &&
    html`<div class="warnings" role="note" aria-label="Warnings"><ul>${items}</ul></div>`
  );
}

/** Narrow cards that follow each other stand two abreast where there is room. */
function cards(sections: readonly Block[][]): Markup {
  const rows: Block[][][] = [];
  for (const section of sections) {
    const last = rows.at(-1);
    if (last?.every(isNarrow) && isNarrow(section)) last.push(section);
    else rows.push([section]);
  }
  return html`${rows.map((row) => html`<div class="abreast">${row.map(card)}</div>`)}`;
}

function isNarrow(section: readonly Block[]): boolean {
  const isWide = (block: Block): boolean =>
    isTiles(block) || (block.type === "table" && block.columns.length > 3);
  return section.some(({ type }) => NARROW_BLOCKS.includes(type)) && !section.some(isWide);
}

function isTiles(block: Block): boolean {
  return block.type === "figures" && block.isKey === true;
}

/** Key figures are cards themselves, and need no heading. */
function card(section: readonly Block[]): Html {
  const [first] = section;
  const body = first?.type === "heading" ? section.slice(1) : section;
  if (body.length > 0 && body.every(isTiles)) return body.map(drawBlock);
  return html`<section class="card">${first?.type === "heading" && html`<h2>${first.text}</h2>`}${body.map(drawBlock)}</section>`;
}
