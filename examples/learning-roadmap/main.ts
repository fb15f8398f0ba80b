import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs, parseEnv } from "node:util";
import { type AgentRun, runBenchmark } from "@eea/core";
import {
  fromUserFolder,
  positiveInteger,
  runCommand,
  UsageError,
} from "../experiment/command-line";
import { publishResults } from "../experiment/results";
import { gradePlan } from "./grade-plan";
import { findKey, PROVIDERS, type Provider } from "./providers";
import { TASKS } from "./tasks";

const HELP = "Options: --provider langchain|google-adk|both (both), --trials N (3), --out FOLDER";
const MAX_MODEL_CALLS = 12;
const TIMEOUT_MS = 180_000;

await runCommand(async () => {
  const { values } = parseArgs({
    options: {
      provider: { type: "string", default: "both" },
      trials: { type: "string", default: "3" },
      out: { type: "string", default: join(import.meta.dirname, "results") },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) return console.log(HELP);
  const trials = positiveInteger(values.trials, "--trials");
  const providers = chooseProviders(values.provider);

  const runs = new Map<string, AgentRun[]>();
  for (const provider of providers) runs.set(provider.name, await runProvider(provider, trials));
  await publishResults(fromUserFolder(values.out), runs, [
    ["checks passed", (_, own) => `${Math.round(100 * meanReward(own))}%`],
    ["errors", (_, own) => String(listErrors(own).length)],
    ["tokens", ({ usage }) => (usage ? String(usage.inputTokens + usage.outputTokens) : "-")],
  ]);

  for (const [name, own] of runs) {
    const errors = listErrors(own);
    if (errors.length === 0) continue;
    console.error(
      `${name}: ${errors.length} of ${own.length} runs ended in an error: ${errors[0]}`,
    );
    if (errors.length === own.length) process.exitCode = 3;
  }
});

/** Checks every key first, so that one provider isn't paid for before the other turns out to lack its key. */
function chooseProviders(choice: string): Provider[] {
  const chosen = PROVIDERS.filter(({ name }) => choice === "both" || choice === name);
  if (chosen.length === 0) {
    throw new UsageError(`--provider: expected langchain, google-adk or both, found "${choice}"`);
  }
  const envFile = fromUserFolder(".env");
  if (existsSync(envFile)) loadEnv(envFile);
  const missing = chosen
    .filter((provider) => findKey(provider) === undefined)
    .map(({ name, keyVariables }) => `${name} needs ${keyVariables.join(" or ")}.`);
  if (missing.length === 0) return chosen;
  throw new UsageError(`${missing.join("\n")}\nSet it in the environment, or in ${envFile}`);
}

/** Not `process.loadEnvFile`, which misses the first key of a file that has a byte order mark. */
function loadEnv(path: string): void {
  const variables = parseEnv(new TextDecoder().decode(readFileSync(path)));
  for (const [name, value] of Object.entries(variables)) process.env[name] ||= value;
}

async function runProvider(provider: Provider, trials: number): Promise<AgentRun[]> {
  const { writePlan } = await provider.load();
  const model = process.env[provider.modelVariable] || provider.defaultModel;
  const settings = { model, apiKey: findKey(provider) ?? "", maxModelCalls: MAX_MODEL_CALLS };
  console.error(`${provider.name}: ${TASKS.length * trials} runs on ${model}`);
  const runs = await runBenchmark(
    TASKS,
    async (task, { signal }) => {
      const run = await writePlan({ ...settings, prompt: task.prompt, signal });
      if (run.metadata?.error) return { ...run, success: false, outcome: "error" };
      const { failedChecks, ...grade } = gradePlan(run.output, task);
      return { ...run, ...grade, metadata: { ...run.metadata, failed_checks: failedChecks } };
    },
    { trials, concurrency: 2, timeoutMs: TIMEOUT_MS },
  );
  return runs.map((run) => ({ ...run, agent: provider.name }));
}

function meanReward(runs: readonly AgentRun[]): number {
  return runs.reduce((sum, { reward = 0 }) => sum + reward, 0) / runs.length;
}

function listErrors(runs: readonly AgentRun[]): unknown[] {
  return runs.flatMap(({ metadata }) => metadata?.error ?? []);
}
