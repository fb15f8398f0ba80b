import type { Source } from "../input/sources";
import type { Ledger } from "./ledger";
import type { ReadOptions } from "./options";

/** A function that adds to the bytes read and tells `onProgress`. */
export function progressOf(
  sources: readonly Source[],
  ledger: Ledger,
  { onProgress }: ReadOptions,
): (bytes: number) => void {
  const total = sources.reduce((sum, { size }) => sum + (size ?? Number.NaN), 0);
  const totalBytes = Number.isNaN(total) ? null : total;
  let bytesRead = 0;
  return (bytes) => {
    bytesRead += bytes;
    onProgress?.({ bytesRead, totalBytes, runsByFormat: { ...ledger.runsByFormat } });
  };
}
