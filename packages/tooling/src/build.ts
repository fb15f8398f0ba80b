import { existsSync, readdirSync } from "node:fs";
import { join, parse } from "node:path";
import type { Options } from "tsup";

/**
 * The files in a package's `src/entries/`: programs that it starts as a worker or a subprocess.
 * Each is built to `dist/NAME.js`, in the package and in the CLI's bundle alike. So a module that
 * lies directly in `src/` finds one at `new URL("../dist/NAME.js", import.meta.url)`, whether it
 * runs from source, from the package or from the CLI.
 */
export function listPrograms(packageFolder: string): Record<string, string> {
  const folder = join(packageFolder, "src/entries");
  const files = existsSync(folder) ? readdirSync(folder) : [];
  return Object.fromEntries(
    files
      .filter((file) => !file.endsWith(".test.ts"))
      .map((file) => [parse(file).name, join(folder, file)]),
  );
}

/** The build of a library: ESM and CJS with types, for each named module of `src/`. */
export function library(options: { entry: string[]; platform?: "node" | "neutral" }): Options[] {
  const { platform = "node" } = options;
  const entry = Object.fromEntries(options.entry.map((name) => [name, `src/${name}.ts`]));
  const shared: Options = {
    platform,
    target: "node20",
    tsconfig: "../../tsconfig.base.json",
    shims: platform === "node",
    splitting: true,
    silent: true,
  };
  const programs = listPrograms(".");
  return [
    { ...shared, entry, format: ["esm", "cjs"], dts: true },
    ...(Object.keys(programs).length > 0
      ? [{ ...shared, entry: programs, format: "esm" as const }]
      : []),
  ];
}
