import { plural } from "@eea/core/internal";
import { AgentSubprocess, GeneralCapabilityEval } from "@eea/harness";
import { chooseFormat, printReport } from "../../terminal/output";
import { progressBar } from "../../terminal/progress";
import { agentOptions } from "../harness/agent-flags";
import { CAPABILITY_FORMATS, type CapabilityFlags } from "./define";

export async function runCapabilities(flags: CapabilityFlags): Promise<void> {
  const format = await chooseFormat(flags, [], CAPABILITY_FORMATS);
  const advance = progressBar("Testing:");
  let done = 0;
  const report = await new GeneralCapabilityEval({ seed: flags.seed }).run(
    new AgentSubprocess(agentOptions(flags)),
    { onUnit: () => advance(null, `${plural(++done, "task")} done`) },
  );
  await printReport(report, flags, { format });
}
