import { setImmediate as nextTurn } from "node:timers/promises";
import type { Comparison, Warning } from "@eea/core";
import { compareLists, parseCompareOptions, TrialList } from "@eea/core/internal/compare";
import { messageOf } from "@eea/core/internal/errors";
import { RunTriage } from "@eea/core/internal/triage";
import type { ReadOptions } from "@eea/traces";
import type { RunInput } from "@eea/traces/internal";
import { openRuns } from "@eea/traces/internal";
import type { Status } from "../api";
import type { LabelFile } from "./label-file";
import { RunIndex } from "./run-index";
import type { Loaded } from "./run-lists";
import { collectRunSets } from "./run-sets";

interface LibraryOptions {
  paths: readonly string[];
  baseline: readonly string[] | undefined;
  only: readonly string[] | undefined;
  reading: ReadOptions;
  labels: LabelFile;
}

/** How long indexing may keep the server from answering. */
const SLICE_MS = 15;

/** The runs that the viewer was given. They are read while the server is already answering. */
export class Library {
  readonly labels: LabelFile;
  /** Present once every run is read. */
  loaded: Loaded | undefined;
  readonly #options: LibraryOptions;
  readonly #index = new RunIndex();
  readonly #triage: RunTriage;
  readonly #warnings: Warning[] = [];
  readonly #inputs: RunInput[] = [];
  readonly #trials: { candidate: TrialList; baseline: TrialList } | undefined;
  #shareRead: number | null = 0;
  #error: string | undefined;
  #comparison: Comparison | undefined;
  #sliceEnd = 0;
  #isClosed = false;

  constructor(options: LibraryOptions) {
    this.#options = options;
    this.labels = options.labels;
    this.#triage = new RunTriage(options.only);
    this.#trials = options.baseline && {
      candidate: new TrialList({}),
      baseline: new TrialList({}),
    };
  }

  get status(): Status {
    return {
      title: this.#options.paths.join(" "),
      phase: this.#error !== undefined ? "failed" : this.loaded ? "ready" : "reading",
      error: this.#error,
      runsRead: this.#index.size,
      shareRead: this.#shareRead,
      shareSearchable: this.#index.shareSearchable,
      labelsFile: this.labels.path,
      hasBaseline: this.#trials !== undefined,
    };
  }

  /** Finds the files and reads the labels, so that a wrong path is refused before a page opens. */
  async open(): Promise<void> {
    const { paths, baseline, reading } = this.#options;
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
      this.#inputs.push(await openRuns(own, options, { withIds: true }));
    }
    this.#index.setLabels(await this.labels.read());
  }

  /** Reads the runs, which makes them usable, and then indexes their text. */
  async load(): Promise<void> {
    try {
      for (const [side, input] of this.#inputs.entries()) {
        for await (const run of input.read()) {
          if (this.#isClosed) return;
          this.#index.add(run, side === 1);
          if (side === 0) this.#triage.add(run);
          this.#trials?.[side === 1 ? "baseline" : "candidate"].add(run);
          if (this.#isSliceOver()) await this.#pause();
        }
      }
      if (this.#isClosed) return;
      this.#index.flush();
      const triage = this.#triage.finish();
      for (const warning of triage.report.warnings) this.#options.reading.onWarning?.(warning);
      triage.report.warnings.unshift(...this.#warnings);
      this.loaded = { index: this.#index, triage, sets: collectRunSets(triage) };
      while (!this.#isClosed && this.#index.indexMoreText())
        if (this.#isSliceOver()) await this.#pause();
    } catch (error) {
      this.#error = messageOf(error);
      throw error;
    }
  }

  /** What `eea compare` gives with its defaults, if there is a baseline. */
  comparison(): Comparison | undefined {
    if (this.#trials === undefined || this.#comparison) return this.#comparison;
    this.#comparison = compareLists(this.#trials, parseCompareOptions({}));
    this.#comparison.warnings.unshift(...this.#warnings);
    return this.#comparison;
  }

  close(): void {
    this.#isClosed = true;
    this.#index.database.close();
  }

  #isSliceOver(): boolean {
    return performance.now() > this.#sliceEnd;
  }

  async #pause(): Promise<void> {
    await nextTurn();
    this.#sliceEnd = performance.now() + SLICE_MS;
  }
}
