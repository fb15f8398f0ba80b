/** The small cards of a run's page. */

import type { Diagnosis } from "@eea/core";
import { type AgentRun, entropyCurve } from "@eea/core";
import { valueAt } from "@eea/core/internal/json";
import { isAction } from "@eea/core/internal/record";
import { groupDigits, plural } from "@eea/core/internal/text";
import { bits, DIAGNOSIS_NAMES } from "@eea/report/internal";
import { type ReactNode, useMemo } from "react";
import type { Replay } from "../../api";
import { Card } from "../parts/page";
import { Text } from "../parts/text";
import { Fields } from "../parts/value";

export function ReplayCard({ requests, replayed, difference, isUntimed }: Replay): ReactNode {
  const sentences = [
    `${groupDigits(replayed)} of ${plural(requests, "request")} ${replayed === 1 ? "was" : "were"} replayed.`,
    difference === undefined && "There was no recording to replay.",
    difference === null && "The run never differed from its recording.",
    difference && `The run first differed from its recording in ${difference.where}.`,
  ];
  return (
    <Card title="Replay">
      <p>
        <Text text={sentences.filter(Boolean).join(" ")} />
      </p>
      {difference && difference.old !== difference.new && (
        <Fields fields={{ Recorded: difference.old, "This run": difference.new }} />
      )}
      {isUntimed && (
        <p className="quiet">
          No times are shown, since a replayed reply does not take its real time.
        </p>
      )}
    </Card>
  );
}

/**
 * What the harness asked and what came of it, or nothing for any other run.
 *
 * @param isBlind Leaves out the harness's own judgement.
 */
export function HarnessQuestion({ run, isBlind }: { run: AgentRun; isBlind: boolean }): ReactNode {
  const { expected, reasoning, diagnosis, score } = run.metadata ?? {};
  if (typeof reasoning !== "string" || typeof score !== "number") return null;
  const returned = run.events
    .filter(({ name }) => name.startsWith("memory."))
    .flatMap(({ result }) => valueAt(result, "contents") ?? []);
  const fields = {
    Question: run.input,
    Answer: run.output ?? "None was given.",
    Expected: expected,
    Why: isBlind ? undefined : reasoning,
    Diagnosis: isBlind ? undefined : (DIAGNOSIS_NAMES[diagnosis as Diagnosis] ?? diagnosis),
    "Memory returned first": returned.length > 0 ? [...new Set(returned)] : undefined,
  };
  return (
    <Card title="The question">
      <Fields fields={fields} />
    </Card>
  );
}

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
