import { dirname, isAbsolute, join, resolve } from "node:path";
import { type AgentRun, isInputError, type Model } from "@eea/core";
import { InputError } from "@eea/core/internal/errors";
import { Grader } from "@eea/core/internal/grading";
import { resolveModel } from "@eea/models";
import { digestJson, findScripts, isFile, withImports } from "@eea/runtime";
import type { MetricSpec } from "@eea/traces";
import {
  agentView,
  defaultMetrics,
  failureMarker,
  loadMetrics,
  readDataset,
  readTasks,
  type Task,
} from "@eea/traces/internal";
import { findAgentProblem } from "../agents/check-command";
import type { NamedPath } from "../experiment/check-paths";
import { type BaseUrl, findBaseUrls } from "../replay/base-urls";
import { wrapFetch } from "../replay/wrap-fetch";
import { Secrets } from "../secrets/secrets";
import type { EvalAgent, EvalConfig, SimulatedUser } from "./eval-config";
import { parseConfig } from "./parse-config";
import { findConfig, importModule, readConfig } from "./read-config";

export interface SuiteTask extends Task {
  taskId: string;
  /** Changes with the task's input and with what is expected, and not with its other columns. */
  fingerprint: string;
}

/** A config with its dataset read and its metrics made. */
export interface Suite {
  config: EvalConfig;
  /** Absent for a config that was given as an object. */
  configFile: string | undefined;
  /** The config's folder in full, since an agent may change the working directory, and as it was given. */
  folder: string;
  givenFolder: string;
  /** The files that the config names, such as the dataset and the rules. */
  inputs: NamedPath[];
  /** The project's own source files that the config and its agents load. */
  modules: string[];
  secrets: Secrets;
  tasks: SuiteTask[];
  /** By name, the baseline first. A single agent has the name "". */
  agents: Map<string, EvalAgent>;
  /** Absent when no task has instructions for a simulated user. */
  user: Model | SimulatedUser | undefined;
  /** Marks the calls whose results match the config's `errorPattern` as failed. */
  markFailures: ((run: AgentRun) => void) | undefined;
  /** With `replay`: the config's own hosts, and the variables that lead a process to its providers. */
  replay: { hosts: string[]; isInstant: boolean; baseUrls: Map<string, BaseUrl> } | undefined;
  /** Absent when the runs' own `success` decides. */
  grader: Grader | undefined;
  /** Of the parts that decide what a run is. Two suites with the same give runs that can be mixed. */
  fingerprints: Record<"dataset" | "agent" | "grading" | "config", string>;
}

/** @param source A config, its file, or the folder that has it. By default the working directory. */
export async function loadSuite(
  source?: EvalConfig | string,
  secrets = new Secrets(),
  isOffline = false,
): Promise<Suite> {
  const path = typeof source === "object" ? undefined : findConfig(source);
  const wrapping = wrapFetch(isOffline);
  const { config: given, text } = path
    ? await wrapping.load(() => readConfig(path))
    : { config: source, text: "" };
  const subject = path ?? "config";
  const config = parseConfig(given, subject);
  if (!config.replay) wrapping.undo();
  const folder = path ? dirname(path) : ".";
  secrets.add(config.redact ?? []);
  const within = <Value>(field: string, work: Promise<Value>): Promise<Value> =>
    work.catch((cause) => {
      if (!isInputError(cause)) throw cause;
      throw new InputError(cause.code, `${subject}: ${field}: ${cause.message}`);
    });

  const agents = new Map(Object.entries(config.variants ?? { "": config.agent as EvalAgent }));
  for (const [name, agent] of agents) {
    if ("url" in agent) secrets.mask([agent, listQuerySecrets(agent.url)]);
    const problem = findAgentProblem(agent, resolve(folder));
    const field = name ? `variants.${name}` : "agent";
    if (problem) throw new InputError("invalid_config", `${subject}: ${field}.${problem}`);
  }
  const dataset =
    typeof config.dataset === "string" && !isAbsolute(config.dataset)
      ? join(folder, config.dataset)
      : config.dataset;
  const metrics: readonly MetricSpec[] =
    config.metrics ?? (await within("dataset", readDataset(dataset).then(defaultMetrics)));
  const model = await within("model", resolveJudge(config));
  const grader = await within("metrics", loadGrader({ ...config, metrics }, model, folder));
  const tasks = (await within("dataset", readTasks(dataset, grader))).map(withFingerprint);
  if (grader?.needs("stateChange") && !config.environment?.state) {
    const message = `${subject}: the metric state needs environment: { setup, state }, to read each trial's state.`;
    throw new InputError("invalid_config", message);
  }
  const inputs = listInputs(config, path, dataset, folder);
  const scripts = [...agents.values()].flatMap((agent) =>
    findScripts(describeProgram(agent), folder),
  );
  const modules = withImports(
    [...inputs.map(([file]) => file).filter(isSource), ...scripts],
    folder,
  );

  const replay = await within(
    "replay",
    resolveReplay(config, [...agents.values()], folder, scripts),
  );
  wrapping.hosts.push(...(replay?.hosts ?? []));

  return {
    config,
    configFile: path,
    folder: resolve(folder),
    givenFolder: folder,
    inputs,
    modules,
    replay,
    secrets,
    tasks,
    agents,
    user: await within("user", resolveUser(config, model, tasks)),
    markFailures: config.errorPattern ? failureMarker([config.errorPattern].flat()) : undefined,
    grader,
    fingerprints: {
      dataset: digestJson(
        tasks.map((task) => [task.taskId, fingerprintWhole(task), task.mustPass]),
      ),
      agent: digestJson([...agents].map(([name, agent]) => [name, describeAgent(agent)])),
      grading: grader?.fingerprint() ?? "none",
      config: digestJson(text.replaceAll("\r\n", "\n")),
    },
  };
}

/** Azure Functions take their key as `code`, and signed URLs as `sig`. */
function listQuerySecrets(url: string): { secret: string }[] {
  return [...new URL(url).searchParams].flatMap(([name, secret]) =>
    /^code$|key|token|sig|secret|auth/i.test(name) ? { secret } : [],
  );
}

async function resolveJudge({ model }: EvalConfig): Promise<Model | undefined> {
  return typeof model === "string" ? resolveModel(model) : model;
}

async function resolveReplay(
  { replay }: EvalConfig,
  agents: readonly EvalAgent[],
  folder: string,
  scripts: string[],
): Promise<Suite["replay"]> {
  if (!replay) return undefined;
  if (agents.every((agent) => "url" in agent))
    throw new InputError(
      "invalid_config",
      "EEA can't stand between a server and its provider, so an agent behind a URL is never replayed.",
    );
  const hosts = (replay === true ? [] : (replay.hosts ?? [])).map((host) => host.toLowerCase());
  const hasProcess = agents.some((agent) => describeProgram(agent) !== "");
  const baseUrls = hasProcess
    ? findBaseUrls(hosts, resolve(folder), withImports(scripts, folder))
    : new Map();
  return { hosts, isInstant: replay !== true && replay.instant === true, baseUrls };
}

async function resolveUser(
  { user, maxTurns }: EvalConfig,
  model: Model | undefined,
  tasks: readonly SuiteTask[],
): Promise<Suite["user"]> {
  const long = tasks.find(
    ({ userTurns = [], userInstructions }) =>
      userTurns.length + Number(userInstructions !== undefined) >
      (maxTurns ?? Number.POSITIVE_INFINITY),
  );
  if (long)
    throw new InputError(
      "invalid_config",
      `the task ${long.taskId} has more turns than maxTurns allows.`,
    );
  const task = tasks.find(({ userInstructions }) => userInstructions !== undefined);
  if (task === undefined) return undefined;
  const chosen = typeof user === "string" ? resolveModel(user) : (user ?? model);
  if (chosen) return chosen;
  const message = `the task ${task.taskId} has user_instructions, so it needs a model to play the user. Add user: "openai:NAME".`;
  throw new InputError("invalid_config", message);
}

async function loadGrader(
  { metrics: specs, rules }: EvalConfig,
  model: Model | undefined,
  baseDir: string,
): Promise<Grader | undefined> {
  const metrics = await loadMetrics({ metrics: specs, rules }, { baseDir, importModule });
  const unjudged = metrics.find((metric) => metric.needsModel && !(metric.model ?? model));
  if (unjudged) {
    const fix = 'Add model: "openai:NAME", or an anthropic: or gemini: one.';
    throw new InputError("invalid_config", `${unjudged.name} needs a judge. ${fix}`);
  }
  return metrics.length > 0 ? new Grader({ metrics, model, minPassRate: 0 }) : undefined;
}

/** The config's file, its dataset, and each file that a metric or its options name. */
function listInputs(
  { rules, metrics = [] }: EvalConfig,
  path: string | undefined,
  dataset: unknown,
  folder: string,
): NamedPath[] {
  const ofMetrics = [
    rules,
    ...metrics.flatMap((spec) => (typeof spec === "string" ? spec : Object.values(spec))),
  ]
    .filter((name) => typeof name === "string")
    .map((name) => [resolve(folder, name), "a file of the metrics or rules"]);
  return [[path, "the config"], [dataset, "the dataset"], ...ofMetrics].flatMap(([file, name]) =>
    typeof file === "string" && isFile(file) ? [[resolve(file), String(name)] as const] : [],
  );
}

function isSource(path: string): boolean {
  return /\.[cm]?[jt]s$/.test(path);
}

/** A task without an input is asked through its other columns. */
function withFingerprint(task: Task & { taskId: string }): SuiteTask {
  const { input, metadata } = agentView(task);
  const loosening = ["only_changes", "ignore_args"].filter(
    (column) => task.metadata?.[column] != null,
  );
  const columns = loosening.length > 0 ? [...(task.unchecked ?? []), ...loosening] : task.unchecked;
  const unchecked = columns?.map((column) => task.metadata?.[column]);
  const asked = {
    ...task,
    input,
    metadata: (input ?? task.userInstructions) === undefined ? metadata : unchecked,
  };
  return { ...task, fingerprint: fingerprintWhole(asked) };
}

const FINGERPRINTED = [
  "input",
  "expectedOutput",
  "expectedTools",
  "metadata",
  "userTurns",
  "userInstructions",
  "expectedState",
] as const;

function fingerprintWhole(task: Omit<Task, "metadata"> & { metadata?: unknown }): string {
  return digestJson(Object.fromEntries(FINGERPRINTED.map((key) => [key, task[key]])));
}

/** The command line that starts an agent, as far as it names files. */
export function describeProgram(agent: EvalAgent): string {
  if ("python" in agent) return `python -m ${agent.python.replace(/:\w+$/, "")}`;
  return "command" in agent ? agent.command : "";
}

/** Whether a stored run is of the task as it is now. Release 0.2.0 put every column in the fingerprint. */
export function isSameTask(task: SuiteTask | undefined, stored: string | undefined): boolean {
  return task !== undefined && (stored === task.fingerprint || stored === fingerprintWhole(task));
}

function describeAgent(agent: EvalAgent): string {
  if (typeof agent === "function") return String(agent).replace(/\s+/g, " ");
  return "command" in agent ? agent.command : "python" in agent ? agent.python : agent.url;
}
