/** This module lies directly in `src/`, so the path holds in the source, the package and the CLI. */
export function quickJsWorkerUrl(): URL {
  return new URL("../dist/quickjs-worker.js", import.meta.url);
}
