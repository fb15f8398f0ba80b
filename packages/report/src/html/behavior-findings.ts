import type { BehaviorFinding } from "@eea/core";
import { plural, truncate } from "@eea/core/internal/text";
import type { Bar } from "../document/block";
import { fixed, percent } from "../document/numbers";
import { pValueText } from "../views/compare/wording";
import { type Html, html, type Markup } from "./markup";
import { bars, short } from "./parts";

const FINDINGS_SHOWN = 8;

/** Each change in behavior, with a bar for each side. */
export function behaviorFindings(findings: readonly BehaviorFinding[]): Markup {
  if (findings.length === 0)
    return html`<p class="note">The test looked at which tools each run uses, which follows which, how many calls it makes, repeats and gets errors from, what arguments it sends, and whether it crashes. With few runs it sees only large changes.</p>`;
  const items = findings.slice(0, FINDINGS_SHOWN).map(findingItem);
  const rest = findings.length - items.length;
  return html`<ol class="findings">${items}</ol>${rest > 0 && html`<p class="note">The JSON has ${plural(rest, "weaker finding")} too.</p>`}`;
}

function findingItem(finding: BehaviorFinding): Markup {
  const { kind, summary, tools, argument, baseline, candidate, pValue } = finding;
  const isShare = kind !== "calls" && kind !== "repeats" && kind !== "failures";
  const bar = (label: string, value: number): Bar => ({
    label,
    share: isShare ? value : value / Math.max(baseline, candidate),
    value: isShare ? percent(value) : fixed(value),
  });
  const words = short(summary)
    .split(/([\w.-]*\w)/)
    .map((word) => (tools.includes(word) || word === argument ? html`<code>${word}</code>` : word));
  return html`<li>
    <p>${words} <small>${pValueText(pValue)}</small></p>
    ${bars([bar("Baseline", baseline), bar("Candidate", candidate)])}
    ${argumentNote(finding)}
  </li>`;
}

/** The summary leaves out the values, since it is posted on pull requests. */
function argumentNote({ example }: BehaviorFinding): Html {
  if (example === undefined) return undefined;
  const sent = (values: string): Html =>
    values === "" ? "no short value" : html`<code>${truncate(values, 200)}</code>`;
  return html`<p class="note">The bars count the runs that send the baseline's usual value. In task ${truncate(example.taskId, 80)} it sends ${sent(example.candidate)} instead of ${sent(example.baseline)}.</p>`;
}
