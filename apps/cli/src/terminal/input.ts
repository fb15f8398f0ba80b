import { groupDigits, naturalOrder, plural } from "@eea/core/internal/text";
import type { ReadOptions } from "@eea/traces";
import type { OutputFlags } from "../options/output";
import { tell, warn } from "./messages";
import { progressBar } from "./progress";

interface Reading<Flags> {
  /** For the library: the flags, a progress bar, and warnings to standard error. */
  options: Omit<Flags, keyof OutputFlags> & ReadOptions;
  /** Call it after the last run. If there were several formats, it says how many runs each gave. */
  finish(): void;
}

/** A flag has the name of the library's option, so all but those of the output are passed on as they are. */
export function startReading<Flags extends ReadOptions & OutputFlags>(
  flags: Flags,
): Reading<Flags> {
  const { format: _format, output: _output, indent: _indent, ...options } = flags;
  const advance = progressBar("Reading");
  let formats: [name: string, runs: number][] = [];
  return {
    options: {
      ...options,
      onWarning: warn,
      onProgress({ bytesRead, totalBytes, runsByFormat }) {
        formats = Object.entries(runsByFormat);
        advance(
          totalBytes && bytesRead / totalBytes,
          `${groupDigits(Math.round(bytesRead / 1e6))} MB`,
        );
      },
    },
    finish() {
      if (formats.length < 2) return;
      const total = formats.reduce((sum, [, runs]) => sum + runs, 0);
      // Threads meet the formats in any order, so the names break ties.
      const counts = formats
        .sort((a, b) => b[1] - a[1] || naturalOrder(a[0], b[0]))
        .map(([name, runs]) => `${groupDigits(runs)} ${name}`);
      tell(
        "note",
        `Read ${plural(total, "run")} in ${formats.length} formats: ${counts.join(", ")}.`,
      );
    },
  };
}
