/**
 * Claude Code copies a conversation into a new file when it resumes or forks a session, and for some
 * sub-agents. Often nothing marks the copy, so only the other files show what is one.
 */

import { normalize } from "node:path";
import { groupBy } from "@eea/core/internal/collections";
import { canonicalJson, type JsonObject, valueAt } from "@eea/core/internal/json";
import { hexDigest } from "@eea/runtime";
import { readUndamaged } from "../bytes/json/read-json-values";
import { readHead } from "../bytes/open-content";
import type { Source } from "../bytes/sources";
import { isOwnResponse } from "../formats/readers/claude-code";
import { markCodexForks, type RolloutHeader, readRolloutHeader } from "./codex-forks";
import { isNeverATrace } from "./side-files";

/** How much of a file is searched for its first response, in turn. */
const HEAD_BYTES = [2 ** 11, 2 ** 15, 2 ** 18, 2 ** 22];
const SESSION_LINE = /"(parentUuid|leafUuid|sessionId|isSidechain|file-history-snapshot)"/;
const MIDWAY = /"isCompactSummary"|"fork-context-ref"/;
const SUBAGENT_FILE = /[/\\]subagents[/\\]agent-[\da-f]+(\.jsonl(?:\.gz)?)$/;
const RESPONSE = /"type": ?"assistant"/;
/** A provider's ids are unique. Those that a mock or a proxy counts up, such as `msg_1`, are not. */
const UNIQUE_ID = /[a-z\d]{20}/i;

interface History {
  source: Source;
  /** The time of its first line that has one. In a copy, that may be the time of copying. */
  start?: string;
  /** One for each line of a response, in order. */
  keys: string[];
  times: string[];
  last: JsonObject;
}

/**
 * Reads the start of each file, and gives the Claude Code sessions among them. The `suspects` may
 * share responses, and the `distinct` open as no other file does. Forks of Codex and
 * the parents of sub-agents are marked here.
 */
export async function surveySessions(
  sources: readonly Source[],
): Promise<{ suspects: Source[]; distinct: Set<Source> }> {
  const files = sources.filter(({ path, size }) => size && /\.jsonl(\.gz)?$/i.test(path));
  const openings = new Map<Source, string>();
  const rollouts = new Map<Source, RolloutHeader>();
  let opensMidway = false;
  for (const source of files.length > 1 ? files : []) {
    // Reading the file will say what is wrong with it.
    const opening = await readOpening(source.path).catch(() => undefined);
    if (opening === undefined || isNeverATrace(source.path)) continue;
    if (!("key" in opening)) {
      rollouts.set(source, opening);
      continue;
    }
    opensMidway ||= opening.opensMidway;
    openings.set(source, opening.key);
  }
  await markCodexForks(rollouts);
  countSubagentFiles(files);
  const groups = [...groupBy(openings.keys(), (source) => openings.get(source)).values()];
  return {
    // A copy that starts at a summary or at a sub-agent's fork repeats the middle of its original.
    suspects: groups.filter(({ length }) => opensMidway || length > 1).flat(),
    distinct: new Set(groups.filter(({ length }) => length === 1).flat()),
  };
}

/**
 * Sets `copiedResponses` on each session that opens with responses that another one has.
 *
 * @returns Each such file, with the one in which its first response counts.
 */
export async function markCopiedHistory(
  sessions: readonly Source[],
): Promise<[copy: string, original: string][]> {
  const histories: History[] = [];
  for (const source of sessions) histories.push(await readHistory(source));
  const owners = new Map<string, Source>();
  const copies: [string, string][] = [];
  for (const { source, keys } of histories.sort(originalFirst)) {
    const original = owners.get(keys[0] as string);
    if (original) {
      const firstOwn = keys.findIndex((key) => !owners.has(key));
      source.copiedResponses = firstOwn === -1 ? keys.length : firstOwn;
      copies.push([source.path, original.path]);
    }
    for (const key of keys) if (!owners.has(key)) owners.set(key, source);
  }
  return copies;
}

/** Claude Code keeps the sub-agents of `SESSION.jsonl` in `SESSION/subagents/`. */
function countSubagentFiles(files: readonly Source[]): void {
  const subagents = files.filter(({ path }) => SUBAGENT_FILE.test(path));
  const byPath = new Map(subagents.length > 0 ? files.map((it) => [normalize(it.path), it]) : []);
  for (const { path } of subagents) {
    const parent = byPath.get(normalize(path.replace(SUBAGENT_FILE, "$1")));
    if (parent) parent.subagentFiles = (parent.subagentFiles ?? 0) + 1;
  }
}

async function readOpening(
  path: string,
): Promise<{ key: string; opensMidway: boolean } | RolloutHeader | undefined> {
  for (const length of HEAD_BYTES) {
    const head = (await readHead(path, length)).toString("latin1");
    const rollout = readRolloutHeader(head);
    if (rollout) return rollout;
    const at = head.search(RESPONSE);
    const isWhole = head.length < length;
    const end = at === -1 ? -1 : head.indexOf("\n", at);
    if (at !== -1 && (end !== -1 || isWhole)) {
      const start = head.lastIndexOf("\n", at) + 1;
      const line = JSON.parse(head.slice(start, end === -1 ? undefined : end));
      if (!("parentUuid" in line)) return undefined;
      return { key: responseId(line), opensMidway: MIDWAY.test(head.slice(0, start)) };
    }
    if (isWhole || !SESSION_LINE.test(head)) break;
  }
  return undefined;
}

async function readHistory(source: Source): Promise<History> {
  const history: History = { source, keys: [], times: [], last: {} };
  for await (const line of readUndamaged(source.path)) {
    if (typeof line.timestamp === "string") history.start ??= line.timestamp;
    if (!isOwnResponse(line)) continue;
    history.keys.push(responseKey(line));
    history.times.push(String(line.timestamp));
    history.last = { sessionId: line.sessionId, isSidechain: line.isSidechain };
  }
  return history;
}

/** A copy may have new line ids and a new session id, but it keeps the response as it was. */
function responseId({ message, timestamp }: JsonObject): string {
  const id = String(valueAt(message, "id"));
  return UNIQUE_ID.test(id) ? id : `${id} ${timestamp}`;
}

function responseKey(line: JsonObject): string {
  const id = responseId(line);
  if (UNIQUE_ID.test(id)) return id;
  return hexDigest("sha1", canonicalJson([id, valueAt(line.message, "content")]));
}

/** The original is the session that began first, or else went on first or not at all. */
function originalFirst(a: History, b: History): number {
  const bySide = Number(a.last.isSidechain === true) - Number(b.last.isSidechain === true);
  if (bySide !== 0) return bySide;
  if (a.start && b.start && a.start !== b.start) return a.start < b.start ? -1 : 1;
  const at = a.times.findIndex((time, index) => time !== b.times[index]);
  const [timeOfA, timeOfB] = [a.times[at], b.times[at]];
  if (timeOfA !== undefined && timeOfB !== undefined) return timeOfA < timeOfB ? -1 : 1;
  // Under the same id, the shorter is a backup of a session that went on.
  const growth = a.times.length - b.times.length;
  return a.last.sessionId === b.last.sessionId ? -growth : growth;
}
