/** Reports as HTML, drawn from the same blocks and by the same code as the pages that commands write. */
import type { Report, TaskExplanation } from "@eea/core";
import {
  drawBlocks,
  listWarnings,
  loadView,
  ON_PAGE,
  trialSections,
} from "@eea/report/internal/page";
import type { DrawnReport } from "../api";

const MOST_STEPS = 300;
const LONGEST_TEXT = 600;

export async function drawReport(report: Report): Promise<DrawnReport> {
  const blocks = (await loadView(report)).blocks(report, ON_PAGE);
  return drawBlocks(blocks, listWarnings(report));
}

/** @param links Where each trial's label leads. */
export async function drawTrials(
  explanation: TaskExplanation,
  links: readonly string[],
): Promise<string> {
  const blocks = trialSections(explanation, {
    mostSteps: MOST_STEPS,
    longestText: LONGEST_TEXT,
    isWide: true,
    isWhole: true,
    links,
  });
  const { opening, cards } = await drawBlocks(blocks, explanation.warnings);
  return opening + cards;
}
