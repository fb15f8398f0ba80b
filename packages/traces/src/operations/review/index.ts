export { type ExplainFilesOptions, explainFiles } from "./explain-files";
export { type ShowRunOptions, showRun } from "./show-run";
export { type TriageFilesOptions, triageFiles } from "./triage-files";
