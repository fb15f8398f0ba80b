import type { Source } from "../bytes/sources";
import type { ReadOptions } from "./options";
import type { ReadStats } from "./read-stats";

/** A function that adds to the bytes read and tells `onProgress`. */
export function trackProgress(
  sources: readonly Source[],
  stats: ReadStats,
  { onProgress }: ReadOptions,
): (bytes: number) => void {
  const total = sources.reduce((sum, { size }) => sum + (size ?? Number.NaN), 0);
  const totalBytes = Number.isNaN(total) ? null : total;
  let bytesRead = 0;
  return (bytes) => {
    bytesRead += bytes;
    onProgress?.({ bytesRead, totalBytes, runsByFormat: { ...stats.runsByFormat } });
  };
}
