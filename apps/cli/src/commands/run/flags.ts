import type { ExperimentOptions } from "@eea/runner";
import type { GateFlags } from "../../options/gates";
import type { OutputFlags } from "../../options/output";

type Allowed = NonNullable<ExperimentOptions["allow"]>[number];

export interface RunFlags
  extends OutputFlags,
    GateFlags<Allowed>,
    Omit<ExperimentOptions, "failOn" | "allow"> {
  /** In seconds. */
  timeout?: number;
  dryRun?: boolean;
  queue?: string;
}
