import type { RunRecord } from "@eea/core";
import { checkFormatVersion } from "@eea/core/internal/errors";
import type { JsonObject } from "@eea/core/internal/json";
import type { RecordFormat } from "../trace-format";

/** EEA's own records: one, a list of them, `{"runs": […]}` or JSON Lines. */
export const native: RecordFormat = {
  name: "native",
  unit: "record",
  // A run may have a field of its own called "runs".
  lists: { runs: (before) => !hasEvents(before) && !("task_id" in before) },
  detect: hasEvents,
  read({ value, envelope }) {
    if (envelope) checkFormatVersion("run", envelope.format_version, "this file");
    return value as RunRecord;
  },
};

/** Other formats ask this too, since a native run may carry any of their fields along. */
export function hasEvents(record: JsonObject): boolean {
  return "events" in record || "trajectory" in record;
}
