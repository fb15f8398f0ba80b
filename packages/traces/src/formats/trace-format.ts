import type { RunRecord } from "@eea/core";
import type { JsonObject } from "@eea/core/internal/json";
import type { Entry, StreamedLists } from "../bytes/json/entry";
import type { Source } from "../bytes/sources";
import type { SpanOptions } from "./spans/read-observation";
import type { TracePart } from "./spans/trace-part";

/**
 * A format turns the entries of a file into run records, in any spelling that `AgentRun.from`
 * reads. The reader checks them, fills in missing ids, and adds the file and line to any
 * `InputError` that a format throws.
 */
export type TraceFormat = RecordFormat | FileFormat | SpanFormat;

interface Format {
  /** What `--from` calls it. */
  name: string;
  /** Whether an entry shows that its file is in this format alone. `value` is `{}` if it is no object. */
  detect(value: JsonObject, entry: Entry): boolean;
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
  open(emit: EmitRun, source: Source): EntryReader;
}

/** Takes the entries of one file, in order. */
export interface EntryReader {
  add(entry: Entry): void;
  finish?(): void;
}

/** @param original The value that the run was made from, in which `--task-key` is looked up first. */
export type EmitRun = (record: RunRecord, original?: unknown) => void;

/** One run is a trace, spread over lines and files, so it is assembled when all input has been read. */
export interface SpanFormat extends Format {
  unit: "trace";
  /**
   * The parts of traces in an entry, each with the id of its trace. A part is kept until the end, and
   * may be written to disk or sent between machines, so it is plain JSON and holds only what the run needs.
   */
  split(value: JsonObject, options: SpanOptions): [traceId: string, part: TracePart][];
}
