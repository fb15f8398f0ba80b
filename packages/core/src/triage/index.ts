export type { ErrorGroup, FindingKind, QueueEntry, RunFinding, TriageReport } from "./report";
export type { Transcript } from "./transcript";
export { type TriageOptions, triage } from "./triage";
