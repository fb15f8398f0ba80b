import { spawnSync } from "node:child_process";
import { closeSync, existsSync, openSync, readSync, realpathSync, statSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { basename, dirname, join, relative, resolve } from "node:path";
import { invalidOption, OperationError } from "@eea/core/internal/errors";
import { findProgram } from "./find-program";

/** What a process in bubblewrap may reach, besides its own program. All paths are absolute. */
export interface Sandbox {
  /** Further programs that it runs. It may read their installations. */
  programs?: readonly string[];
  /** The files and folders that its arguments name. It may read the folders that they are in. */
  files?: readonly string[];
  /** Further folders that it may read. */
  mount?: readonly string[];
  /** What it must not see, even inside those. */
  hidden?: readonly string[];
  /** The only folders in which its writes outlast it. */
  writable: readonly string[];
  allowNetwork?: boolean;
}

/** Programs and libraries, and what they need of /etc to link, find hosts and trust certificates. */
const SYSTEM = [
  ..."usr bin sbin lib lib32 lib64 nix/store".split(" "),
  ..."alternatives ld.so.cache localtime passwd group".split(" ").map((name) => `etc/${name}`),
  ..."hosts resolv.conf nsswitch.conf ssl/certs pki/tls/certs"
    .split(" ")
    .map((name) => `etc/${name}`),
].map((path) => `/${path}`);

const CONFINEMENT =
  "--unshare-all --die-with-parent --cap-drop ALL --proc /proc --dev /dev --tmpfs /tmp".split(" ");

/** The bubblewrap that was found to work. Trying it takes a process. */
let tried: string | undefined;

/** The command that runs another one in bubblewrap. That one's program must be an absolute path. */
export function inSandbox(command: readonly string[], sandbox: Sandbox): string[] {
  const { files = [], mount = [], hidden = [], writable, allowNetwork } = sandbox;
  const programs = [...command.slice(0, 1), ...(sandbox.programs ?? [])];
  const missing = mount.find((path) => !existsSync(path));
  if (missing) throw invalidOption(`Can't mount ${missing}: it doesn't exist.`);
  const own = [...programs.flatMap(findInstallation), ...files.flatMap(folderToMount)];
  const wanted = [...new Set([...SYSTEM.filter(existsSync), ...own, ...mount])].sort();
  const readable = wanted.filter((path) => !wanted.some((o) => o !== path && holds(o, path)));

  const secrets = hidden.filter(existsSync).map((path) => realpathSync(path));
  for (const secret of secrets) {
    const covered = [...programs, ...files].find((path) => path !== secret && holds(secret, path));
    if (covered === undefined) continue;
    const message = `The sandbox hides ${secret}, which holds the agent's ${basename(covered)}. Choose another output folder.`;
    throw invalidOption(message);
  }
  return [
    workingBubblewrap(),
    ...CONFINEMENT,
    ...(allowNetwork ? ["--share-net"] : []),
    ...readable.flatMap(readOnly),
    ...readable.flatMap((folder) => secrets.flatMap((secret) => mask(secret, folder))),
    ...writable.flatMap((folder) => ["--bind", folder, folder]),
    "--",
    ...command,
  ];
}

function workingBubblewrap(): string {
  const refuse = (problem: string): OperationError =>
    new OperationError("sandbox_unavailable", `The sandbox can't run here: ${problem}`);
  if (process.platform !== "linux") throw refuse("it needs Linux.");
  const program = findProgram("bwrap", process.cwd());
  if (program === undefined) throw refuse("bwrap is not on PATH. Install the package bubblewrap.");
  if (program === tried) return program;
  const args = [
    ...CONFINEMENT,
    ...SYSTEM.filter(existsSync).flatMap(readOnly),
    "/bin/sh",
    "-c",
    "",
  ];
  const { status, stderr } = spawnSync(program, args, { encoding: "utf8" });
  if (status !== 0) {
    throw refuse(
      `${stderr?.trim()}\nbubblewrap needs user namespaces, which containers and Ubuntu 24.04 restrict.`,
    );
  }
  tried = program;
  return program;
}

function readOnly(path: string): string[] {
  return ["--ro-bind", path, path];
}

/** Masks a secret in every mount that exposes it, also under a symlink's other path. */
function mask(secret: string, mount: string): string[] {
  const source = realpathSync(mount);
  if (!holds(source, secret)) return holds(secret, source) ? cover(mount) : [];
  return cover(join(mount, relative(source, secret)));
}

function cover(path: string): string[] {
  return statSync(path).isDirectory() ? ["--tmpfs", path] : ["--ro-bind", "/dev/null", path];
}

/** A program's installation, such as a virtual environment, and that of its `#!` interpreter. */
function findInstallation(program: string): string[] {
  const interpreter = findInterpreter(program);
  const programs = interpreter ? [program, interpreter] : [program];
  return programs.flatMap(withTarget).map((path) => {
    const folder = dirname(path);
    const prefix = ["bin", "shims"].includes(basename(folder)) ? dirname(folder) : folder;
    return [prefix, folder].find((candidate) => !isShared(candidate)) ?? path;
  });
}

function findInterpreter(program: string): string | undefined {
  const head = Buffer.alloc(256);
  const file = openSync(program, "r");
  readSync(file, head);
  closeSync(file);
  const name = /^#!\s*(?:\S*\/env\s+(?:-S\s*)?)?(\S+)/.exec(head.toString())?.[1];
  return name && findProgram(name, "/");
}

/** The folder that a word of the command stands for. A file in a shared folder is mounted alone. */
function folderToMount(word: string): string[] {
  return withTarget(word).flatMap((path) => {
    if (statSync(path).isDirectory()) return isShared(path) ? [] : path;
    return isShared(dirname(path)) ? path : dirname(path);
  });
}

function withTarget(path: string): string[] {
  return [path, realpathSync(path)];
}

/** Whether a folder holds much that isn't the agent's: the home folder, /tmp or their parents. */
function isShared(folder: string): boolean {
  return [homedir(), tmpdir(), "/tmp", "/dev", "/proc"].some((path) =>
    holds(folder, resolve(path)),
  );
}

function holds(folder: string, path: string): boolean {
  return relative(folder, path).split("/")[0] !== "..";
}
