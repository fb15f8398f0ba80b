import type { Call } from "../../findings/call";
import type { AgentEvent, AgentRun } from "../../run/types";
import { truncate } from "../../text/truncate";
import type { RunFinding, TriageFinding } from "../report";

export type Sighting = Omit<RunFinding, "kind">;

/** What a detector makes of one run. */
export type Detection = Sighting | "clear" | "not_measured";

/**
 * Looks for one kind of finding in a stream of runs. It may keep a few bytes for each run, and so
 * judge a run by the others, but never the run itself. It doesn't read labels.
 */
export interface Detector {
  /** @param calls The run's calls, which most detectors need. */
  add(run: AgentRun, calls: readonly AgentEvent[]): void;
  /** One for each run so far, in the order added. */
  detections(): Detection[];
}

export type DetectorEntry = Pick<TriageFinding, "kind" | "probablyFailed"> & { create(): Detector };

/** Makes detectors that judge each run alone. */
export function eachRunAlone(
  detect: (run: AgentRun, calls: readonly AgentEvent[]) => Detection,
): () => Detector {
  return () => {
    const found: Detection[] = [];
    return { add: (run, calls) => void found.push(detect(run, calls)), detections: () => found };
  };
}

const LONGEST_DETAIL = 200;

/** What was seen at an event of a run, or at none. */
export function sighting(run: AgentRun, at: Call | undefined, detail: string): Sighting {
  const event = at === undefined ? null : run.events.indexOf(at as AgentEvent);
  // Joining makes a copy. A slice would keep the whole of a long error in memory.
  const words = truncate(detail.trim(), LONGEST_DETAIL).split(/\s+/);
  return { event, detail: words.join(" ") };
}
