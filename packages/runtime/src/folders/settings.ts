import { mapValues } from "@eea/core/internal/collections";
import { canonicalJson, type JsonObject } from "@eea/core/internal/json";

/** Something that must stay the same for a run to be resumed. */
export interface Setting {
  /** Any JSON value. `undefined` and `null` both mean that it is not set. */
  value: unknown;
  /** What messages call it, as in "the number of trials". The default is its key. */
  label?: string;
  /** A digest means nothing to a reader, so a message says only that it has changed. */
  isDigest?: boolean;
  /** An earlier release didn't store it, so a folder that lacks it resumes with any value. */
  isOptional?: boolean;
  /** Accepts a stored value that is not the same, such as a list that has grown since. */
  accepts?(stored: unknown): boolean;
  /** Names the part of a large value that has changed. If it names none, the value is accepted. */
  describeChange?(stored: unknown): string | undefined;
}

/** The keys are stored, so they must never change. */
export type Settings = Readonly<Record<string, Setting>>;

export function storedSettings(settings: Settings): JsonObject {
  return mapValues(settings, ({ value }) => value ?? null);
}

/** A phrase for each setting that is not as it was stored. */
export function describeChanges(stored: JsonObject, settings: Settings): string[] {
  const show = (value: unknown): string => (value == null ? "not set" : canonicalJson(value));
  return Object.entries(settings).flatMap(([key, setting]) => {
    const { value, label = key, isDigest, isOptional } = setting;
    const [was, is] = [show(stored[key]), show(value)];
    if (was === is || (isOptional && !(key in stored)) || setting.accepts?.(stored[key])) return [];
    if (setting.describeChange) return setting.describeChange(stored[key]) ?? [];
    return isDigest ? `${label} has changed` : `${label} was ${was} and is now ${is}`;
  });
}
