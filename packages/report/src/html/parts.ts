/** The pieces of HTML that several blocks are drawn with. */

import { canonicalJson } from "@eea/core/internal/json";
import { groupDigits, plural, truncate } from "@eea/core/internal/text";
import type { Bar, Column } from "../document/block";
import { STATUS_GLYPHS, type TrialMark } from "../document/trials";
import { type Html, html, type Markup } from "./markup";

/** These bound a page's size, whatever a view holds. */
export const MOST_ROWS = 200;
const LONGEST_TEXT = 1200;

export function short(text: string): string {
  return truncate(text, LONGEST_TEXT);
}

export function cutNote(rows: number): Html {
  return (
    rows > MOST_ROWS &&
    html`<p class="note">These are the first ${MOST_ROWS} of ${plural(rows, "row")}.</p>`
  );
}

export function table(columns: readonly Column[], rows: readonly Html[][]): Markup {
  const head = columns.map(
    ({ title, align }) => html`<th scope="col" class="${align}">${title}</th>`,
  );
  const body = rows
    .slice(0, MOST_ROWS)
    .map(
      (row) =>
        html`<tr>${row.map((cell, at) => html`<td class="${columns[at]?.align}">${cell}</td>`)}</tr>`,
    );
  return html`<div class="scroll" tabindex="0"><table><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table></div>${cutNote(rows.length)}`;
}

export function bars(items: readonly Bar[]): Markup {
  const at = (share: number): string => `${(100 * share).toFixed(1)}%`;
  const rows = items.slice(0, MOST_ROWS).map(({ label, share, value, interval }) => {
    const line =
      interval && html`<b style="left:${at(interval[0])};right:${at(1 - interval[1])}"></b>`;
    return html`<div><dt>${short(label)}</dt><dd class="track"><i style="width:${at(share)}"></i>${line}</dd><dd class="value">${value}</dd></div>`;
  });
  return html`<dl class="bars">${rows}</dl>`;
}

export function foldedGroup(
  { title, total, isOpen }: { title: string; total: number; isOpen: boolean },
  content: Html,
): Markup {
  return html`<details class="group"${isOpen && " open"}>
    <summary><h3>${truncate(title, 120)}</h3><span class="count">${groupDigits(total)}</span></summary>
    ${content}
  </details>`;
}

/** Named values in a small box. */
export function record(
  title: string,
  fields: Record<string, unknown>,
  longest: number = LONGEST_TEXT,
): Markup {
  const rows = Object.entries(fields).flatMap(([name, value]) => {
    if (value === undefined) return [];
    const text = typeof value === "string" && value !== "" ? value : canonicalJson(value);
    return html`<dt>${name}</dt><dd class="${name === "Error" && "error"}">${truncate(text, longest)}</dd>`;
  });
  return html`<div><b>${truncate(title, 200)}</b>${rows.length > 0 ? html`<dl>${rows}</dl>` : html`<p class="note">Only its name was recorded.</p>`}</div>`;
}

/** A trial's status as a shape, a color and a name, so that no one of them has to carry it. */
export function statusMark({ label, status }: TrialMark): Markup {
  const name = `Trial ${label}: ${status}`;
  return html`<i class="mark ${status}" role="img" aria-label="${name}" title="${name}">${STATUS_GLYPHS[status]}</i>`;
}
