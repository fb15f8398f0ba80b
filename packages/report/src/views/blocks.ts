/** Small builders that the views share. */
import type { Block, Column, Figure } from "../document/block";
import type { Tone } from "../document/chart";
import { fixed, NOT_MEASURED } from "../document/numbers";

/** A heading with its blocks, or nothing if there are none. */
export function section(title: string, blocks: readonly Block[]): Block[] {
  return blocks.length > 0 ? [{ type: "heading", text: title }, ...blocks] : [];
}

export function listSection(title: string, items: string[]): Block[] {
  return section(title, list(items));
}

/** A list, or nothing if it has no items. */
export function list(items: string[]): Block[] {
  return items.length > 0 ? [{ type: "list", items }] : [];
}

export function paragraph(text: string, tone?: Tone): Block {
  return { type: "paragraph", text, tone };
}

/** A remark in small type, or nothing if there is none. */
export function note(text: string | false | undefined): Block[] {
  return text ? [paragraph(text, "quiet")] : [];
}

/** The sentences that apply, as one text. */
export function sentences(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}

/** A table. A title that is given alone is that of a column of numbers. */
export function table(columns: readonly (Column | string)[], rows: string[][]): Block {
  const toColumn = (title: string): Column => ({ title, align: "right" });
  return {
    type: "table",
    columns: columns.map((it) => (typeof it === "string" ? toColumn(it) : it)),
    rows,
  };
}

/** A figure or, where it has no value, what measuring it `needs`. */
export function figure(
  label: string,
  value: string | number | null | false,
  meaning: string,
  needs: string = meaning,
): Figure {
  if (value === null || value === false) return { label, value: NOT_MEASURED, meaning: needs };
  return { label, value: typeof value === "number" ? fixed(value) : value, meaning };
}
