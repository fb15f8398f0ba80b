import type { RunRecord } from "@eea/core";
import type { Entry, StreamedLists } from "../bytes/json/entry";
import type { Source } from "../bytes/sources";

/**
 * A format turns the entries of a file into run records, in any spelling that `AgentRun.from`
 * reads. The reader checks them, fills in missing ids, and adds the file and line to any
 * `InputError` that a format throws.
 */
export type TraceFormat = RecordFormat | FileFormat | SetFormat;

interface Format {
  /** What `--from` calls it. */
  name: string;
  /** Whether this entry shows that its file is in this format. It must not fit any other format. */
  detect(entry: Entry): boolean;
  /** The lists of this format that may be too long to hold in memory. */
  lists?: StreamedLists;
}

/** One run is one entry. Such a file streams in flat memory, and can be split by byte range. */
export interface RecordFormat extends Format {
  unit: "record";
  read(entry: Entry): RunRecord;
}

/** One run is made from several entries of one file, so the input is split only between files. */
export interface FileFormat extends Format {
  unit: "file";
  open(emit: EmitRun, source: Source): { add(entry: Entry): void; finish(): void };
}

/** @param original The value that the run was made from, in which `--task-key` is looked up first. */
export type EmitRun = (record: RunRecord, original?: unknown) => void;

/** One run is spread over lines and files, so it is assembled only when all input has been read. */
export interface SetFormat<Piece = unknown> extends Format {
  unit: "set";
  /**
   * The pieces in an entry, each with the id of its run. A piece is kept until the end, and may be
   * written to disk or sent between machines, so it is plain JSON and holds only what the run needs. That
   * includes whatever `taskKey` names, which `assemble` puts in the run's `metadata`.
   */
  split(entry: Entry, options: SplitOptions): [runId: string, piece: Piece][];
  /**
   * Folds a later piece of a run into the one that is kept, and drops what the run can't need. All
   * such formats have one kind of piece, so that a run can be read from files in several of them.
   */
  merge(kept: Piece, later: Piece): void;
  /** Gives `undefined` if all the pieces under one id can neither resume others nor be resumed. */
  endsOf(piece: Piece): OpenEnds | undefined;
  /** Folds into a run the pieces that went on with it under another id. */
  resume(kept: Piece, next: Piece, nextId: string): void;
  /** Gives `undefined` if the pieces are no agent's run, like the trace of a health check. */
  assemble(piece: Piece, runId: string): RunRecord | undefined;
}

export interface SplitOptions {
  taskKey?: string;
  /** Nothing will look at the run's results or its system prompt. */
  withoutText?: boolean;
}

/** The calls, by their ids, at which a run may have been paused and resumed. */
export interface OpenEnds {
  /** Microseconds since 1970. */
  start: number;
  /** The calls that it opens by finishing. */
  resumes: string[];
  /** The calls that it ends with. */
  awaits: string[];
  /** Tells apart runs whose ids are alike. */
  input?: number;
}
