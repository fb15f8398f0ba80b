/** For the viewer's server, which draws reports as the pages do. Nothing here is a promise. */
import type { Warning } from "@eea/core";
import type { Block } from "./document/block";

export { type Block, splitSections } from "./document/block";
export { BASE_STYLES, REPORT_STYLES, THEME_STYLES } from "./html/styles";
export { loadView, reportWarnings } from "./views";
export { trialSections } from "./views/explain/trial-sections";
export { ON_PAGE } from "./views/view";

/** Blocks as HTML. The charting library is slow to load, so that waits until here. */
export async function drawBlocks(
  blocks: readonly Block[],
  warnings: readonly Warning[],
): Promise<{ opening: string; cards: string }> {
  const { opening, cards } = (await import("./html/layout")).layOut(blocks, warnings);
  return { opening: opening.source, cards: cards.source };
}
