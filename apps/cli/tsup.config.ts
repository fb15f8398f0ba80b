import { readdirSync } from "node:fs";
import { defineConfig } from "tsup";
import { programsOf } from "../../packages/tooling/src/build";
import { thirdPartyNotices } from "./third-party-notices";

const packages = readdirSync("../../packages").map((name) => `../../packages/${name}`);

/**
 * The CLI bundles the workspace's packages from their source, so that its tarball installs alone and
 * starts quickly. Only its `dependencies` stay outside.
 */
export default defineConfig({
  entry: Object.assign({ cli: "src/cli.ts" }, ...packages.map(programsOf)),
  format: "esm",
  target: "node20",
  tsconfig: "../../tsconfig.json",
  splitting: true,
  clean: true,
  silent: true,
  esbuildPlugins: [thirdPartyNotices],
  // Bundled CommonJS libraries still call `require` for Node's own modules.
  banner: {
    js: 'import { createRequire as requireFor } from "node:module"; const require = requireFor(import.meta.url);',
  },
});
