import { join } from "node:path";
import { FORMAT_VERSIONS } from "@eea/core/internal/errors";
import { isObject, type JsonObject } from "@eea/core/internal/json";
import { JsonLinesFile } from "../files/json-lines-file";

export const JOURNAL = "journal.jsonl";

/** One kind of run. Its journal's first line is a header: `{ format_version, kind, id, settings }`. */
export interface JournalFormat {
  /** The header's `kind`. */
  kind: string;
  /** Its entry in `FORMAT_VERSIONS`. */
  versionKey: keyof typeof FORMAT_VERSIONS;
  /** Whether a header is of this kind of run, where its `kind` alone doesn't say. */
  recognizes?(header: JsonObject): boolean;
  /** Returns the settings of an earlier version's header as this release would have stored them. */
  upgradeSettings?(settings: JsonObject, version: number, header: JsonObject): JsonObject;
}

export function hasFormat(header: JsonObject, format: JournalFormat): boolean {
  return format.recognizes?.(header) ?? header.kind === format.kind;
}

/** A header's settings, as this release would have stored them. */
export function readSettings(header: JsonObject, format: JournalFormat): JsonObject {
  const [stored, version] = [
    isObject(header.settings) ? header.settings : {},
    Number(header.format_version ?? 1),
  ];
  const isOld = version < FORMAT_VERSIONS[format.versionKey];
  return (isOld && format.upgradeSettings?.(stored, version, header)) || stored;
}

/** Returns `undefined` if the folder has no journal, or one that ends before its first line does. */
export async function readHeader(folder: string): Promise<JsonObject | undefined> {
  for await (const header of new JsonLinesFile(join(folder, JOURNAL)).read()) return header;
  return undefined;
}
