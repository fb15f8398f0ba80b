/** For the other `@eea` packages. Nothing here is a promise: any release may change it. */
export { localAgents, type RunSlot } from "./agents/local-agents";
export { loadSuite, type Suite } from "./config/load-suite";
export { roundsOf } from "./experiment/rounds";
export { runExperimentWith } from "./experiment/run-experiment";
