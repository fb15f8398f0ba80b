import { delimiter, resolve } from "node:path";
import which from "which";

/** The absolute path of an executable file, found as a shell in the folder `cwd` would find it. */
export function findProgram(name: string, cwd: string): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter).map((folder) => resolve(cwd, folder));
  const file = name.includes("/") ? resolve(cwd, name) : name;
  return which.sync(file, { path: folders.join(delimiter), nothrow: true }) ?? undefined;
}
