import { type AgentRun, entropyCurve } from "@eea/core";
import { isAction } from "@eea/core/internal/record";
import { plural } from "@eea/core/internal/text";
import { bits } from "@eea/report/internal";
import { type ReactNode, useMemo } from "react";
import { Card } from "../parts/page";

export function EntropyCurve({ run }: { run: AgentRun }): ReactNode {
  const curve = useMemo(
    () => entropyCurve(run.events.filter(isAction).map(({ name }) => name)),
    [run],
  );
  if (curve.length < 2) return null;
  const peak = curve.reduce((a, b) => Math.max(a, b));
  const points = curve
    .map((value, at) => `${at / (curve.length - 1)},${1 - value / (peak || 1)}`)
    .join(" ");
  const summary = `Peaks at ${bits(peak)}, and ends at ${bits(curve.at(-1) ?? 0)} after ${plural(curve.length, "action")}.`;
  return (
    <Card title="Entropy of the actions so far" note={summary}>
      <svg
        className="curve"
        viewBox="0 0 1 1"
        preserveAspectRatio="none"
        role="img"
        aria-label={summary}
      >
        <polygon points={`${points} 1,1`} />
        <polyline points={points} />
      </svg>
    </Card>
  );
}
