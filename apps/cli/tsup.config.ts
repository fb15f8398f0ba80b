import { readdirSync } from "node:fs";
import { relative } from "node:path";
import { defineConfig, type Options } from "tsup";
import { programsOf } from "../../packages/tooling/src/build";
import { thirdPartyNotices } from "./third-party-notices";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

const packages = readdirSync("../../packages").map((name) => `../../packages/${name}`);
const { "trace-worker": traceWorker, ...programs } = Object.assign({}, ...packages.map(programsOf));
const commands = readdirSync("src/commands").filter((name) => name !== "eval");

/** What `eea FILE` imports only on demand, by the name of its file in `dist/`. */
const ON_DEMAND: Record<string, string> = {
  ...Object.fromEntries(commands.map((name) => [name, `src/commands/${name}/run.ts`])),
  cluster: "../../packages/cluster/src/index.ts",
  glob: "../../packages/traces/src/input/expand-glob.ts",
  html: "../../packages/report/src/html/index.ts",
  labels: "../../packages/traces/src/labels/read-labels.ts",
};

const leaveOutOnDemand: Plugin = {
  name: "leave-out-on-demand",
  setup(build) {
    build.onResolve({ filter: /^(\.|@eea\/)/ }, async ({ kind, path, resolveDir, importer }) => {
      if (kind !== "dynamic-import") return undefined;
      const found = await build.resolve(path, { kind: "import-statement", resolveDir, importer });
      const file = relative(".", found.path).replaceAll("\\", "/");
      const name = Object.keys(ON_DEMAND).find((key) => ON_DEMAND[key] === file);
      if (name === undefined) throw new Error(`Add ${file} to ON_DEMAND`);
      return { path: `./${name}.js`, external: true };
    });
  },
};

/** The workspace's packages are bundled from source, so that the tarball installs alone. */
const shared: Options = { target: "node20", tsconfig: "../../tsconfig.json", silent: true };

/** Bundled CommonJS libraries still call `require` for Node's own modules. */
const banner = {
  js: 'import { createRequire as requireFor } from "node:module"; const require = requireFor(import.meta.url);',
};

/**
 * Shared chunks hold all that any command needs, which would double the start-up time of `eea FILE`.
 * So that and its threads are single files with nothing to spare, and only the rest share chunks.
 */
export default defineConfig([
  {
    ...shared,
    format: "esm",
    entry: { cli: "src/cli.ts", "trace-worker": traceWorker },
    splitting: false,
  },
  {
    ...shared,
    format: "cjs",
    entry: { main: "src/main.ts" },
    define: { "import.meta.url": "importMetaUrl" },
    esbuildPlugins: [leaveOutOnDemand, thirdPartyNotices("main")],
    esbuildOptions(options) {
      // A script that is run from bytecode can't `import()`, so it requires.
      options.supported = { "dynamic-import": false };
      options.minifyWhitespace = true;
      options.legalComments = "none";
      options.lineLimit = 200;
    },
  },
  {
    ...shared,
    format: "esm",
    entry: { ...ON_DEMAND, ...programs },
    splitting: true,
    banner,
    esbuildPlugins: [thirdPartyNotices("commands")],
  },
]);
