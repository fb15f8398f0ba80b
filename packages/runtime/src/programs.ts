import { fileURLToPath } from "node:url";

/** The path of the program `entries/watchdog.ts`. This module must lie directly in `src/`. */
export function watchdogPath(): string {
  return fileURLToPath(new URL("../dist/watchdog.js", import.meta.url));
}
