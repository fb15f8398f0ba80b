import { rmSync } from "node:fs";
import { basename, dirname } from "node:path";
import { AgentRun, type Experiment, type Warning } from "@eea/core";
import { DEFAULT_GATES } from "@eea/core/internal/compare";
import { readStoredGrades } from "@eea/core/internal/grading";
import type { JsonObject } from "@eea/core/internal/json";
import { OUTAGE } from "@eea/core/internal/record";
import { reportJson } from "@eea/core/internal/summary";
import {
  defaultFolder,
  digestJson,
  type JournalFormat,
  JsonLinesFile,
  OutputFolder,
  type Settings,
  writeAtomically,
} from "@eea/runtime";
import { writeRuns } from "@eea/traces";
import { runLine } from "@eea/traces/internal";
import { type CodeVersion, describeCodeChange } from "../code/code-version";
import {
  isModelSetting,
  listChangedVariables,
  readVariables,
  type Variables,
} from "../code/variables";
import type { Suite } from "../config/load-suite";
import { Recordings } from "../replay/recordings";
import { hasMasks } from "../secrets/secrets";
import { trialKey } from "../trials/trial";
import { FOLDER_FILES } from "./folder-files";
import type { ParsedOptions } from "./options";
import type { Plan } from "./plan";
import type { Results } from "./results";
import { readTrialId } from "./stamp";

const { runs: RUNS, report: REPORT } = FOLDER_FILES;

export const EXPERIMENT_JOURNAL: JournalFormat = {
  kind: "experiment_journal",
  versionKey: "experimentJournal",
  upgradeSettings: (settings, _version, { gates }) => ({
    dataset: settings["the dataset"],
    agent: settings["the agent"],
    grading: settings["a metric, rule or judge"],
    trials: settings["the number of trials"],
    timeout_ms: settings["the timeout in ms"],
    tasks: settings["the choice of tasks"],
    config: settings["the config's file"],
    gates,
  }),
};

/**
 * What an experiment stores. `runs.jsonl` gets each run once it is graded. The journal has each run as
 * the agent left it, so that a judge's failure loses none, and each attempt that an outage ended.
 */
export class ExperimentFolder {
  readonly folder: OutputFolder;
  readonly recordings: Recordings;
  readonly warnings: Warning[];
  readonly #runs: JsonLinesFile;

  static async open(plan: Plan, options: ParsedOptions): Promise<ExperimentFolder> {
    const { outputDir, resume } = options;
    const path = outputDir ?? (await defaultFolder(EXPERIMENT_JOURNAL, resume));
    const variables = readVariables(plan.suite);
    const settings = describeSettings(plan, options, variables);
    const files = [RUNS, REPORT];
    return new ExperimentFolder(
      await OutputFolder.open(path, { format: EXPERIMENT_JOURNAL, settings, resume, files }),
      variables,
    );
  }

  private constructor(folder: OutputFolder, variables: Variables) {
    this.folder = folder;
    this.warnings = warnOfMixedRuns(folder.settings.variables as Variables | undefined, variables);
    this.recordings = new Recordings(folder.file(FOLDER_FILES.exchanges));
    this.#runs = new JsonLinesFile(folder.file(RUNS));
  }

  /**
   * Adds what is there to the results, and gives the runs that are still to grade. A run that could
   * not be graded is graded again, and a trial that an outage ended is run again.
   */
  async load(results: Results, { secrets }: Suite): Promise<AgentRun[]> {
    // An earlier verdict must not stand for an experiment that has gone on since.
    rmSync(this.folder.file(REPORT), { force: true });
    let hasUnfinished = false;
    const gradedOnce = new Map<string, AgentRun>();
    for await (const run of this.runs()) {
      hasUnfinished ||= isUnfinished(run);
      if (!isUnfinished(run) && !results.has(readTrialId(run))) results.add(run);
      else if (run.outcome !== OUTAGE && hasMasks(run))
        gradedOnce.set(trialKey(readTrialId(run)), run);
    }
    if (hasUnfinished) await writeRuns(this.#runs.path, withoutUnfinished(this.runs()));

    const ungraded = new Map<string, AgentRun>();
    let isEmpty = true;
    for await (const record of this.folder.records()) {
      isEmpty = false;
      const run = AgentRun.from(record);
      if (run.outcome === OUTAGE) results.addDiscarded(run);
      else if (!results.has(readTrialId(run))) ungraded.set(trialKey(readTrialId(run)), run);
    }
    // The header is written now, so that a run that is killed in its first trial can be resumed.
    if (isEmpty && results.runs === 0) await this.folder.replaceRecords();
    // A run's first grading notes the grades that its secrets decide. Without that it needs the secrets
    // back, and if they are not in the environment, its trial is run again.
    return Array.from(ungraded).flatMap(([key, run]) => {
      const restored = secrets.unmask(gradedOnce.get(key) ?? run);
      return gradedOnce.has(key) || !hasMasks(restored) ? restored : [];
    });
  }

  keepInJournal(run: AgentRun): void {
    this.folder.append(runLine(run));
  }

  keepGraded(run: AgentRun): void {
    this.folder.checkLock();
    this.#runs.append(runLine(run));
  }

  async *runs(): AsyncGenerator<AgentRun> {
    for await (const record of this.#runs.read()) yield AgentRun.from(record);
  }

  /** Drops the journal's copies of the runs, for when all are graded. */
  async trimJournal({ outages, lateCalls, brokenInRetries }: Results): Promise<void> {
    const kept: JsonObject[] = [];
    if (outages + lateCalls + brokenInRetries.size > 0)
      for await (const record of this.folder.records())
        if (record.outcome === OUTAGE) kept.push(record);
    await this.folder.replaceRecords(kept);
  }

  keepReport(experiment: Experiment): Promise<void> {
    return writeAtomically(this.folder.file(REPORT), reportJson(experiment, 0));
  }
}

/** What must stay the same for a resume. An option that was only forgotten must not loosen the gates. */
function describeSettings(plan: Plan, options: ParsedOptions, variables: Variables): Settings {
  const {
    suite: { fingerprints },
    tasks,
    code,
    settings,
    minPassRate,
  } = plan;
  const named = [
    ...(settings.failOn ?? []),
    ...(minPassRate === undefined ? [] : ["min_pass_rate"]),
  ];
  const recordings = plan.baseline ? [...(plan.replay?.byTask.values() ?? [])] : [];
  const replayed = [...new Set(recordings.map(({ folder }) => basename(dirname(folder))))].sort();
  const isKept = (gate: unknown): boolean => [...named, ...DEFAULT_GATES].includes(gate as string);
  return {
    dataset: { label: "the dataset", value: fingerprints.dataset, isDigest: true },
    agent: { label: "the agent", value: fingerprints.agent, isDigest: true },
    grading: { label: "a metric, rule or judge", value: fingerprints.grading, isDigest: true },
    trials: { label: "the number of trials", value: plan.trials },
    timeout_ms: { label: "the timeout in ms", value: plan.timeoutMs },
    tasks: {
      label: "the choice of tasks",
      value: digestJson(tasks.map(({ taskId }) => taskId)),
      isDigest: true,
    },
    config: { label: "the config's file", value: fingerprints.config, isDigest: true },
    gates: {
      label: "the list of added gates",
      value: named,
      accepts: (stored) => [stored ?? []].flat().every(isKept),
    },
    margin: {
      label: "the margin",
      value: settings.margin,
      isOptional: true,
      accepts: () => options.margin !== undefined,
    },
    replays: {
      label: "whether recorded replies are replayed",
      value: plan.replay?.replays,
      isOptional: true,
    },
    recording: {
      label: "the baseline that it replays",
      value: replayed.length > 0 ? digestJson(replayed) : undefined,
      isDigest: true,
      isOptional: true,
      // Trials that ran live can be compared with any baseline.
      accepts: (stored) => stored === null,
    },
    code: {
      value: code,
      isOptional: true,
      describeChange: (stored) => describeCodeChange(stored as CodeVersion, code),
    },
    variables: {
      value: variables,
      isOptional: true,
      describeChange(stored) {
        const name = listChangedVariables(stored as Variables, variables).find(isModelSetting);
        return name && `the environment variable ${name} has changed`;
      },
    },
  };
}

/** A resume goes on after a change that may well be harmless, such as one to `DEBUG`. */
function warnOfMixedRuns(before: Variables | undefined, now: Variables): Warning[] {
  const changed = listChangedVariables(before ?? now, now);
  if (before && changed.length === 0) return [];
  const cause = before
    ? `Since this experiment began, the environment has changed in ${changed.join(", ")}.`
    : "An earlier release began this experiment, so EEA can't tell whether its code has changed since.";
  const message = `${cause} If the agent now behaves differently, these results mix two versions of it, so start a new experiment.`;
  return [{ code: "changed_while_resumed", message }];
}

function isUnfinished(run: AgentRun): boolean {
  return run.outcome === OUTAGE || (run.success === undefined && readStoredGrades(run).length > 0);
}

async function* withoutUnfinished(runs: AsyncIterable<AgentRun>): AsyncGenerator<AgentRun> {
  for await (const run of runs) if (!isUnfinished(run)) yield run;
}
