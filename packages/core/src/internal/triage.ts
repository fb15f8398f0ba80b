export { maskError } from "../findings/mask-error";
export { RunTriage, type TriageResult } from "../triage/run-triage";
export { triageShape } from "../triage/triage";
