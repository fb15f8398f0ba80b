import { readFileSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { hexDigest } from "../digests";

const JS_IMPORT = /\b(?:from|import|require)\s*\(?\s*["'`](\.{1,2}\/[^"'`\n]+)["'`]/g;
const PYTHON_IMPORT = /^[ \t]*(?:from[ \t]+(\.*)([\w.]*)[ \t]+)?import[ \t]+\(?([\w., \t]+)/gm;
/** Any other file that code names may be one that it writes. */
const PROMPT_FILE =
  /["'`]([\w./-]*(?:prompt|instruction|system|policy)[\w./-]*\.\w+|[\w./-]+\.(?:j2|jinja2?|prompt))["'`]/gi;
const JS_ENDINGS = ["", ".ts", ".js", ".mts", ".mjs", ".cjs", ".json", "/index.ts", "/index.js"];
const SCRIPT = /[^\s"'=;&|<>()]+\.(?:py|[cm]?[jt]s|rb|sh|php|jar|go)\b/g;

/** The scripts that a shell command names, as in `python agent.py` and `python -m shop.agent`. */
export function findScripts(command: string, folder: string): string[] {
  const module = /\s-m\s+([\w.]+)/.exec(command)?.[1];
  const names = [
    ...(command.match(SCRIPT) ?? []),
    ...(/^\s*(\.\/\S+)/.exec(command)?.slice(1) ?? []),
  ];
  const paths = names.map((name) => resolve(folder, name));
  return [...paths, ...(module ? pythonFiles(folder, module) : [])].filter(isFile);
}

/**
 * Some files with the project's own modules and prompts that they load, however deeply. The imports are read
 * from the source, so one whose path is computed is missed.
 */
export function withImports(entries: readonly string[], folder: string): string[] {
  const files = new Set(entries.filter(isFile).map((path) => resolve(path)));
  for (const file of files)
    for (const loaded of [...findImports(file, folder), ...findPrompts(file, folder)])
      files.add(loaded);
  return [...files];
}

function findImports(file: string, root: string): string[] {
  const here = dirname(file);
  if (/\.[cm]?[jt]sx?$/.test(file)) {
    return [...readFileSync(file, "utf8").matchAll(JS_IMPORT)].flatMap(([, name = ""]) => {
      const paths = [name, name.replace(/js$/, "ts")].map((it) => resolve(here, it));
      return paths.flatMap((path) => JS_ENDINGS.map((ending) => path + ending)).find(isFile) ?? [];
    });
  }
  if (!file.endsWith(".py")) return [];
  return [...readFileSync(file, "utf8").matchAll(PYTHON_IMPORT)]
    .flatMap(([, dots = "", from = "", names = ""]) => {
      const folders = dots ? [resolve(here, "../".repeat(dots.length - 1))] : [here, root];
      const modules = [
        from,
        ...names.split(",").map((name) => `${from}.${name.trim().split(" ")[0]}`),
      ];
      return folders.flatMap((folder) => modules.flatMap((name) => pythonFiles(folder, name)));
    })
    .filter(isFile);
}

function findPrompts(file: string, root: string): string[] {
  if (!/\.([cm]?[jt]sx?|py)$/.test(file)) return [];
  const names = Array.from(
    readFileSync(file, "utf8").matchAll(PROMPT_FILE),
    ([, name = ""]) => name,
  );
  return names
    .flatMap((name) => [resolve(dirname(file), name), resolve(root, name)])
    .filter(isFile);
}

function pythonFiles(folder: string, module: string): string[] {
  const path = join(folder, ...module.split("."));
  return [`${path}.py`, join(path, "__init__.py"), join(path, "__main__.py")];
}

/** Libraries look for `.env` files in a script's folder and in those above it. */
export function listEnvFiles(cwd: string, modules: readonly string[]): string[] {
  const all = new Set([cwd, ...modules.map(dirname)]);
  for (const folder of all) all.add(dirname(folder));
  return [...all]
    .flatMap((folder) => [".env", ".env.local"].map((name) => join(folder, name)))
    .filter(isFile);
}

export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** A checkout on Windows has other line endings, and the same code. */
export function digestFile(path: string): string {
  if (!isFile(path)) return "none";
  const text = readFileSync(path, "latin1").replaceAll("\r\n", "\n");
  return hexDigest("sha256", Buffer.from(text, "latin1")).slice(0, 16);
}
