import { wrongValue } from "@eea/core/internal/errors";
import { findCopies } from "../bytes/find-copies";
import { displayName } from "../bytes/located-error";
import { findSources, type Source } from "../bytes/sources";
import { formatNamed } from "../formats/detect";
import { markCopiedHistory, surveySessions } from "./copied-history";
import { failureMarker } from "./error-patterns";
import { PATH_ID, type RunName } from "./labels/fingerprints";
import type { Label } from "./labels/label";
import type { ReadOptions } from "./options";
import type { ReadStats } from "./read-stats";
import { NO_SESSIONS } from "./sessions";
import { RunFilter } from "./where/run-filter";

/** The options that decide which runs come out, as plain data for a thread or a cluster worker. */
export interface Settings
  extends Pick<ReadOptions, "from" | "taskKey" | "sessionKey" | "skipInvalid"> {
  labels?: [key: string, label: Label][];
  where?: string[];
  errorPatterns?: string[];
  /** Gives every run the id by which labels find it, even a native run that has none. */
  withIds?: boolean;
  /** Notes each run's fingerprint in `fingerprints`. The list has those that are labelled already. */
  withFingerprints?: readonly RunName[];
  /** Spans need not keep their results and system prompts until their runs are made. */
  withoutText?: boolean;
}

/** Whether a setting looks at a run's results or its system prompt. */
export function needsText(
  { labels, errorPatterns, taskKey, where = [] }: Settings,
  by?: string,
): boolean {
  const keys = [by, taskKey, ...where].join(" ");
  return (
    needsFingerprints({ labels }) ||
    errorPatterns !== undefined ||
    /events|system_?prompt|metadata(?!\.)/i.test(keys)
  );
}

export function needsFingerprints({ withFingerprints, labels = [] }: Settings): boolean {
  return withFingerprints !== undefined || labels.some(([, label]) => label.runId !== undefined);
}

/** The files to read, and how. */
export interface Input {
  sources: Source[];
  settings: Settings;
  /** What is left out before any reading. */
  skipped: Pick<ReadStats, "unreadable" | "copies" | "copiedHistory">;
}

/**
 * Whether the runs that come out have the fingerprints that they had as they were read. Most settings
 * can change or drop runs, and an id made from a path without an extension passes for the run's own.
 */
export function keepsFingerprints({ sources, settings }: Input): boolean {
  const { from: _from, skipInvalid: _skipInvalid, ...others } = settings;
  return (
    Object.values(others).every((value) => value === undefined) &&
    sources.every(({ path }) => PATH_ID.test(`${displayName(path)}#0`))
  );
}

/** Checks what can be checked before the first run is read. */
export async function prepare(
  paths: string | readonly string[],
  { from, taskKey, sessionKey, skipInvalid, labels, where, errorPattern }: ReadOptions,
): Promise<Input> {
  const list = typeof paths === "string" ? [paths] : paths;
  if (!Array.isArray(list) || list.length === 0 || list.some((path) => typeof path !== "string")) {
    throw wrongValue("expected a list of paths", paths);
  }
  const settings: Settings = {
    from,
    taskKey,
    sessionKey: sessionKey === NO_SESSIONS ? undefined : sessionKey,
    skipInvalid,
    where: nonEmptyList(where),
    errorPatterns: nonEmptyList(errorPattern),
  };
  // Each of these throws for a wrong value.
  if (from !== undefined) formatNamed(from);
  new RunFilter(settings.where ?? []);
  failureMarker(settings.errorPatterns ?? []);
  if (labels !== undefined) {
    const { readLabels } = await import("./labels/read-labels");
    settings.labels = [...(await readLabels(labels))];
  }

  const unreadable: string[] = [];
  const found = await findSources(list, {
    except: labels,
    onUnreadable: (it) => unreadable.push(it),
  });
  const { suspects, distinct } = await surveySessions(found);
  const originals = await findCopies(found, distinct);
  const copies = [...originals].map(([copy, { path }]): [string, string] => [copy.path, path]);
  const sources = found.filter((source) => !originals.has(source));
  const copiedHistory = await markCopiedHistory(suspects.filter((it) => !originals.has(it)));
  return { sources, settings, skipped: { unreadable, copies, copiedHistory } };
}

function nonEmptyList(values: string | readonly string[] = []): string[] | undefined {
  return values.length === 0 ? undefined : [values].flat();
}
