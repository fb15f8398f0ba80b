import type { AgentRun, Warning } from "@eea/core";
import { sum } from "@eea/core/internal/numeric";
import { hasPipe } from "../bytes/sources";
import { finishReading } from "./finish-reading";
import type { ReadOptions } from "./options";
import { readPart } from "./read-part";
import { RunCollector } from "./run-collector";
import { type Input, prepare, type Settings } from "./settings";

/** What a command needs of its runs. */
export interface Needs extends Pick<Settings, "withIds" | "withFingerprints"> {
  /** `again` will be called. The runs of a pipe, which can't be read twice, are then kept whole. */
  again?: boolean;
  /** The command counts runs with the same identity once, and the warning says so. */
  countsOnce?: boolean;
  /** The result doesn't depend on the order of the runs. */
  inAnyOrder?: boolean;
}

/** Reads all the sources into a collector, and tells of the bytes. It pauses whenever it may have added runs. */
export type ReadSources = (
  collector: RunCollector,
  onBytes: (count: number) => void,
) => AsyncGenerator<void>;

export interface RunInput {
  /** The ids of the runs whose success the labels file gives. */
  labelledIds: ReadonlySet<string>;
  /** The runs, with progress and, after the last run, the warnings. */
  read(): AsyncGenerator<AgentRun>;
  /** In place of `read`, and faster, since no run waits for a promise. */
  readInto(onRun: (run: AgentRun) => void, readSources?: ReadSources): Promise<void>;
  /** The same runs with all their text, for a page. It reports no progress and no warnings. */
  again(): AsyncGenerator<AgentRun>;
}

/** Finds the files, for a command that has checked its options and reads runs once or twice. */
export async function openRuns(
  paths: string | readonly string[],
  options: ReadOptions,
  needs: Needs = {},
): Promise<RunInput> {
  return createRunInput(await prepare(paths, options), options, needs);
}

export function createRunInput(input: Input, options: ReadOptions, needs: Needs): RunInput {
  const { sources, skipped } = input;
  const { withIds, withFingerprints } = needs;
  const settings = { ...input.settings, withIds, withFingerprints };
  const kept: AgentRun[] | undefined = needs.again && hasPipe(sources) ? [] : undefined;

  const totalBytes = hasPipe(sources) ? null : sum(sources.map(({ size = 0 }) => size));

  async function* readInTurn(
    collector: RunCollector,
    onBytes: (count: number) => void,
  ): AsyncGenerator<void> {
    for (const source of sources) yield* readPart(source, collector, onBytes);
  }

  /** Pauses whenever runs may have been added, so that a caller can pass them on. */
  async function* steps(
    onRun: (run: AgentRun) => void,
    isFirst: boolean,
    readSources: ReadSources = readInTurn,
  ): AsyncGenerator<void> {
    const withoutText = isFirst && settings.withoutText;
    const collector = new RunCollector({ ...settings, withoutText }, (run) => {
      kept?.push(run);
      onRun(run);
    });
    Object.assign(collector.stats, structuredClone(skipped));
    let bytesRead = 0;
    const advance = (bytes: number): void => {
      bytesRead += bytes;
      const { runsByFormat } = collector.stats;
      if (isFirst)
        options.onProgress?.({ bytesRead, totalBytes, runsByFormat: { ...runsByFormat } });
    };
    try {
      yield* readSources(collector, advance);
      yield* collector.assemble(isFirst && needs.inAnyOrder && !kept);
    } finally {
      collector.pieces.file.close();
    }
    if (!isFirst) return;
    advance(0);
    for (const warning of await finishReading(collector, needs.countsOnce))
      (options.onWarning ?? emitWarning)(warning);
  }

  async function* stream(isFirst: boolean): AsyncGenerator<AgentRun> {
    const ready: AgentRun[] = [];
    for await (const _ of steps((run) => ready.push(run), isFirst)) yield* ready.splice(0);
  }

  const verdicts = (settings.labels ?? []).filter(([, { success }]) => success !== undefined);
  return {
    labelledIds: new Set(verdicts.map(([runId]) => runId)),
    read: () => stream(true),
    async readInto(onRun, readSources) {
      for await (const _ of steps(onRun, true, readSources));
    },
    async *again() {
      yield* kept ?? stream(false);
    },
  };
}

function emitWarning({ code, message }: Warning): void {
  process.emitWarning(message, { type: "EeaWarning", code });
}
