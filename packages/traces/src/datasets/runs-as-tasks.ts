import type { AgentRun } from "@eea/core";
import { InputError } from "@eea/core/internal/errors";
import { changesSomething } from "@eea/core/internal/grading";
import type { JsonObject } from "@eea/core/internal/json";
import { toolCalls } from "@eea/core/internal/record";
import { mapKey, plural } from "@eea/core/internal/text";

/**
 * Turns runs into the rows of a dataset: what the user said, and the calls that changed something.
 * The column `only_changes` tells `tool-correctness` to leave out the other calls too.
 *
 * @param onSkipped Is told of the runs that record no input, which no agent could be asked.
 */
export async function* runsAsTasks(
  runs: AsyncIterable<AgentRun>,
  onSkipped: (message: string) => void,
): AsyncGenerator<JsonObject> {
  const ids = new Set<string>();
  let skipped = 0;
  for await (const run of runs) {
    const turns = run.userTurns?.map(({ text }) => text).filter((text) => text.trim()) ?? [];
    const input = turns[0] ?? run.input;
    if (input === undefined) {
      skipped++;
      continue;
    }
    const name = run.taskId ?? run.runId ?? "task";
    let id = name;
    for (let copy = 2; ids.has(mapKey(id)); copy++)
      id = `${name}-${Math.max(copy, run.taskId ? 0 : ids.size + 1)}`;
    ids.add(mapKey(id));
    yield {
      id,
      ...(turns.length > 1 ? { user_turns: turns } : { input }),
      expected_tools: toolCalls(run)
        .filter(changesSomething)
        .map(({ name, args }) => ({ name, args })),
      only_changes: true,
    };
  }
  if (ids.size === 0)
    throw new InputError(
      "no_cases",
      "No run records what the user said, so none can become a task.",
    );
  if (skipped > 0)
    onSkipped(`Left out ${plural(skipped, "run")} with no record of what the user said.`);
}
