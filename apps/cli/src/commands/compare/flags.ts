import type { CompareOptions, Gate } from "@eea/core";
import type { InputFlags } from "../../options/input";
import type { OutputFlags } from "../../options/output";

export interface CompareFlags extends InputFlags, OutputFlags, Omit<CompareOptions, "failOn"> {
  candidate?: string[];
  failOn?: (Gate | "none")[];
}
