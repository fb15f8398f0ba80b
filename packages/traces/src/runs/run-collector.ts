import { type AgentRun, isInputError, type RunRecord } from "@eea/core";
import { describeValue, invalidOption } from "@eea/core/internal/errors";
import { valueAt } from "@eea/core/internal/json";
import { parseRun, readLabel } from "@eea/core/internal/record";
import { TASK_ID_FROM_INPUT } from "@eea/core/internal/summary";
import { normalizeName } from "@eea/core/internal/text";
import type { Place } from "../bytes/json/entry";
import { displayName, type LocatedProblem, locatedError } from "../bytes/located-error";
import type { Part } from "../bytes/sources";
import { formatNamed } from "../formats/detect";
import { native } from "../formats/readers/native";
import { assembleTrace } from "../formats/spans/assemble-trace";
import type { TraceFormat } from "../formats/trace-format";
import { failureMarker } from "./error-patterns";
import { Fingerprinter, fingerprints } from "./labels/fingerprints";
import { applyLabel, type Label } from "./labels/label";
import { type PieceGroup, PieceStore } from "./pieces/piece-store";
import { ReadStats } from "./read-stats";
import { RunIdentities } from "./repeated-runs";
import { joinSession } from "./sessions";
import { needsFingerprints, type Settings } from "./settings";
import { taskIdFromInput } from "./task-id";
import { RunFilter } from "./where/run-filter";

/** Where a record came from. `ordinal` counts the runs of its file, from 0. */
export interface Origin {
  format: TraceFormat;
  part: Part;
  ordinal: number;
  original?: unknown;
  /** Known for a run that is one entry. */
  place?: Place;
}

/** Takes what the formats read, and gives out checked runs with their ids and labels. */
export class RunCollector {
  readonly stats: ReadStats = new ReadStats();
  readonly identities: RunIdentities = new RunIdentities();
  readonly settings: Settings;
  readonly pieces: PieceStore;
  readonly #filter: RunFilter | undefined;
  readonly #markFailures: ((run: AgentRun) => void) | undefined;
  readonly #onRun: (run: AgentRun) => void;
  readonly #labels: ReadonlyMap<string, Label> | undefined;
  readonly #fingerprinter: Fingerprinter | undefined;
  /** The traces that wait for the end of the input, since any later one may be of their session. */
  readonly #sessions = new Map<string, { traces: AgentRun[]; origin: Origin }>();

  constructor(
    settings: Settings,
    onRun: (run: AgentRun) => void,
    pieces: PieceStore = new PieceStore(),
  ) {
    this.settings = settings;
    this.pieces = pieces;
    this.#onRun = onRun;
    this.#filter = settings.where && new RunFilter(settings.where);
    this.#markFailures = settings.errorPatterns && failureMarker(settings.errorPatterns);
    this.#labels = settings.labels && new Map(settings.labels);
    const rows = (settings.labels ?? []).flatMap(([fingerprint, { runId }]) =>
      runId === undefined ? [] : { runId, fingerprint },
    );
    this.#fingerprinter = needsFingerprints(settings)
      ? new Fingerprinter([...(settings.withFingerprints ?? []), ...rows])
      : undefined;
  }

  addRecord(record: RunRecord, origin: Origin): void {
    const run = parseRun(record);
    this.#fingerprinter?.add(run, defaultRunId(origin));
    const { taskKey, sessionKey } = this.settings;
    if (taskKey !== undefined) {
      setTaskId(run, readKey(run, taskKey, origin.original));
      if (run.taskId !== undefined) this.stats.taskKeyHits++;
    }
    const id = sessionKey && readKey(run, sessionKey, origin.original);
    const session = id && this.#sessions.get(id);
    if (session) session.traces.push(run);
    else if (id)
      this.#sessions.set(id, { traces: [run], origin: { ...origin, original: undefined } });
    else this.#addRun(run, origin);
  }

  #addRun(run: AgentRun, origin: Origin): void {
    const isImported = origin.format !== native;
    // A default id recurs in a converted copy. Lines that threads may split don't know theirs.
    const isSplittable = origin.place !== undefined && origin.place.index === undefined;
    const hasIdentity = run.runId !== undefined || (isImported && !isSplittable);
    if (isImported || this.settings.withIds) run.runId ??= defaultRunId(origin);
    const { taskKey } = this.settings;
    if (this.#labels) this.#applyLabel(run, this.#labels, run.runId ?? defaultRunId(origin));
    if (isImported && taskKey === undefined && run.taskId === undefined) deriveTaskId(run);
    this.#markFailures?.(run);
    if (this.#filter && !this.#select(run, this.#filter)) return;
    if (hasIdentity)
      this.identities.add(run, origin.part, origin.place ?? { index: origin.ordinal || undefined });

    const { runsByFormat } = this.stats;
    runsByFormat[origin.format.name] = (runsByFormat[origin.format.name] ?? 0) + 1;
    this.#onRun(run);
  }

  /**
   * Turns the pieces into runs, pausing now and then. Call it when all input has been read.
   *
   * @param inAnyOrder Saves writing spilled pieces a second time.
   */
  *assemble(inAnyOrder = false): Generator<void> {
    for (const group of this.pieces.drain(inAnyOrder ? (it) => this.tryGroup(it) : undefined)) {
      try {
        if (group) this.#addGroup(group);
      } catch (error) {
        if (!group || !isInputError(error)) throw error;
        const cause = `trace ${group.runId}: ${error.message}`;
        this.refuse({ path: group.path, code: error.code, cause });
      }
      yield;
    }
    const { sessionKey } = this.settings;
    if (sessionKey !== undefined && this.#sessions.size === 0) {
      const message = `No run has a value at the session key ${describeValue(sessionKey)}.`;
      throw invalidOption(message);
    }
    for (const [id, { traces, origin }] of this.#sessions) {
      const run = joinSession(id, traces);
      this.#fingerprinter?.add(run);
      this.#addRun(run, origin);
      yield;
    }
  }

  /** Makes a run out of turn. A bad group waits for its turn, so that the first one is reported. */
  tryGroup(group: PieceGroup): boolean {
    try {
      this.#addGroup(group);
      return true;
    } catch (error) {
      if (isInputError(error)) return false;
      throw error;
    }
  }

  /** Counts a bad record as skipped, or stops the read. */
  refuse(problem: LocatedProblem): void {
    if (!this.settings.skipInvalid || problem.isFatal) throw locatedError(problem);
    if (problem.isStrayComma) return;
    this.stats.skipped++;
    this.stats.firstSkipped ??= problem;
  }

  /** `refuse` for an error that a format threw. Any other error is a fault of the program. */
  refuseError(error: unknown, path: string, { line, index, list }: Place = {}): void {
    if (!isInputError(error)) throw error;
    // Skipping is for damaged records, not for whole ones that a later release could read.
    const isFatal = error.code === "unsupported_version" || error.code === "ambiguous_format";
    this.refuse({ path, line, index, list, isFatal, code: error.code, cause: error.message });
  }

  #addGroup(group: PieceGroup): void {
    const { runId, path, piece } = group;
    const format = formatNamed(group.format);
    const record = assembleTrace(piece);
    if (record === undefined) this.stats.notRuns++;
    else this.addRecord({ runId, ...record }, { format, part: { path }, ordinal: 0 });
  }

  #select(run: AgentRun, filter: RunFilter): boolean {
    const { keysSeen } = this.stats;
    for (const key of filter.keys) {
      if (!keysSeen.includes(key) && filter.hasValue(run, key)) keysSeen.push(key);
    }
    if (filter.matches(run)) return true;
    this.stats.unselected++;
    return false;
  }

  #applyLabel(run: AgentRun, labels: ReadonlyMap<string, Label>, runId: string): void {
    const fingerprint = fingerprints.get(run);
    const key = fingerprint !== undefined && labels.has(fingerprint) ? fingerprint : runId;
    const label = labels.get(key);
    if (label === undefined) return;
    if (label.success !== undefined) applyLabel(run, label.success, label.isPicked);
    if (label.cost !== undefined) run.cost = label.cost;
    if (label.taskId !== undefined) setTaskId(run, label.taskId);
    this.stats.labelledRunIds.push(key);
  }
}

function readKey(run: AgentRun, path: string, original: unknown): string | undefined {
  return readLabel(
    valueAt(original, path) ?? valueAt(run.metadata, path) ?? valueAt(run, path),
    path,
  );
}

function defaultRunId({ part, ordinal }: Origin): string {
  return normalizeName(`${displayName(part.path)}#${ordinal}`);
}

/** Replaces the task id, and with it the note that an earlier import made it from the input. */
function setTaskId(run: AgentRun, taskId: string | undefined): void {
  run.taskId = taskId;
  if (run.metadata?.task_id_source === TASK_ID_FROM_INPUT) delete run.metadata.task_id_source;
}

function deriveTaskId(run: AgentRun): void {
  const taskId = taskIdFromInput(run.input);
  if (taskId === undefined) return;
  run.taskId = taskId;
  run.metadata ??= {};
  run.metadata.task_id_source = TASK_ID_FROM_INPUT;
}
