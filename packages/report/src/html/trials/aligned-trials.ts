import { groupBy } from "@eea/core/internal/collections";
import { argumentDifferences } from "@eea/core/internal/grading";
import { canonicalJson, jsonEqual } from "@eea/core/internal/json";
import { asText, groupDigits, naturalOrder, plural, truncate } from "@eea/core/internal/text";
import { type AlignedTrials, type Cell, type StepRow, TRIALS_LEGEND } from "../../document/trials";
import { type Html, html, type Markup } from "../markup";
import { record, statusMark } from "../parts";

const COLUMNS_SHOWN = 50;
/** The bytes that one task's steps may take, so that a page has room for several long tasks. */
const BUDGET = 4e5;
const VERSIONS_SHOWN = 8;
const LONGEST_VALUE = 800;
const LONGEST_GIST = 120;
const DIFFERENCES_SHOWN = 4;

/** Trials side by side. Each step opens to show its calls. */
export function alignedTrials(trials: AlignedTrials): Markup {
  const { totalSteps, isRoomy, isWhole } = trials;
  const columns = trials.columns.slice(0, COLUMNS_SHOWN);
  const labels = columns.map((column) => column.trials.map(({ label }) => label).join(", "));
  const head = columns.map(({ status, trials: own }, at) => {
    const names = own.map(({ label, href }, place) => [
      place > 0 && ", ",
      href === undefined ? label : html`<a href="${href}" aria-label="Trial ${label}">${label}</a>`,
    ]);
    return html`<span><span>${isRoomy && (own.length > 1 ? "Trials " : "Trial ")}${names}</span>${statusMark({ label: labels[at] ?? "", status })}</span>`;
  });
  const rows: Markup[] = [];
  let room = isWhole ? Number.POSITIVE_INFINITY : BUDGET;
  for (const step of trials.steps) {
    const row = stepRow({ ...step, cells: step.cells.slice(0, COLUMNS_SHOWN) }, labels, trials);
    room -= row.bytes;
    if (room < 0) break;
    rows.push(row);
  }
  const notes = [
    isRoomy ? "Open a step to see its calls. Values that differ are marked." : TRIALS_LEGEND,
    columns.some((column) => column.trials.length > 1) && "Identical trials share a column.",
    rows.length < totalSteps &&
      `These are the first ${rows.length} of ${groupDigits(totalSteps)} steps.`,
    columns.length < trials.columns.length &&
      `These are the first ${columns.length} of ${groupDigits(trials.columns.length)} columns.`,
  ];
  return html`<div class="scroll${isRoomy && " roomy"}"><div class="steps" style="--trials:${columns.length}">
      <div class="step head"><span>${isRoomy ? "Call" : "Trial"}</span>${head}<span class="gist">Arguments</span></div>${rows}
    </div></div>
    <p class="note">${notes.filter(Boolean).join(" ")}</p>`;
}

function stepRow(
  step: StepRow,
  labels: readonly string[],
  { isRoomy, isWhole }: AlignedTrials,
): Markup {
  const cells = step.cells.map((cell) => {
    const { call, symbol, isLead } = cell;
    const kind = !call ? "none" : call.error === undefined ? "call" : "call failed";
    return html`<i class="${kind}${isLead && " lead"}">${isRoomy ? (call ? callGist(call, step.cells) : "No call") : symbol || "–"}</i>`;
  });
  const tag = isRoomy && step.isFirstDifference && html`<b class="first">First difference</b>`;
  return html`<details>
    <summary class="step${(tag || step.cells.some(({ isLead }) => isLead)) && " lead"}">
      <code>${truncate(step.tool, 80)}${tag}</code>${cells}<code class="gist">${step.gist}</code>
    </summary>
    <div class="versions">${versions(step, labels, isWhole ? Number.POSITIVE_INFINITY : LONGEST_VALUE)}</div>
  </details>`;
}

/** A call's arguments and how it ended. Of a value in which others differ, it shows only those parts. */
function callGist(
  { args, result, error }: NonNullable<Cell["call"]>,
  all: readonly Cell[],
): Markup {
  const calls = all.flatMap(({ call }) => call ?? []);
  const sent = markDifferences(
    args,
    calls.map((call) => call.args),
  ) ?? [args === undefined ? "•" : shorten(args)];
  const lines = sent.map((line) => html`<span>${line}</span>`);
  if (error !== undefined) return html`${lines}<small>✗ ${shorten(error)}</small>`;
  if (result === undefined) return html`${lines}`;
  // Other arguments explain another result, so only the results of the same call are compared.
  const others = calls
    .filter((call) => call.result !== undefined && jsonEqual(call.args, args))
    .map((call) => call.result);
  const received = markDifferences(result, others) ?? [shorten(result)];
  return html`${lines}${received.map((line) => html`<small>→ ${line}</small>`)}`;
}

/** A line for each part of a value in which any of the others differs, if there is one. */
function markDifferences(own: unknown, others: readonly unknown[]): Html[] | undefined {
  const differing = new Map(
    others
      .flatMap((other) => argumentDifferences(other, own))
      .map(({ path, actual }) => [path, actual]),
  );
  if (differing.size === 0) return undefined;
  const marked = [...differing]
    .slice(0, DIFFERENCES_SHOWN)
    .sort(([a], [b]) => naturalOrder(a, b))
    .map(
      ([path, value]) =>
        html`${path && `${shorten(path)}: `}<mark>${value === undefined ? "(missing)" : shorten(path ? canonicalJson(value) : value)}</mark>`,
    );
  const rest = differing.size - marked.length;
  return rest > 0 ? [...marked, `and ${rest} more`] : marked;
}

function shorten(value: unknown): string {
  return truncate(asText(value), LONGEST_GIST);
}

/** Each different call at a step, with the trials that made it. */
function versions({ cells }: StepRow, labels: readonly string[], longest: number): Html {
  const made = [...cells.entries()].filter(([, { call }]) => call !== undefined);
  const byContent = groupBy(made, ([, { call }]) => canonicalJson(call));
  const shown = [...byContent.values()].slice(0, VERSIONS_SHOWN).map((alike) => {
    const [[, cell]] = alike;
    const names = alike.map(([column]) => labels[column]).join(", ");
    const letter = cell.symbol.replace(/[•!]/, "");
    const title = `${letter && `${letter} · `}${names.includes(",") ? "Trials" : "Trial"} ${names}`;
    const { args, result, error } = cell.call ?? {};
    return record(title, { Arguments: args, Result: result, Error: error }, longest);
  });
  const rest = byContent.size - shown.length;
  return [shown, rest > 0 && html`<p class="note">And ${plural(rest, "other")}.</p>`];
}
