/** For the other `@eea` packages. Nothing here is a promise: any release may change it. */
export { hostBlame } from "./blame/blame-run";
export { type CodeVersion, describeCodeChange, readCodeVersion } from "./code/code-version";
export {
  isMachineSetting,
  listChangedVariables,
  readVariables,
  type Variables,
} from "./code/variables";
export { loadSuite, type Suite } from "./config/load-suite";
export { hostPlan } from "./experiment/plan-experiment";
export { splitIntoRounds } from "./experiment/rounds";
export {
  type Host,
  hostExperiment,
  runLocally,
  type TrialRunner,
} from "./experiment/run-experiment";
export { readTrialId } from "./experiment/stamp";
export { setPlaceholderKeys } from "./replay/providers";
export { Secrets } from "./secrets/secrets";
export { currentTrial } from "./trials/current-trial";
export { localTrials } from "./trials/local-trials";
export { type TrialRequest, type Trials, trialKey } from "./trials/trial";
