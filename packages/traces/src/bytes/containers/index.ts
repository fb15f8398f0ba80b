import { isInputError } from "@eea/core";
import { toMessage } from "@eea/core/internal/errors";
import type { Entry, Problem } from "../json/entry";
import type { Content } from "../open-content";
import { isOtlpProtobuf, readOtlpRequests } from "./otlp-protobuf";

export type Items = AsyncIterable<Entry | Problem>;

/**
 * The values of a binary file, or `undefined` if its first bytes show none that is known. A reader
 * and its libraries load only when such a file is read.
 */
export function openContainer(content: Content): Items | undefined {
  async function* read(name: string, load: () => Promise<(content: Content) => Items>): Items {
    const readItems = await load();
    try {
      yield* readItems(content);
    } catch (error) {
      const [code, cause] = isInputError(error)
        ? [error.code, error.message]
        : ["unreadable_file", `this ${name} is damaged or cut off: ${toMessage(error)}`];
      yield { code, cause, isFatal: true };
    }
  }
  const magic = content.head.toString("latin1", 0, 4);
  if (magic === "PK\x03\x04")
    return read("ZIP archive", async () => (await import("./inspect-archive")).readInspectArchive);
  if (magic === "PAR1")
    return read("Parquet file", async () => (await import("./parquet")).readParquet);
  if (isOtlpProtobuf(content.head)) return read("protobuf file", async () => readOtlpRequests);
  return undefined;
}
