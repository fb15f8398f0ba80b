import type { TriageReport } from "@eea/core";
import { groupDigits, plural, truncate } from "@eea/core/internal/text";
import type { TriageFinding } from "@eea/core/internal/triage";
import type { Block, Figure } from "../../document/block";
import { fixed } from "../../document/numbers";
import type { JunitCase } from "../../formats/junit";
import { figure, list, note, paragraph, section, table } from "../blocks";
import { nextOnInput } from "../next-step";
import type { View } from "../view";
import {
  describeOnset,
  describeOutage,
  effectSentence,
  FINDING_WORDS,
  reasonWords,
  summarizeFindings,
  TRIAGE_CAVEAT,
  triageHeadline,
} from "./wording";

const ABOUT_LABELS =
  "Success labels play no part: --where success=false selects the runs known to have failed.";
const GROUPS_SHOWN = 10;
const TASKS_SHOWN = 5;
const TOOLS_NAMED = 12;

export const triageView: View<TriageReport> = {
  blocks: (report, context) => [
    { type: "title", text: triageHeadline(report) },
    ...list(report.outages.slice(0, GROUPS_SHOWN).map(describeOutage)),
    ...note(
      report.outages.length > GROUPS_SHOWN &&
        `The JSON report lists all ${plural(report.outages.length, "outage")}.`,
    ),
    ...(report.outages.length > 0 ? [paragraph(`${summarizeFindings(report)}.`)] : []),
    paragraph(`${TRIAGE_CAVEAT} ${ABOUT_LABELS}`, "quiet"),
    ...splitFindings(report).flatMap(([title, own]) =>
      section(title, findingBlocks(own, report.runs)),
    ),
    { type: "heading", text: "Errors" },
    ...errorBlocks(report),
    ...effectBlocks(report),
    { type: "heading", text: "Read these first" },
    { type: "list", items: queueItems(chooseEntries(report, context.isPage)) },
    nextOnInput("read the first one, or browse them all with eea view", context, "show", {
      run: chooseEntries(report, context.isPage)[0]?.runId ?? "ID",
    }),
  ],
  suites: (report) =>
    splitFindings(report).map(([name, own]) => ({ name, cases: own.map(toTestCase) })),
};

function splitFindings({ findings }: TriageReport): [title: string, findings: TriageFinding[]][] {
  return [
    ["Probably failed", findings.filter(({ probablyFailed }) => probablyFailed)],
    ["Observations", findings.filter(({ probablyFailed }) => !probablyFailed)],
  ];
}

/** The counts, and a run of each kind: the top of the queue may be all of one kind. */
function findingBlocks(findings: readonly TriageFinding[], total: number): Block[] {
  const figures: Block = { type: "figures", figures: findings.map((it) => toFigure(it, total)) };
  const items = findings.flatMap(({ kind, examples: [first] }) =>
    first
      ? `${FINDING_WORDS[kind].name}, as in ${truncate(first.runId, 300)}: ${truncate(first.detail, 100)}`
      : [],
  );
  return [figures, ...list(items)];
}

function toFigure({ kind, runs, measured }: TriageFinding, total: number): Figure {
  const { name, meaning, needs } = FINDING_WORDS[kind];

  const among = measured < total ? ` of ${groupDigits(measured)}` : "";
  return figure(name, runs !== null && groupDigits(runs) + among, meaning, needs);
}

/** An observation is no failure, so a kind that was observed is reported as not judged. */
function toTestCase({ kind, runs, probablyFailed, examples }: TriageFinding): JunitCase {
  if (runs === null)
    return { name: kind, status: "skipped", message: `Not measured. ${FINDING_WORDS[kind].needs}` };
  if (runs === 0) return { name: kind, status: "passed" };
  const shown = examples.slice(0, 3).map(({ runId, detail }) => `${runId} (${detail})`);
  const message = `${plural(runs, "run")}, such as ${shown.join(", ")}`;
  return { name: kind, status: probablyFailed ? "failed" : "skipped", message };
}

function errorBlocks({ failedCalls, errorGroups }: TriageReport): Block[] {
  if (failedCalls === null)
    return [
      paragraph(
        "Not measured: no run records whether a tool call failed. --error-pattern marks the results that are failures.",
      ),
    ];
  if (failedCalls === 0) return [paragraph("No call failed.")];
  const shown = errorGroups.filter(({ beganPartway }, at) => at < GROUPS_SHOWN || beganPartway);
  const rest = failedCalls - shown.reduce((sum, { calls }) => sum + calls, 0);
  const groups = table(
    ["Calls", "Runs", { title: "Tool" }, { title: "Message" }],
    shown.map(({ calls, runs, tool, message }) => [
      groupDigits(calls),
      groupDigits(runs),
      truncate(tool, 60),
      message,
    ]),
  );
  const onsets = shown.flatMap((group): Block[] => {
    const onset = describeOnset(group);
    const text = `${truncate(group.tool, 60)}, "${truncate(group.message, 60)}": ${onset}`;
    return onset === undefined ? [] : [paragraph(text, "caution")];
  });
  const text = `And ${plural(rest, "failed call")} in smaller groups.`;
  return [groups, ...note(rest > 0 && text), ...onsets];
}

function effectBlocks(report: TriageReport): Block[] {
  const sentence = effectSentence(report);
  if (sentence === undefined) return [];
  const { changingTools: tools } = report;
  const named = tools
    .slice(0, TOOLS_NAMED)
    .map((tool) => truncate(tool, 60))
    .join(", ");
  const more =
    tools.length > TOOLS_NAMED ? ` and ${groupDigits(tools.length - TOOLS_NAMED)} more` : "";
  const varied = report.effectEntropyByTask.filter(({ effects }) => effects > 1);
  const tasks = table(
    [{ title: "Task" }, "Runs", "Different effects", "Bits"],
    varied
      .slice(0, TASKS_SHOWN)
      .map(({ taskId, runs, effects, bits }) => [
        truncate(taskId, 60),
        groupDigits(runs),
        groupDigits(effects),
        fixed(bits),
      ]),
  );
  return [
    { type: "heading", text: "What the runs changed" },
    paragraph(sentence),
    ...(varied.length > 0 ? [tasks] : []),
    paragraph(
      `Tools taken to change something: ${named || "none"}${more}. --only names others.`,
      "quiet",
    ),
  ];
}

/** Text leaves out the runs in which nothing stands out, unless those are all. */
function chooseEntries({ queue }: TriageReport, isPage = false): TriageReport["queue"] {
  const notable = queue.filter(({ reasons }) => reasons.length > 0);
  return isPage || notable.length === 0 ? queue : notable;
}

function queueItems(queue: TriageReport["queue"]): string[] {
  return queue.map((entry) => {
    const task = entry.taskId === null ? "" : ` (task ${truncate(entry.taskId, 40)})`;
    return `${truncate(entry.runId, 300)}${task}: ${reasonWords(entry).join(", ") || "nothing stands out"}`;
  });
}
