import type { AgentRun, Transcript } from "@eea/core";
import {
  describeValue,
  FORMAT_VERSIONS,
  InputError,
  listWarnings,
} from "@eea/core/internal/errors";
import { normalizeName, plural } from "@eea/core/internal/text";
import { RunTriage } from "@eea/core/internal/triage";
import * as z from "zod";
import { openRuns } from "../../runs/open-runs";
import { checkOptions, type ReadOptions } from "../../runs/options";

export interface ShowRunOptions extends ReadOptions {
  /** The run's id. Its start or its end will do, if no other run shares it. */
  run: string;
}

/** The first run that matched in some way, and the ids of all that did. */
interface Matches {
  first?: { run: AgentRun; place: number };
  count: number;
  ids: string[];
}

const IDS_NAMED = 3;

/**
 * One run of the files, with its findings, as `eea show` prints it. All the input is read, since a
 * run is an outlier only among others.
 *
 * @throws An error with the code `unknown_run` or `ambiguous_run`.
 */
export async function showRun(
  paths: string | readonly string[],
  options: ShowRunOptions,
): Promise<Transcript> {
  checkOptions(options, { run: z.string().min(1) }, "showRun options");
  const wanted = normalizeName(options.run);
  const [exact, partial, others]: [Matches, Matches, Matches] = [none(), none(), none()];
  const triage = new RunTriage();
  let place = 0;
  const input = await openRuns(paths, options, { withIds: true });
  for await (const run of input.read()) {
    const id = run.runId as string;
    const isPartial = id.startsWith(wanted) || id.endsWith(wanted);
    const matches = id === wanted ? exact : isPartial ? partial : others;
    matches.first ??= { run, place };
    if (matches.count++ < IDS_NAMED) matches.ids.push(id);
    triage.add(run);
    place++;
  }

  const { first, count } = exact.count > 0 ? exact : partial;
  if (first === undefined) {
    const message = `No run has the id ${describeValue(wanted)}. The input has ${listed(others)}.`;
    throw new InputError("unknown_run", message);
  }
  if (exact.count === 0 && count > 1) {
    const message = `${describeValue(wanted)} is part of the ids of ${plural(count, "run")}: ${listed(partial)}. Give the whole id.`;
    throw new InputError("ambiguous_run", message);
  }
  const shared = `${plural(count, "run")} have this id, and this is the first. Select by task, trial or agent to see another.`;
  return {
    kind: "conversation",
    formatVersion: FORMAT_VERSIONS.report,
    run: first.run,
    findings: triage.finish().findingsAt(first.place),
    warnings: listWarnings({ shared_run_id: count > 1 && shared }),
  };
}

function none(): Matches {
  return { count: 0, ids: [] };
}

function listed({ ids, count }: Matches): string {
  return ids.map((id) => JSON.stringify(id)).join(", ") + (count > ids.length ? " and more" : "");
}
