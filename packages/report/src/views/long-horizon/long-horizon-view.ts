import type { LongHorizonReport, Retention } from "@eea/core";
import { groupDigits, plural } from "@eea/core/internal/text";
import type { Block } from "../../document/block";
import { NOT_MEASURED, percent } from "../../document/numbers";
import { listSection, paragraph, table } from "../blocks";
import { forgettingCurve } from "../charts";
import { costBlocks } from "../harness/cost";
import type { View } from "../view";

const MOST_CHECKPOINTS_SHOWN = 10;

const CHANGES = {
  unchanged: "Told once",
  updated: "Changed later",
  retracted: "Taken back",
};

export const longHorizonView: View<LongHorizonReport> = {
  name: "Long-horizon memory",
  blocks: (report) => [
    {
      type: "title",
      text: `${report.agentName} retains ${rate(report)} over ${plural(report.totalTurns, "turn")}`,
    },
    paragraph(resultInWords(report)),
    ...forgettingCurve(report.forgettingCurve, "The share retained, with its 95% interval."),
    ...listSection(
      "Failures, which lower the rate",
      report.errors.map(
        ({ count, message }) => `${plural(count, "question")}: the agent ${message}`,
      ),
    ),
    { type: "heading", text: "By what was told" },
    retentionTable("Category", report.categoryBreakdowns, ({ category }) => category),
    retentionTable("History", report.changeBreakdowns, ({ change }) => CHANGES[change]),
    { type: "heading", text: "Forgetting curve: by turns since it was last told" },
    bars(
      report.forgettingCurve,
      ({ minAge, maxAge }) => `${groupDigits(minAge)} to ${groupDigits(maxAge)}`,
    ),
    ...checkpoints(report),
    ...costBlocks(report.cost),
  ],
};

function resultInWords(report: LongHorizonReport): string {
  const { correct, questions, checkpoints, seed } = report;
  return (
    `It got ${groupDigits(correct)} of ${plural(questions, "task")} right, at ` +
    `${plural(checkpoints.length, "checkpoint")} with a restart at each (95% interval ${range(report)}, seed ${seed}). ` +
    "A task has up to three questions, and all must be right. " +
    "A value that was changed or taken back since counts as wrong."
  );
}

/** Evenly spaced ones, ending with the last. */
function checkpoints({ checkpoints: all }: LongHorizonReport): Block[] {
  if (all.length < 2) return [];
  const step = Math.ceil(all.length / MOST_CHECKPOINTS_SHOWN);
  const shown = all.filter((_, index) => (all.length - 1 - index) % step === 0);
  const part = step > 1 ? ` (${shown.length} of ${groupDigits(all.length)})` : "";
  return [
    { type: "heading", text: `At each checkpoint${part}` },
    bars(shown, ({ turn }) => `Turn ${groupDigits(turn)}`),
  ];
}

function retentionTable<Group extends Retention>(
  title: string,
  groups: Group[],
  label: (group: Group) => string,
): Block {
  return table(
    [{ title }, "Retained", "95% interval", "Right"],
    groups.map((group) => [label(group), rate(group), range(group), tally(group)]),
  );
}

function bars<Group extends Retention>(groups: Group[], label: (group: Group) => string): Block {
  return {
    type: "bars",
    bars: groups.map((group) => ({
      label: label(group),
      share: group.retentionRate ?? 0,
      value: `${rate(group)} (${tally(group)})`,
    })),
  };
}

function rate({ retentionRate }: Retention): string {
  return retentionRate === null ? NOT_MEASURED : percent(retentionRate);
}

function range({ interval }: Retention): string {
  return interval ? `${percent(interval[0])} to ${percent(interval[1])}` : "-";
}

function tally({ correct, questions }: Retention): string {
  return `${groupDigits(correct)}/${groupDigits(questions)}`;
}
