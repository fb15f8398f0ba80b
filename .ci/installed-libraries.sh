#!/usr/bin/env bash
# Installs the library tarballs of a folder ($1) outside the checkout, and uses them through both
# `import` and `require`. The adapters, which need their frameworks, are in installed-adapters.sh.
set -euo pipefail
sample=$(cd "$(dirname "$0")/../examples" && pwd)/runs.json
project=$(mktemp -d)
trap 'rm -rf "$project"' EXIT
cd "$project"

npm init -y >/dev/null
npm install --no-audit --no-fund --loglevel=error "$1"/eea-{core,runtime,recorder,google-adk,traces,report,models,runner,harness}-*.tgz

cat >use.cjs <<'JS'
const assert = require("node:assert");

module.exports = async (load) => {
  const { EntropyEvaluator } = await load("@eea/core");
  const { evaluateFiles } = await load("@eea/traces");
  const { render } = await load("@eea/report");
  const { runHarness } = await load("@eea/harness");

  assert.equal(new EntropyEvaluator().evaluate([{ trajectory: ["a", "b"] }]).actionEntropy, 1);
  const report = await evaluateFiles([process.argv[2]], { jobs: 2 });
  assert.match(await render(report), /^40 runs of 10 tasks/);
  assert.match(await render(report, { format: "html" }), /<svg/);
  assert((await runHarness({ levels: "L1,L7" })).levelScores.L1 >= 0.8);
  const { initEval, runExperiment } = await load("@eea/runner");
  const folder = require("node:fs").mkdtempSync("eval-");
  initEval(folder);
  assert.equal((await runExperiment(folder)).passRate, 1);
  assert.equal(typeof (await load("@eea/harness/agent")).defineAgent, "function");
  assert.equal(typeof (await load("@eea/models")).resolveModel, "function");
};
JS
echo 'import use from "./use.cjs"; await use((name) => import(name)); console.log("ok: import");' >import.mjs
echo 'require("./use.cjs")(require).then(() => console.log("ok: require"));' >require.cjs
node import.mjs "$sample"
node require.cjs "$sample"
