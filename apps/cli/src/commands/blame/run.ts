import type { BlameOptions } from "@eea/runner";
import { hostBlame } from "@eea/runner/internal";
import type { OutputFlags } from "../../options/output";
import { exitOnceWritten } from "../../terminal/exit";
import { chooseOutputs, printReport } from "../../terminal/output";
import { hostUserCode } from "../run/host-user-code";

export async function runBlame(
  config: string | undefined,
  flags: OutputFlags & BlameOptions,
): Promise<void> {
  const { format: _format, output: _output, indent: _indent, ...options } = flags;
  const outputs = await chooseOutputs(flags, [], ["text", "json", "markdown", "html"]);
  exitOnceWritten(async () => {
    const blame = await hostUserCode(({ secrets, signal, stop }) =>
      hostBlame(config, { ...options, signal: AbortSignal.any([signal, stop]) }, { secrets }),
    );
    await printReport(blame, flags, { outputs, paths: config === undefined ? [] : [config] });
  });
}
