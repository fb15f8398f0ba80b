import type { Diagnosis, DiagnosisCounts } from "@eea/core";
import { groupDigits } from "@eea/core/internal/text";
import type { Block } from "../../document/block";
import { paragraph, table } from "../blocks";

export const DIAGNOSIS_NAMES: Record<Diagnosis, string> = {
  not_stored: "Not stored",
  not_retrieved: "Not retrieved",
  misread: "Misread",
  unknown: "Unknown",
};

/** A row for each group that has a miss. */
export function diagnosisBlocks(
  title: string,
  groups: readonly { name: string; diagnoses?: DiagnosisCounts }[],
): Block[] {
  const rows = groups.flatMap(({ name, diagnoses }) => {
    if (diagnoses === undefined) return [];
    const { notStored, notRetrieved, misread, unknown } = diagnoses;
    const counts = [notStored, notRetrieved, misread, unknown];
    return counts.some((count) => count > 0) ? [[name, ...counts.map(groupDigits)]] : [];
  });
  if (rows.length === 0) return [];
  return [
    { type: "heading", text: "Why it missed" },
    table([{ title }, ...Object.values(DIAGNOSIS_NAMES)], rows),
    paragraph(
      "Misread means that the agent retrieved all the evidence. Unknown means that the evidence can't be traced, as when it was stored in other words.",
      "quiet",
    ),
  ];
}
