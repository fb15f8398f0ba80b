import type { RunRecord } from "@eea/core";
import type { JsonObject } from "@eea/core/internal/json";
import { requireObject } from "../../bytes/json/fields";
import type { EmitRun, FileFormat } from "../trace-format";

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

/** Reads a format in which a session is a series of lines, and one run. */
export function sessionsAsRuns(begin: () => Session): FileFormat["open"] {
  return (emit: EmitRun) => {
    let session = begin();
    const finish = (): void => {
      const closing = session;
      session = begin();
      const run = closing.toRun();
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
