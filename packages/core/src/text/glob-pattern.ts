import { normalizeName } from "./normalize-name";
import { remembered } from "./remembered";

/** Names are no paths, so unlike in a file glob, `*` also crosses slashes and dots. */
export const globPattern: (glob: string) => RegExp = remembered((glob) => {
  const source = normalizeName(glob)
    .replace(/[\\^$.+()[\]{}|]/g, "\\$&")
    .replace(/\*+/g, ".*")
    .replaceAll("?", ".");
  return new RegExp(`^${source}$`, "su");
});
