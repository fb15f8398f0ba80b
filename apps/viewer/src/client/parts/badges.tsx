import type { FindingKind, QueueEntry } from "@eea/core";
import { FINDING_WORDS, reasonWords } from "@eea/report/internal";
import type { ReactNode } from "react";
import type { Overview, RunRow } from "../../api";
import { useApi } from "../requests";

/** A run's outcome as a shape, a color and a name. A label of the user's is drawn filled. */
export function OutcomeMark({ row }: { row: Pick<RunRow, "success" | "label"> }): ReactNode {
  const labelled = row.label?.success ?? null;
  const success = labelled ?? row.success;
  const [tone, glyph, word] =
    success === null
      ? ["none", "–", "No outcome"]
      : success
        ? ["good", "✓", "Passed"]
        : ["bad", "✕", "Failed"];
  const name = labelled === null ? word : `${word}, by your label`;
  return (
    <span
      className={`mark ${tone} ${labelled === null ? "" : "filled"}`}
      role="img"
      aria-label={name}
      title={name}
    >
      {glyph}
    </span>
  );
}

function useTone(): (reason: QueueEntry["reasons"][number]) => "bad" | "caution" | "none" {
  const findings = useApi<Overview>("overview").data?.report.findings;
  return (reason) => {
    const finding = findings?.find(({ kind }) => kind === reason);
    return finding === undefined ? "none" : finding.probablyFailed ? "bad" : "caution";
  };
}

export function FindingBadge({ kind }: { kind: FindingKind }): ReactNode {
  return <span className={`badge ${useTone()(kind)}`}>{FINDING_WORDS[kind].name}</span>;
}

export function Reasons({ entry }: { entry: QueueEntry | null }): ReactNode {
  const pickTone = useTone();
  if (entry === null) return null;
  const words = reasonWords(entry);
  return entry.reasons.map((reason, at) => (
    <span key={reason} className={`badge ${pickTone(reason)}`}>
      {words[at]}
    </span>
  ));
}
