import type {
  Comparison,
  EntropyReport,
  HarnessResult,
  LongHorizonReport,
  TaskExplanation,
  Warning,
} from "@eea/core";
import { comparisonView } from "../views/compare/comparison-view";
import { entropyView } from "../views/entropy/entropy-view";
import { explanationView } from "../views/explain/explanation-view";
import { harnessView } from "../views/harness/harness-view";
import { longHorizonView } from "../views/long-horizon/long-horizon-view";
import { documentOf, type Page } from "./page";
import { comparisonPage } from "./pages/comparison-page";
import { entropyPage } from "./pages/entropy-page";
import { explanationPage } from "./pages/explanation-page";
import { harnessPage, longHorizonPage } from "./pages/harness-pages";
import type { PageOptions } from "./pages/options";
import { plainPage } from "./pages/plain-page";

/** A report as one HTML file that needs nothing else. */
export async function renderHtml(report: object, options: PageOptions): Promise<string> {
  const { warnings = [] } = report as { warnings?: Warning[] };
  return documentOf(await pageOf(report, options), warnings);
}

function pageOf(report: object, options: PageOptions): Page | Promise<Page> {
  if (entropyView.matches(report)) return entropyPage(report as EntropyReport, options);
  if (comparisonView.matches(report)) return comparisonPage(report as Comparison, options);
  if (explanationView.matches(report)) return explanationPage(report as TaskExplanation, options);
  if (harnessView.matches(report)) return harnessPage(report as HarnessResult);
  if (longHorizonView.matches(report)) return longHorizonPage(report as LongHorizonReport);
  return plainPage(report);
}
