/** Which code a run was made with, so that the runs of two versions are never taken for one's. */
import { execFile } from "node:child_process";
import { relative, resolve, sep } from "node:path";
import { promisify } from "node:util";
import { digestFile } from "@eea/runtime";

/** Its paths start from the config's folder, so that it is the same in every checkout. */
export interface CodeVersion {
  /** `null` outside git, and before the first commit. */
  commit: string | null;
  /** The digest of each tracked file that differs from the commit, and of each module that is loaded. */
  files: Record<string, string>;
  /** The files and folders that EEA writes, which may change. */
  outputs: string[];
}

/** What EEA writes wherever it is run, apart from the files that options name. */
const ALWAYS_OUTPUT = /(^|\/)(\.eea\/|eea-results\/|\.gitattributes$|eea\.baseline\.jsonl$)/;

export async function readCodeVersion(
  { folder, modules }: { folder: string; modules: readonly string[] },
  outputs: readonly string[] = [],
): Promise<CodeVersion> {
  const git = (...args: string[]): Promise<string | undefined> =>
    promisify(execFile)("git", args, { cwd: folder, timeout: 60_000, maxBuffer: 2 ** 28 }).then(
      ({ stdout }) => stdout,
      () => undefined,
    );
  const [up = "", commit = null] =
    (await git("rev-parse", "--show-cdup", "HEAD"))?.split("\n") ?? [];
  const listed =
    commit && (await git("diff", "--name-only", "--no-relative", "--no-renames", "-z", "HEAD"));
  const changed = (listed ?? "")
    .split("\0")
    .filter(Boolean)
    .map((name) => resolve(folder, up, name));
  const fromFolder = (path: string): string => relative(folder, path).replaceAll(sep, "/");
  const files = [...changed, ...modules].filter((path) => !ALWAYS_OUTPUT.test(fromFolder(path)));
  return {
    commit,
    files: Object.fromEntries(files.map((path) => [fromFolder(path), digestFile(path)])),
    outputs: outputs.map(fromFolder),
  };
}

/** How the code differs between two versions, as a clause, or `undefined` if it doesn't. */
export function describeCodeChange(before: CodeVersion, now: CodeVersion): string | undefined {
  if (before.commit !== now.commit) {
    const [was, is] = [before, now].map(({ commit }) => commit?.slice(0, 12) ?? "none");
    return `the commit was ${was} and is now ${is}`;
  }
  const outputs = [...before.outputs, ...now.outputs].filter(Boolean);
  const isOutput = (path: string): boolean =>
    outputs.some((output) => path === output || path.startsWith(`${output}/`));
  const changed = Object.keys({ ...before.files, ...now.files }).find(
    (path) => before.files[path] !== now.files[path] && !isOutput(path),
  );
  return changed && `${changed} has changed`;
}
