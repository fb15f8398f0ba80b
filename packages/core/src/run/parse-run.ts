import { InputError } from "../errors/errors";
import { checkFormatVersion } from "../errors/format-version";
import { isObject, type JsonObject } from "../json/json";
import { describeValue } from "../text/describe-value";
import { asScores, asUserTurns } from "./exact-shapes";
import {
  readAmount,
  readBoolean,
  readCount,
  readItems,
  readLabel,
  readList,
  readNumber,
  readUsage,
  readWeights,
} from "./fields";
import { hasUsageDetails, type Leftovers, leftOver, metadataWith } from "./leftovers";
import { parseEvent } from "./parse-event";
import { parseExpectedTools } from "./parse-expected-tools";
import type { AgentRun } from "./types";

type Field = Exclude<keyof AgentRun, "events" | "metadata">;

interface FieldSpec<Value> {
  /** The keys that the field is read from. Where a record has several, the first one wins. */
  keys: string[];
  read(value: unknown, key: string): Value;
  /** Whether a value that `read` doesn't take moves to `metadata`: users may have the name in use. */
  keepsOtherShapes?: true;
}

const asGiven = (value: unknown): unknown => value;

const FIELDS: { [Name in Field]: FieldSpec<AgentRun[Name]> } = {
  taskId: { keys: ["task_id", "taskId", "task", "id"], read: readLabel },
  runId: { keys: ["run_id", "runId"], read: readLabel },
  trial: { keys: ["trial"], read: readCount },
  agent: { keys: ["agent", "agent_name", "agentName"], read: readLabel },
  success: { keys: ["success"], read: readBoolean },
  reward: { keys: ["reward"], read: readNumber },
  outcome: { keys: ["outcome"], read: readLabel },
  cost: { keys: ["cost"], read: readNumber },
  latencyMs: { keys: ["latency_ms", "latencyMs"], read: readAmount },
  usage: { keys: ["usage"], read: readUsage },
  before: { keys: ["before", "before_state", "beforeState"], read: readWeights },
  after: { keys: ["after", "after_state", "afterState"], read: readWeights },
  input: { keys: ["input"], read: asGiven },
  output: { keys: ["output"], read: asGiven },
  expectedTools: { keys: ["expected_tools", "expectedTools"], read: parseExpectedTools },
  userTurns: { keys: ["user_turns", "userTurns"], read: asUserTurns, keepsOtherShapes: true },
  metricScores: { keys: ["metric_scores", "metricScores"], read: asScores, keepsOtherShapes: true },
};

export const RUN_FIELD_NAMES: readonly string[] = Object.keys(FIELDS);

const FIELD_BY_KEY = new Map(
  Object.entries(FIELDS).flatMap(([name, { keys, ...spec }]) =>
    keys.map((key, rank) => [key, { name, ...spec, betterKeys: keys.slice(0, rank) }] as const),
  ),
);

/**
 * `AgentRun.from` without its check of the nesting, for a record that `parseJson` has read.
 *
 * This is no zod schema because it runs on every record of every file, where a schema with these
 * aliases and coercions costs more than parsing the JSON does.
 */
export function parseRun(record: unknown): AgentRun {
  if (!isObject(record)) throw notARun(record);
  checkFormatVersion("run", record.format_version ?? record.formatVersion, "this run");

  const given = readList(record.events, "events");
  const eventsKey = given ? "events" : "trajectory";
  const events = given ?? readList(record.trajectory, "trajectory");
  if (events === undefined) throw notARun(record);

  const run: JsonObject = {};
  let leftovers: Leftovers | undefined;
  for (const key in record) {
    const value = record[key];
    if (value == null || key === eventsKey) continue;
    const field = FIELD_BY_KEY.get(key);
    if (field === undefined || hasAny(record, field.betterKeys)) {
      if (!/^(metadata|format(_v|V)ersion)$/.test(key)) leftovers = leftOver(leftovers, key, value);
      continue;
    }
    const read = field.read(value, key);
    if (read !== undefined) run[field.name] = read;
    const hasRest =
      key === "usage" ? hasUsageDetails(value) : read === undefined && field.keepsOtherShapes;
    if (hasRest) leftovers = leftOver(leftovers, key, value);
  }
  run.events = readItems(events, eventsKey, parseEvent);
  const metadata = metadataWith(record.metadata, leftovers);
  if (metadata) run.metadata = metadata;
  return run as unknown as AgentRun;
}

function hasAny(record: JsonObject, keys: readonly string[]): boolean {
  for (const key of keys) if (record[key] != null && record[key] !== "") return true;
  return false;
}

function notARun(record: unknown): InputError {
  return new InputError(
    "invalid_run",
    `expected a run, which is an object with "events" or "trajectory", found ${describeValue(record)}`,
  );
}
