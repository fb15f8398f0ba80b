import type { Container } from "./container";
import { isOtlpProtobuf, otlpRequests } from "./otlp-protobuf";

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
  {
    name: "protobuf file",
    detect: isOtlpProtobuf,
    load: async () =>
      async function* ({ chunks }) {
        let index = 0;
        for await (const value of otlpRequests(chunks))
          yield { value, document: 0, index: index++ };
      },
  },
];

/** The container that a file's first bytes show it to be, if it is not text. */
export function detectContainer(head: Buffer): Container | undefined {
  return CONTAINERS.find((container) => container.detect(head));
}
