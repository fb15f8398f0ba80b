import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { defineConfig, type EnvironmentOptions } from "vite";
import { listPrograms } from "../../packages/tooling/src/build.ts";
import manifest from "./package.json" with { type: "json" };

const packages = join(import.meta.dirname, "../../packages");
const programs = readdirSync(packages).map((name) => listPrograms(join(packages, name)));

function bundle(input: Record<string, string>, notices: string): EnvironmentOptions {
  return {
    consumer: "server",
    resolve: { noExternal: true, external: Object.keys(manifest.dependencies) },
    build: {
      target: "node20",
      emptyOutDir: "cli" in input,
      license: { fileName: notices },
      rolldownOptions: {
        input,
        // Every module finds the programs at ../dist/NAME.js, so all lie side by side.
        output: { chunkFileNames: "[name]-[hash].js", comments: false },
      },
    },
  };
}

/**
 * The workspace's packages are bundled from source, so that the tarball installs alone. Unlike the
 * libraries' bundler, this one gives a command only the modules that it uses, so it starts sooner.
 * The workers and agents are bundled apart: code shared with them would split `cli.js` into dozens
 * of files, which take longer to load than one.
 */
export default defineConfig({
  logLevel: "warn",
  resolve: { tsconfigPaths: true },
  // A bundled CommonJS library reads it.
  define: { __filename: "import.meta.filename" },
  environments: {
    cli: bundle({ cli: "src/cli.ts" }, "NOTICES.txt"),
    programs: bundle(Object.assign({}, ...programs), "NOTICES-programs.txt"),
  },
  builder: {
    async buildApp(builder) {
      for (const environment of Object.values(builder.environments))
        if (environment.name !== "client") await builder.build(environment);
      cpSync("../viewer/dist", "dist/viewer", { recursive: true });
    },
  },
});
