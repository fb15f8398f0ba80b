import { OperationError } from "@eea/core/internal/errors";
import type { BlameOptions } from "@eea/runner";
import { hostBlame } from "@eea/runner/internal";
import type { OutputFlags } from "../../options/output";
import { exitOnceWritten } from "../../terminal/exit";
import { chooseOutputs, printReport } from "../../terminal/output";
import { hostUserCode } from "../run/host-user-code";
import { reportToSupervisor } from "../run/supervised";

export async function runBlame(
  config: string | undefined,
  flags: OutputFlags & BlameOptions,
): Promise<void> {
  const { format: _format, output: _output, indent: _indent, ...options } = flags;
  if (reportToSupervisor()?.wasBlocked)
    throw new OperationError(
      "rerun_failed",
      "A rerun blocked its process until its timeout, so the search can't go on.",
    );
  const outputs = await chooseOutputs(flags, [], ["text", "json", "markdown", "html"]);
  exitOnceWritten(async () => {
    const blame = await hostUserCode(({ secrets, signal, stop }) =>
      hostBlame(config, { ...options, signal: AbortSignal.any([signal, stop]) }, { secrets }),
    );
    await printReport(blame, flags, { outputs, paths: config === undefined ? [] : [config] });
  });
}
