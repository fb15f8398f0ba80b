import type { Entry, Problem } from "../json/entry";
import type { Content } from "../open-content";
import { isOtlpProtobuf, readOtlpRequests } from "./otlp-protobuf";

/** A binary way to store the values that JSON files hold. */
export interface Container {
  /** For messages: "a damaged …". */
  name: string;
  detect(head: Buffer): boolean;
  /** Imports the reader, so that its libraries load only when such a file is met. It throws for a damaged file. */
  load(): Promise<(content: Content) => AsyncIterable<Entry | Problem>>;
}

const CONTAINERS: readonly Container[] = [
  {
    name: "ZIP archive",
    detect: (head) => head.toString("latin1", 0, 4) === "PK\x03\x04",
    load: async () => (await import("./inspect-archive")).readInspectArchive,
  },
  {
    name: "Parquet file",
    detect: (head) => head.toString("latin1", 0, 4) === "PAR1",
    load: async () => (await import("./parquet")).readParquet,
  },
  { name: "protobuf file", detect: isOtlpProtobuf, load: async () => readOtlpRequests },
];

/** The container that a file's first bytes show it to be, if it is not text. */
export function detectContainer(head: Buffer): Container | undefined {
  return CONTAINERS.find((container) => container.detect(head));
}
