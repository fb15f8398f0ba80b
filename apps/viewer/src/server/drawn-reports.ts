/** Reports as HTML, drawn from the same blocks and by the same code as the pages that commands write. */
import type { Report, TaskExplanation, Warning } from "@eea/core";
import {
  type Block,
  drawBlocks,
  loadView,
  ON_PAGE,
  reportWarnings,
  splitSections,
  trialSections,
} from "@eea/report/internal/page";
import type { DrawnReport } from "../api";

const MOST_STEPS = 300;
const LONGEST_TEXT = 600;
/** The page lists these tasks itself, as links. */
const LINKED = ["Where it failed", "Trials passed, by task"];

/** @param more Warnings besides the report's own. */
export async function drawReport(
  report: Report,
  more: readonly Warning[] = [],
): Promise<DrawnReport> {
  const sections = splitSections((await loadView(report)).blocks(report, ON_PAGE));
  const blocks = sections
    .filter(([first]) => !(first?.type === "heading" && LINKED.includes(first.text)))
    .flat()
    .flatMap((block) => (report.kind === "experiment" ? withoutFailedGates(block) : block));
  return drawBlocks(blocks, [...reportWarnings(report), ...more]);
}

/** The verdict's page lists an experiment's failed gates itself, as links. */
function withoutFailedGates(block: Block): Block[] {
  if (block.type !== "list") return [block];
  const items = block.items.filter((item) => !item.startsWith('Failed the gate "'));
  return items.length > 0 ? [{ ...block, items }] : [];
}

export async function drawTrials(
  explanation: TaskExplanation,
  byTrial: { links: string[]; sides: string[]; userTurns: string[][] },
): Promise<string> {
  const blocks = trialSections(explanation, {
    mostSteps: MOST_STEPS,
    longestText: LONGEST_TEXT,
    isWide: true,
    isWhole: true,
    ...byTrial,
  });
  const { opening, cards } = await drawBlocks(blocks, explanation.warnings);
  return opening + cards;
}
