import { fileURLToPath } from "node:url";

/** The path of one of the programs in `entries/`. This module must lie directly in `src/`. */
export function programPath(
  name: `${"baseline" | "reader" | "llm" | "prompt" | "module"}-agent` | "quickjs-worker",
): string {
  return fileURLToPath(new URL(`../dist/${name}.js`, import.meta.url));
}
