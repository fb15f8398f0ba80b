export { EventRecorder } from "./event-recorder";
export type { Cost, RecorderOptions, RunLabels } from "./options";
export type { EventDetails } from "./step";
