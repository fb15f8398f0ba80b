import type { RunRecord } from "@eea/core";
import type { JsonObject } from "@eea/core/internal/json";
import type { Gap } from "@eea/core/internal/summary";
import { requireObject } from "../../bytes/json/fields";
import { SUBAGENT_ELSEWHERE } from "../messages/message";
import type { FileFormat } from "../trace-format";

/** A coding agent's session, while its log is read. */
export interface Session {
  /** The line in which `--task-key` is looked up. */
  readonly header: unknown;
  /** Whether this line starts another session, since files may have been joined. */
  endsBefore(line: JsonObject): boolean;
  add(line: JsonObject): void;
  /** Gives `undefined` if nothing happened in the session. */
  toRun(): RunRecord | undefined;
}

/** What the sessions of one file share. */
export interface SessionFile {
  /** How many more lines of responses are copies of another file's. */
  copiesLeft: number;
  /** The lines so far that have a real UUID. Other ids may recur in the next session. */
  uuids: Set<unknown>;
}

/** Reads a format in which a session is a series of lines, and one run. */
export function sessionsAsRuns(begin: (file: SessionFile) => Session): FileFormat["open"] {
  return (emit, { subagentFiles = 0, copiedResponses = 0 }) => {
    const file: SessionFile = { copiesLeft: copiedResponses, uuids: new Set() };
    let session = begin(file);
    const finish = (): void => {
      const closing = session;
      session = begin(file);
      const run = closing.toRun();
      if (run && subagentFiles > 0) markSubagentRuns(run, subagentFiles);
      if (run) emit(run, closing.header);
    };
    return {
      add({ value }) {
        const line = requireObject(value);
        if (session.endsBefore(line)) finish();
        session.add(line);
      },
      finish,
    };
  };
}

export function readSessionId(line: JsonObject): unknown {
  return line.sessionId ?? line.session_id;
}

/** If every sub-agent's file is read too, no call is missing from the input as a whole. */
function markSubagentRuns(run: RunRecord, files: number): void {
  for (const gap of (run as { trace_gaps?: Gap[] }).trace_gaps ?? []) {
    if (gap.name === SUBAGENT_ELSEWHERE.name && (gap.count ?? 1) <= files)
      gap.kind = "subagent_run";
  }
}
