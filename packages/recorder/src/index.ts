export { readTokenUsage } from "@eea/core/internal/usage";
export type { AgentScope, CallDetails } from "./agent-scope";
export type { CallReference } from "./call-pairing";
export { EventRecorder } from "./event-recorder";
export type { Cost, LabelsPerRun, RecorderOptions, RunLabels } from "./options";
export type { Recording } from "./recording";
export { RecordingSet } from "./recording-set";
export type { EventDetails, Step } from "./step";
