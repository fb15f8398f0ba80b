export { maskError } from "../findings/mask-error";
export type { TriageFinding } from "../triage/report";
export { RunTriage, type TriageResult } from "../triage/run-triage";
export { triageShape } from "../triage/triage";
