#!/usr/bin/env node
/**
 * Starts `main.cjs` from the bytecode that the build left beside it. Compiling would otherwise take
 * longer than the report on a small file does. V8 ignores bytecode from another version of itself.
 */
import { createRequire } from "node:module";
import type { Script } from "node:vm";

// Importing a built-in module evaluates all its lazy exports, and requiring it does not.
const require = createRequire(import.meta.url);
const fs: typeof import("node:fs") = require("node:fs");
const vm: typeof import("node:vm") = require("node:vm");

const filename = `${import.meta.dirname}/main.cjs`;
const bytecode = `${import.meta.dirname}/main.bytecode`;

/** Exported for `write-bytecode.mjs`. */
export const script: Script = new vm.Script(
  `(function (require, importMetaUrl) {${fs.readFileSync(filename, "utf8")}\n})`,
  { filename, cachedData: fs.existsSync(bytecode) ? fs.readFileSync(bytecode) : undefined },
);
script.runInThisContext()(require, import.meta.url);
