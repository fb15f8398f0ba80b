import type { RunReport } from "@eea/core";
import { groupDigits, plural, truncate } from "@eea/core/internal/text";
import { fixed } from "../../document/numbers";
import { paragraph, table } from "../blocks";
import { nextOnInput } from "../next-step";
import type { View } from "../view";

const LEVELS = "▁▂▃▄▅▆▇█";
const CURVE_LENGTH = 20;

export const perRunView: View<RunReport | RunReport[]> = {
  blocks(report, context) {
    const runs = [report].flat();
    const isRolling = runs.some((run) => run.rollingEntropyCurve);
    const curves = runs.map((run) => run.rollingEntropyCurve ?? run.entropyCurve);
    const top = curves.flat().reduce((most, value) => Math.max(most, value), 0);
    return [
      { type: "title", text: `${plural(runs.length, "run")}, one by one` },
      paragraph(
        `Bits measure variety: 0 is always the same step, and each bit doubles the number of choices. The curve follows the variety of ${isRolling ? "the latest steps" : "all steps so far"} from start to end, and falls where the agent repeats itself.`,
        "quiet",
      ),
      table(
        [
          { title: "Task" },
          "Trial",
          { title: "Outcome" },
          "Steps",
          "Bits",
          "Tool bits",
          { title: "Curve" },
        ],
        runs.map((run, index) => [
          truncate(run.taskId, 40),
          String(run.trial ?? "-"),
          run.success === null ? "unknown" : run.success ? "success" : "failure",
          groupDigits(run.trajectoryLength),
          fixed(run.actionEntropy),
          fixed(run.toolEntropy),
          sparkline(curves[index] ?? [], top),
        ]),
      ),
      nextOnInput("see the figures for all runs together", context, "eval"),
    ];
  },
};

/** A long curve is thinned evenly, and keeps its last point. */
function sparkline(curve: readonly number[], top: number): string {
  const length = Math.min(curve.length, CURVE_LENGTH);
  return Array.from({ length }, (_, index) => {
    const value = curve[Math.ceil(((index + 1) * curve.length) / length) - 1] ?? 0;
    return LEVELS[top === 0 ? 0 : Math.round((value / top) * (LEVELS.length - 1))];
  }).join("");
}
