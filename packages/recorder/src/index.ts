export { EventRecorder } from "./event-recorder";
export type { Cost, LabelsPerRun, RecorderOptions, RunLabels } from "./options";
export type { EventDetails } from "./step";
