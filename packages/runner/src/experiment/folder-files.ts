/** The files of an experiment's folder. */
export const FOLDER_FILES = {
  runs: "runs.jsonl",
  report: "experiment.json",
  journal: "journal.jsonl",
  exchanges: "exchanges",
} as const;
