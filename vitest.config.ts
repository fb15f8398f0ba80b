import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import tsconfig from "./tsconfig.json" with { type: "json" };

/** Tests import sibling packages from their source, by the same paths as the type checker. */
const alias = Object.entries(tsconfig.compilerOptions.paths).map(([name, [path = ""]]) => ({
  find: new RegExp(`^${name.replace("*", "(.+)")}$`),
  replacement: fileURLToPath(new URL(path, import.meta.url)).replace("*", "$1"),
}));

export default defineConfig({
  resolve: { alias },
  test: {
    include: ["{apps,packages,examples,bench}/**/*.test.ts"],
    setupFiles: ["packages/tooling/src/setup.ts"],
    expect: { requireAssertions: true },
    // Many tests start processes. The limits only catch a hang; no test asserts on speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: "100%",
    env: {
      LANGCHAIN_TRACING_V2: "false",
      LANGSMITH_TRACING: "false",
      OTEL_TRACES_EXPORTER: "none",
      OTEL_METRICS_EXPORTER: "none",
      OTEL_LOGS_EXPORTER: "none",
    },
  },
});
