import type { CompareOptions, Gate } from "@eea/core";
import type { GateFlags } from "../../options/gates";
import type { InputFlags } from "../../options/input";
import type { OutputFlags } from "../../options/output";

export interface CompareFlags
  extends InputFlags,
    OutputFlags,
    GateFlags<Gate>,
    Omit<CompareOptions, "failOn" | "allow"> {
  candidate?: string[];
}
