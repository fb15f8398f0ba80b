import { html, type Markup } from "../markup";
import type { Outcome } from "./task-sample";

const GLYPHS: Record<Outcome, string> = { passed: "✓", failed: "✕", unlabelled: "?" };

/** A trial's outcome as a shape, a color and a name, so that no one of them has to carry it. */
export function outcomeMark(outcome: Outcome, trial: string): Markup {
  const label = `Trial ${trial}: ${outcome}`;
  return html`<i class="mark ${outcome}" role="img" aria-label="${label}" title="${label}">${GLYPHS[outcome]}</i>`;
}
