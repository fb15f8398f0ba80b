import { groupDigits, plural } from "@eea/core/internal/text";
import type { ReadOptions } from "@eea/traces";
import type { InputFlags } from "../options/input";
import { tell, warn } from "./messages";
import { progressBar } from "./progress";

interface Reading {
  /** For `readRuns` or `evaluateFiles`: the flags, a progress bar, and warnings to standard error. */
  options: ReadOptions;
  /** Call it after the last run. If there were several formats, it says how many runs each gave. */
  finish(): void;
}

export function startReading(flags: InputFlags): Reading {
  const { from, taskKey, sessionKey, labels, where, errorPattern, skipInvalid } = flags;
  const advance = progressBar("Reading");
  let formats: [name: string, runs: number][] = [];
  return {
    options: {
      from,
      taskKey,
      sessionKey,
      labels,
      where,
      errorPattern,
      skipInvalid,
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
      const counts = formats
        .sort((a, b) => b[1] - a[1])
        .map(([name, runs]) => `${groupDigits(runs)} ${name}`);
      tell(
        "note",
        `Read ${plural(total, "run")} in ${formats.length} formats: ${counts.join(", ")}.`,
      );
    },
  };
}
