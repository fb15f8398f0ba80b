import type { EntropyReport } from "@eea/core";
import { plural } from "@eea/core/internal/text";
import type { Figure } from "../../document/block";
import { bits, fixed } from "../../document/numbers";
import { figure } from "../blocks";

export const SIGNATURE_NOTE =
  "Entropy measures variety: 0 bits is always the same, and each bit doubles the number of choices. It is a signature to compare, not a grade.";

/** H bits is as varied as an even choice among 2^H things. */
function choices(entropy: number): string {
  const count = 2 ** entropy;
  return fixed(count, count >= 20 ? 0 : 1).replace(/\.0$/, "");
}

function variety(
  label: string,
  entropy: number,
  whenNone: string,
  describe: (count: string) => string,
): Figure {
  return figure(label, bits(entropy), entropy === 0 ? whenNone : describe(choices(entropy)));
}

export function signatureFigures(report: EntropyReport): Figure[] {
  const { withinTask, runs } = report;
  const hasTools = Object.keys(report.toolCounts).length > 0;
  return [
    hasTools
      ? variety(
          "Tool entropy",
          report.toolEntropy,
          "It always uses the same tool.",
          (count) => `Like choosing evenly among ${count} tools.`,
        )
      : figure("Tool entropy", null, "No tool was called."),
    variety(
      "Action entropy",
      report.actionEntropy,
      "It takes no more than one kind of step.",
      (count) => `Like ${count} kinds of step, counting model replies and other actions too.`,
    ),
    variety(
      "Transition entropy",
      report.transitionEntropy,
      "Each step settles what comes next.",
      (count) => `After any one step, about ${count} may come next.`,
    ),
    variety(
      "Trajectory entropy",
      report.trajectoryEntropy,
      runs === 1 ? "There is only one run." : "Every run takes the same path.",
      (count) => `Like ${count} different paths in ${plural(runs, "run")}.`,
    ),
    withinTask
      ? variety(
          "Within a task",
          withinTask.trajectoryEntropy,
          "Given a task again, it takes the same path.",
          (count) => `Given one task again and again, it takes about ${count} different paths.`,
        )
      : figure("Within a task", null, "No task was run twice."),
  ];
}
