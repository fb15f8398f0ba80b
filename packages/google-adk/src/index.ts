export { type AdkRunOptions, runsFromAdkEvents } from "./runs-from-adk-events";
