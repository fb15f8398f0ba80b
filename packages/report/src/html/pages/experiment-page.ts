import type { Experiment } from "@eea/core";
import { capitalized } from "../../views/compare/wording";
import { failureBlocks, metricBlocks, noticeBlocks } from "../../views/experiment/experiment-view";
import { outcomeLine, whatRan } from "../../views/experiment/wording";
import { blocksCard } from "../blocks";
import { html } from "../markup";
import type { Page } from "../page";
import { comparisonPage } from "./comparison-page";
import { entropyPage } from "./entropy-page";
import type { PageOptions } from "./options";
import { plainPage } from "./plain-page";

const TASKS_SHOWN = 30;

/** The page of its comparison, or else of its runs, under the experiment's own verdict. */
export async function experimentPage(experiment: Experiment, options: PageOptions): Promise<Page> {
  const { comparison, report } = experiment;
  const page =
    comparison === null
      ? await entropyPage(report, options)
      : comparison.kind === "comparison"
        ? await comparisonPage(comparison, options, { standsAlone: false })
        : await plainPage(comparison);
  const { label, text, tone } = outcomeLine(experiment);
  return {
    ...page,
    kind: "Experiment",
    badge: { label, tone },
    headline: capitalized(text),
    lead: html`${page.lead}<p class="note">${whatRan(experiment)}</p>`,
    body: [
      blocksCard("Gates", undefined, noticeBlocks(experiment)),
      blocksCard("Where it failed", undefined, failureBlocks(experiment, TASKS_SHOWN)),
      page.body,
      blocksCard("Metrics", undefined, metricBlocks(experiment)),
    ],
  };
}
