import { resolve } from "node:path";
import { setImmediate as letServerAnswer } from "node:timers/promises";
import type { Comparison, Report, Warning } from "@eea/core";
import { compareLists, parseCompareOptions, TrialList } from "@eea/core/internal/compare";
import { toMessage } from "@eea/core/internal/errors";
import { RunTriage } from "@eea/core/internal/triage";
import type { ReadOptions } from "@eea/traces";
import { openBatches, type RunBatch } from "@eea/traces/internal";
import type { LoadStatus } from "../api";
import { findLabelFiles } from "./labels/label-paths";
import { Labels } from "./labels/labels";
import { GateExamples } from "./results/gate-examples";
import {
  describeKind,
  findBaselineRuns,
  findResultFolder,
  readStoredReport,
  runsFile,
} from "./results/result-folder";
import { RunIndex } from "./run-index";
import type { Loaded } from "./run-lists";
import { groupByFinding } from "./run-sets";

export interface LibraryOptions {
  baseline?: readonly string[];
  only?: readonly string[];
  saveLabels?: string;
  reading: ReadOptions;
}

/** What a library shows. */
interface Contents {
  paths: readonly string[];
  labels: Labels;
  /** The folder of an experiment or a harness run, if the paths name one, and the report in it. */
  folder?: string;
  report?: Report;
}

const NOT_THE_GATE: Warning = {
  code: "not_the_gate",
  message:
    "This is a new comparison with the default settings, and not the verdict of eea run. It counts the trials that an early stop skipped as missing.",
};

/** The runs that the viewer was given. They are read while the server is already answering. */
export class Library {
  readonly contents: Contents;
  /** Present once every run is read. */
  loaded: Loaded | undefined;
  readonly gateExamples: GateExamples | undefined;
  /** What to know about a stored report, beyond its own warnings. */
  readonly storedWarnings: Warning[] = [];
  readonly #options: LibraryOptions;
  readonly #index = new RunIndex();
  readonly #triage: RunTriage;
  readonly #warnings: Warning[] = [];
  readonly #inputs: AsyncIterable<RunBatch>[] = [];
  readonly #trials: { candidate: TrialList; baseline: TrialList } | undefined;
  #shareRead: number | null = 0;
  #error: string | undefined;
  #comparison: Comparison | undefined;
  #isClosed = false;

  /** Finds the files and checks the labels, so that a wrong path is refused before a page opens. */
  static async open(given: readonly string[], options: LibraryOptions): Promise<Library> {
    const folder = findResultFolder(given);
    const paths = folder === undefined ? given : [runsFile(folder)];
    const report = folder === undefined ? undefined : readStoredReport(folder);
    const reading = { ...options.reading };
    const files = await findLabelFiles(paths, { ...reading, saveLabels: options.saveLabels });
    // The viewer's own labels are laid over the runs, so that taking one back shows the trace's again.
    if (files[0].path === reading.labels && (await files[0].isOwn())) reading.labels = undefined;
    const labels = new Labels(files);

    const experiment = report?.kind === "experiment" ? report : undefined;
    const stored = experiment && folder ? findBaselineRuns(experiment, folder) : undefined;
    // Only another baseline than the experiment's own calls for a new comparison.
    const isOwn = (path: string): boolean =>
      [experiment?.baseline?.path, stored?.named].some(
        (own) => own && resolve(own) === resolve(path),
      );
    const other = options.baseline?.every(isOwn) ? undefined : options.baseline;
    const library = new Library(
      { paths, labels, folder, report },
      { ...options, reading, baseline: other },
    );
    await library.#openInputs(other ?? (stored?.path ? [stored.path] : undefined));
    if (!other) library.storedWarnings.push(...(stored?.warnings ?? []));
    return library;
  }

  private constructor(contents: Contents, options: LibraryOptions) {
    this.contents = contents;
    this.#options = options;
    this.#triage = new RunTriage(options.only);
    this.#trials = options.baseline && {
      candidate: new TrialList({}),
      baseline: new TrialList({}),
    };
    this.gateExamples =
      contents.report?.kind === "experiment" ? new GateExamples(contents.report) : undefined;
  }

  get status(): LoadStatus {
    const { paths, labels, folder, report } = this.contents;
    return {
      title: folder ?? paths.join(" "),
      kind: folder === undefined ? null : describeKind(report),
      phase: this.#error !== undefined ? "failed" : this.loaded ? "ready" : "reading",
      error: this.#error,
      runsRead: this.#index.rows.length,
      shareRead: this.#shareRead,
      shareSearchable: this.#index.shareSearchable,
      labelsFile: labels.path,
      hasVerdict: report !== undefined,
      hasComparison: this.#trials !== undefined,
    };
  }

  async #openInputs(baseline: readonly string[] | undefined): Promise<void> {
    const { paths, labels } = this.contents;
    const labelled = await labels.listRows();
    const { reading } = this.#options;
    for (const [side, own] of (baseline ? [paths, baseline] : [paths]).entries()) {
      const options: ReadOptions = {
        ...reading,
        onWarning: ({ code, message }) => {
          const warning = { code, message: side === 0 ? message : `In the baseline: ${message}` };
          this.#warnings.push(warning);
          reading.onWarning?.(warning);
        },
        onProgress: (progress) => {
          const { bytesRead, totalBytes } = progress;
          this.#shareRead = totalBytes
            ? (side + bytesRead / totalBytes) / this.#inputs.length
            : null;
          reading.onProgress?.(progress);
        },
      };
      this.#inputs.push(
        await openBatches(own, options, {
          withIds: true,
          withFingerprints: side === 0 ? labelled : undefined,
        }),
      );
    }
  }

  /** Reads the runs, which makes them usable, and then indexes their text. */
  async load(): Promise<void> {
    const { labels } = this.contents;
    try {
      for (const [side, input] of this.#inputs.entries()) {
        for await (const batch of input) {
          if (this.#isClosed) return;
          this.#add(batch, side === 1);
          await letServerAnswer();
        }
      }
      labels.joinTo(() => this.#index.listNames());
      await labels.read();
      if (this.#isClosed) return;
      const triage = this.#triage.finish();
      for (const warning of triage.report.warnings) this.#options.reading.onWarning?.(warning);
      triage.report.warnings.unshift(...this.#warnings, ...labels.warnings);
      this.loaded = {
        index: this.#index,
        triage,
        findings: groupByFinding(triage, this.#index.rows),
        labels,
      };
      while (!this.#isClosed && this.#index.indexMoreText()) await letServerAnswer();
    } catch (error) {
      this.#error = toMessage(error);
      throw error;
    }
  }

  /** What `eea compare` gives with its defaults, if there is a baseline. */
  comparison(): Comparison | undefined {
    if (this.#trials === undefined || this.#comparison) return this.#comparison;
    this.#comparison = compareLists(this.#trials, parseCompareOptions({}));
    this.#comparison.warnings.unshift(
      ...(this.contents.folder ? [NOT_THE_GATE] : []),
      ...this.#warnings,
    );
    return this.#comparison;
  }

  close(): void {
    this.#isClosed = true;
    this.#index.close();
  }

  #add(batch: RunBatch, isBaseline: boolean): void {
    for (const [at, run] of batch.runs.entries()) {
      this.#trials?.[isBaseline ? "baseline" : "candidate"].add(run);
      if (isBaseline) continue;
      this.#triage.add(run);
      this.gateExamples?.add(run, this.#index.rows.length + at);
    }
    this.#index.add(batch, isBaseline);
  }
}
