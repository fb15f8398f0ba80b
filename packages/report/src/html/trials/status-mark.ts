import { STATUS_GLYPHS, type TrialMark } from "../../document/trials";
import { html, type Markup } from "../markup";

/** A trial's status as a shape, a color and a name, so that no one of them has to carry it. */
export function statusMark({ label, status }: TrialMark): Markup {
  const name = `Trial ${label}: ${status}`;
  return html`<i class="mark ${status}" role="img" aria-label="${name}" title="${name}">${STATUS_GLYPHS[status]}</i>`;
}
