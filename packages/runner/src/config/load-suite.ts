import { dirname, isAbsolute, join, resolve } from "node:path";
import { isInputError, type Model } from "@eea/core";
import { InputError } from "@eea/core/internal/errors";
import { Grader } from "@eea/core/internal/grading";
import { canonicalJson } from "@eea/core/internal/json";
import { sha256Hex } from "@eea/core/internal/text";
import { resolveModel } from "@eea/models";
import {
  defaultMetrics,
  loadMetrics,
  readDataset,
  readTasks,
  type Task,
} from "@eea/traces/internal";
import { problemWithCommand } from "../agents/check-command";
import type { EvalAgent, EvalConfig } from "./eval-config";
import { parseConfig } from "./parse-config";
import { findConfig, importModule, readConfig } from "./read-config";

export interface SuiteTask extends Task {
  taskId: string;
  /** Changes with anything that the agent or a metric is given. */
  fingerprint: string;
}

/** A config with its dataset read and its metrics made. */
export interface Suite {
  config: EvalConfig;
  /** The config's folder. */
  folder: string;
  /** The config's and the dataset's files, where they have any. */
  files: string[];
  tasks: SuiteTask[];
  /** By name, the baseline first. A single agent has the name "". */
  agents: Map<string, EvalAgent>;
  /** Absent when the runs' own `success` decides. */
  grader: Grader | undefined;
  /** Of the parts that decide what a run is. Two suites with the same give runs that can be mixed. */
  fingerprints: Record<"dataset" | "agent" | "grading" | "config", string>;
}

/** @param source A config, its file, or the folder that has it. By default the working directory. */
export async function loadSuite(source?: EvalConfig | string): Promise<Suite> {
  const path = typeof source === "object" ? undefined : findConfig(source);
  const { config: given, text } = path ? await readConfig(path) : { config: source, text: "" };
  const subject = path ?? "config";
  const config = parseConfig(given, subject);
  const folder = path ? dirname(path) : ".";
  const within = <Value>(field: string, work: Promise<Value>): Promise<Value> =>
    work.catch((cause) => {
      if (!isInputError(cause)) throw cause;
      throw new InputError(cause.code, `${subject}: ${field}: ${cause.message}`);
    });

  const agents = new Map(Object.entries(config.variants ?? { "": config.agent as EvalAgent }));
  for (const [name, agent] of agents) {
    const problem = "command" in agent && problemWithCommand(agent.command, resolve(folder));
    const field = name ? `variants.${name}` : "agent";
    if (problem) throw new InputError("invalid_config", `${subject}: ${field}.command: ${problem}`);
  }
  const dataset =
    typeof config.dataset === "string" && !isAbsolute(config.dataset)
      ? join(folder, config.dataset)
      : config.dataset;
  const metrics =
    config.metrics ??
    (await within<string[]>("dataset", readDataset(dataset).then(defaultMetrics)));
  if (metrics.length === 0 && !config.metrics && !config.rules) {
    throw new InputError(
      "invalid_config",
      `${subject}: metrics is missing, and no task has expected_output or expected_tools. Name metrics or rules, or give metrics: [] if the agent's runs have their own success.`,
    );
  }
  const model = await within("model", judgeOf(config));
  const grader = await within("metrics", graderOf({ ...config, metrics }, model, folder));
  const tasks = (await within("dataset", readTasks(dataset, grader))).map(withFingerprint);

  return {
    config,
    folder,
    files: [path, dataset].filter((file) => typeof file === "string"),
    tasks,
    agents,
    grader,
    fingerprints: {
      dataset: fingerprintOf(tasks.map((task) => [task.taskId, task.fingerprint, task.mustPass])),
      agent: fingerprintOf([...agents].map(([name, agent]) => [name, sourceOf(agent)])),
      grading: grader?.fingerprint() ?? "none",
      config: fingerprintOf(text.replaceAll("\r\n", "\n")),
    },
  };
}

async function judgeOf({ model }: EvalConfig): Promise<Model | undefined> {
  return typeof model === "string" ? resolveModel(model) : model;
}

async function graderOf(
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

function withFingerprint(task: Task & { taskId: string }): SuiteTask {
  const { input, expectedOutput, expectedTools, metadata } = task;
  return {
    ...task,
    fingerprint: fingerprintOf({ input, expectedOutput, expectedTools, metadata }),
  };
}

function sourceOf(agent: EvalAgent): string {
  return "command" in agent ? agent.command : String(agent).replace(/\s+/g, " ");
}

export function fingerprintOf(value: unknown): string {
  return sha256Hex(canonicalJson(value)).slice(0, 16);
}
