import { isAbsolute } from "node:path";
import { naturalOrder } from "@eea/core/internal/text";
import { glob, isDynamicPattern } from "tinyglobby";

/** The files that a glob matches, in natural order, or `undefined` for a path that is no glob. */
export async function expandGlob(pattern: string): Promise<string[] | undefined> {
  if (!isDynamicPattern(pattern)) return undefined;
  const options = { onlyFiles: true, expandDirectories: false, absolute: isAbsolute(pattern) };
  return (await glob(pattern, options)).sort(naturalOrder);
}
