/** The worker thread's program. This module must lie directly in `src/`, as the built ones do in `dist/`. */
export function workerUrl(): URL {
  return new URL("../dist/trace-worker.js", import.meta.url);
}
