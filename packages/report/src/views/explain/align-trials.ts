/** An explanation's calls laid out side by side, for text, pages and the viewer. */
import type { TaskExplanation } from "@eea/core";
import { groupBy } from "@eea/core/internal/collections";
import { argumentDifferences, describeDifferences } from "@eea/core/internal/grading";
import { canonicalJson } from "@eea/core/internal/json";
import { mapKey, truncate } from "@eea/core/internal/text";
import { type AlignedTrials, type Cell, type StepRow, trialStatus } from "../../document/trials";

export interface AlignOptions {
  mostSteps: number;
  /** Whether to fold identical trials and, if few columns remain, give each room for its values. */
  isWide?: boolean;
  isWhole?: boolean;
  /** Where each trial's label leads. */
  links?: readonly string[];
  /** Where versions of an agent are compared, the version that made each trial. */
  sides?: readonly string[];
}

const MOST_ROOMY_COLUMNS = 8;
const LETTERS = "abcdefghijklmnopqrstuvwxyz";

export function alignTrials(explanation: TaskExplanation, options: AlignOptions): AlignedTrials {
  const { trials, alignment } = explanation;
  const { mostSteps, isWide = false, isWhole = false, links, sides = [] } = options;
  const keys = trials.map(({ success, calls }, at) =>
    isWide ? mapKey(canonicalJson([success, calls])) : at,
  );
  const columns = [...groupBy(keys.keys(), (at) => keys[at]).values()];
  const firsts = columns.map(([first]) => first);
  const leadTestAt = leadTest(explanation);
  const steps = alignment.slice(0, mostSteps).map((step) => {
    const isLead = leadTestAt(step);
    return layOutStep(
      step.tool,
      firsts.map((trial) => ({
        call: trials[trial]?.calls[step.calls[trial] ?? -1],
        isLead: isLead(trial),
      })),
    );
  });
  const firstDifference = findFirstDifference(steps, (at) =>
    isChangedResult(
      trials.map(({ calls }, trial) => calls[alignment[at]?.calls[trial] ?? -1]?.result),
      sides,
    ),
  );
  if (firstDifference) firstDifference.isFirstDifference = true;
  return {
    columns: columns.map((members) => ({
      status: trialStatus(trials[members[0]] ?? {}),
      trials: members.map((at) => ({ label: trials[at]?.label ?? "", href: links?.[at] })),
    })),
    steps,
    totalSteps: alignment.length,
    isRoomy: isWide && columns.length <= MOST_ROOMY_COLUMNS,
    isWhole,
  };
}

/** Whether one version always got the same result, and the rest got one other. Fresh ids vary more. */
function isChangedResult(results: readonly unknown[], sides: readonly string[]): boolean {
  if (new Set(sides).size < 2 || results.includes(undefined)) return false;
  const texts = results.map((result) => canonicalJson(result));
  const isSteady = texts.every((text, at) => sides[at] !== sides[0] || text === texts[0]);
  return isSteady && new Set(texts).size === 2;
}

/**
 * Results often differ by a time or an id, so they count only where they changed with the version,
 * or where the calls are all the same.
 */
function findFirstDifference(
  steps: readonly StepRow[],
  hasChangedResult: (at: number) => boolean,
): StepRow | undefined {
  const differsIn = (describe: (cell: Cell) => string) => (step: StepRow) =>
    new Set(step.cells.map(describe)).size > 1;
  return (
    steps.find((step, at) => differsIn(({ symbol }) => symbol)(step) || hasChangedResult(at)) ??
    steps.find(differsIn(({ call }) => canonicalJson([call?.result, call?.error])))
  );
}

/** Tells whether the first finding points at a trial's call, or at the gap where it skips one. */
function leadTest({
  findings: [lead],
  trials,
}: TaskExplanation): (step: TaskExplanation["alignment"][number]) => (trial: number) => boolean {
  const evidence = groupBy(lead?.evidence ?? [], ({ trial }) => trial);
  return ({ tool, calls }) => {
    const isMissing =
      lead?.kind === "missing_call" &&
      lead.tools[0] === tool &&
      trials.every(({ success }, other) => !success || calls[other] != null);
    return (trial) => {
      const call = calls[trial];
      const places = evidence.get(trial) ?? [];
      return places.some((place) => (call == null ? isMissing : place.calls.includes(call)));
    };
  };
}

function layOutStep(tool: string, given: Omit<Cell, "symbol">[]): StepRow {
  const texts = given.map(({ call }) => call && canonicalJson(call.args));
  const variants = [...new Set(texts.filter((text) => text !== undefined))].slice(
    0,
    LETTERS.length,
  );
  const cells = given.map(({ call, isLead }, column): Cell => {
    const variant = variants.indexOf(texts[column] ?? "");
    const letter = variants.length === 1 ? "" : (LETTERS[variant] ?? "+");
    const symbol = !call ? "" : call.error === undefined ? letter || "•" : `${letter}!`;
    return { call, isLead, symbol };
  });
  const [first, second] = variants.map((text) => given[texts.indexOf(text)]?.call?.args);
  const gist =
    variants.length > 1
      ? `b: ${describeDifferences(argumentDifferences(first, second))}`
      : first === undefined
        ? ""
        : (variants[0] ?? "");
  return { tool, cells, gist: truncate(gist, 200) };
}
