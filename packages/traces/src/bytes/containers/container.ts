import type { Entry, Problem } from "../json/entry";
import type { Chunks } from "../open-content";

/** The bytes of a binary file. A reader takes them in one of the two ways. */
export interface BinaryFile {
  chunks: Chunks;
  /** For random access: the file's path, or the whole content of a pipe or a gzipped file. */
  seekable(): Promise<string | Buffer>;
}

/** Gives the values in a file, which any trace format may then read. Throws if it is damaged. */
export type ContainerReader = (file: BinaryFile) => AsyncIterable<Entry | Problem>;

/** A binary way to store the values that JSON files hold. */
export interface Container {
  /** For messages: "a damaged …". */
  name: string;
  detect(head: Buffer): boolean;
  /** Imports the reader, so that its libraries load only when such a file is met. */
  load(): Promise<ContainerReader>;
}
