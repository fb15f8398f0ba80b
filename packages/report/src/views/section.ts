import type { Block } from "../document/block";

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

/** A remark in small type, or nothing if there is none. */
export function note(text: string | false | undefined): Block[] {
  return text ? [{ type: "paragraph", text, tone: "quiet" }] : [];
}
