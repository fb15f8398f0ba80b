import { concatenate } from "./open-content";
import { readChunks } from "./read-chunks";

/** The whole text of a small file, such as labels or a dataset. It may be stored as any trace is. */
export async function readText(path: string): Promise<string> {
  const bytes = await concatenate(readChunks(path));
  // The detector takes longer to load than a small report takes to make.
  const { decodeText } = await import("./decode-text");
  return decodeText(bytes);
}
