/** `eea run --queue`: a job for each trial. The submitter grades, stores and decides. */

import { randomUUID } from "node:crypto";
import { AgentRun, toJSON } from "@eea/core";
import { InputError, parseWith } from "@eea/core/internal/errors";
import {
  type CodeVersion,
  describeCodeChange,
  isMachineSetting,
  listChangedVariables,
  loadSuite,
  localTrials,
  readCodeVersion,
  readVariables,
  type Secrets,
  type Suite,
  setPlaceholderKeys,
  type TrialRequest,
  type TrialRunner,
  type Trials,
  trialKey,
  type Variables,
} from "@eea/runner/internal";
import { digestJson } from "@eea/runtime";
import * as z from "zod";
import { queueName, type Service } from "./presence";
import { withSubmitter } from "./submitter";

/** The workers set the pace. This only bounds how many trials wait on the server. */
const TRIALS_IN_FLIGHT = 32;

/** A job names a trial and holds no code, so a worker runs only what its own config says. */
const jobSchema = z.object({
  experiment: z.string(),
  code: z.object({
    commit: z.string().nullable(),
    files: z.record(z.string(), z.string()),
    outputs: z.array(z.string()),
  }),
  variables: z.record(z.string(), z.string()),
  request: z.looseObject({
    variant: z.string(),
    taskId: z.string(),
    trial: z.int().min(0),
    timeoutMs: z.number().positive(),
  }),
});

/** A run is graded unmasked, so it comes with those of the worker's own secrets that it shows. */
const replySchema = z.object({ run: z.unknown(), secrets: z.array(z.string()) });

/** Each config has a queue of its own, so that one experiment never mixes two. */
function nameQueue({ fingerprints }: Suite): string {
  return queueName(`trials-${digestJson(fingerprints)}`);
}

/** Runs an experiment's trials on the workers of a queue that were started with the same config. */
export function runOnQueue(url: string): TrialRunner {
  const lacking =
    "with this config and dataset. Start one with `eea worker --queue URL --config FILE`.";
  return ({ plan: { suite, code }, id }, work) =>
    withSubmitter(
      url,
      (offers) => offers.find(({ queue }) => queue === nameQueue(suite)) ?? { lacking },
      (submitter) => {
        const variables = readVariables(suite);
        const retried = new Set<string>();
        const run: Trials["run"] = async (request, signal) => {
          // A resume finds a finished job by its id, and a retry must not.
          const first = digestJson([id, trialKey(request)]);
          const name = `task ${request.taskId}, trial ${request.trial}`;
          const spec = {
            id: retried.has(first) ? randomUUID() : first,
            name,
            data: { experiment: id, code, variables, request },
          };
          const reply = parseWith(replySchema, await submitter.run(spec, signal), "a job's result");
          for (const secret of reply.secrets) suite.secrets.learn(secret);
          const run = AgentRun.from(reply.run);
          if (run.outcome === "outage") retried.add(first);
          return run;
        };
        return work({ run, concurrency: TRIALS_IN_FLIGHT });
      },
    );
}

export async function trialService(config: string, secrets?: Secrets): Promise<Service> {
  const suite = await loadSuite(config, secrets);
  const loaded = await readCodeVersion(suite);
  const startedWith = readVariables(suite);
  const trials = localTrials(suite);
  let latest:
    | { experiment: string; onDisk: Promise<CodeVersion>; variables: Variables }
    | undefined;
  return {
    offer: { queue: nameQueue(suite) },
    description: `run the trials of ${config}`,
    async run(data) {
      const { experiment, code, variables, request } = parseWith(jobSchema, data, "the job");
      // A function runs as it was loaded, and a command as it is on the disk now.
      if (latest?.experiment !== experiment)
        latest = { experiment, onDisk: readCodeVersion(suite), variables: readVariables(suite) };
      const change =
        describeCodeChange(loaded, code) ?? describeCodeChange(await latest.onDisk, code);
      if (change) {
        const message = `A worker has other code than this experiment: ${change}. Start it again from the same code.`;
        throw new InputError("code_changed", message);
      }
      // A worker may have a setting of its own only if the submitter has none.
      const setting = [
        ...listChangedVariables(startedWith, latest.variables),
        ...listChangedVariables(startedWith, variables).filter((name) => name in variables),
      ].find((name) => !isMachineSetting(name));
      if (setting) {
        const message = `A worker has another value of the variable ${setting} than this experiment. Start it again with the same one, or unset the variable here if it is meant to differ.`;
        throw new InputError("code_changed", message);
      }
      if ((request as TrialRequest).replay?.isOffline) setPlaceholderKeys();
      // A worker that is told to stop finishes its jobs first.
      const run = toJSON(await trials.run(request, new AbortController().signal));
      return { run, secrets: suite.secrets.findKnown(run) };
    },
    close: trials.close,
  };
}
