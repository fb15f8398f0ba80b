import { explainFiles, type ReadOptions, showRun, triageFiles } from "@eea/traces";
import { FORMATS_WITHOUT_JUNIT, type OutputFlags } from "../../options/output";
import { startReading } from "../../terminal/input";
import { chooseOutputs, printReport } from "../../terminal/output";

export const runExplain = printing(explainFiles, FORMATS_WITHOUT_JUNIT);
export const runShow = printing(showRun, FORMATS_WITHOUT_JUNIT);
// The report holds the reader's warnings, and `printReport` shows them.
export const runTriage = printing((paths, options) =>
  triageFiles(paths, { ...options, onWarning: undefined }),
);

/** The command for a library function that reads files and gives a report. */
function printing<Options extends ReadOptions>(
  makeReport: (paths: string[], options: Options) => Promise<object>,
  formats?: typeof FORMATS_WITHOUT_JUNIT,
): (paths: string[], flags: Options & OutputFlags) => Promise<void> {
  return async (paths, flags) => {
    const outputs = await chooseOutputs(flags, [...paths, flags.labels], formats);
    const reading = startReading(flags);
    const report = await makeReport(paths, reading.options as Options);
    reading.finish();
    await printReport(report, flags, { outputs, paths });
  };
}
