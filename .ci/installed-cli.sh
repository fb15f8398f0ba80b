#!/usr/bin/env bash
# Installs the CLI from a tarball or a git URL ($1) outside the checkout, and runs each command.
set -euo pipefail
examples=$(cd "$(dirname "$0")/../examples" && pwd)
project=$(mktemp -d)
# SIGKILL, so that a process that won't stop can't hold up the run.
trap '{ kill -KILL $(jobs -p) || true; wait; } 2>/dev/null; rm -rf "$project"' EXIT
cd "$project"

npm init -y >/dev/null
npm install --no-audit --no-fund --loglevel=error "$1"
du -sh node_modules
cp "$examples"/runs*.json .
PATH="$project/node_modules/.bin:$PATH"

# Fails unless a JavaScript condition holds for the JSON on standard input, which it calls `it`.
expect() {
  node -e 'const it = JSON.parse(require("fs").readFileSync(0, "utf8")); require("assert")(eval(process.argv[1]), process.argv[1])' "$1"
  echo "ok: $1"
}

test_installed() {
  (cd "$examples/.." && EEA_CLI="$project/node_modules/.bin/eea" node_modules/.bin/vitest run "$@")
}

eea runs.json --jobs 2 | tee local.json | expect 'it.runs === 40 && it.success_rate === 0.7'
eea convert runs.json | eea - | cmp - local.json
eea explain runs.json --task late-parcel | expect 'it.trials.length === 4'
eea grade runs.json --min-pass-rate 0.5 | expect 'it.summary.total === 40 && it.summary.passed === 28'
eea compare runs.json runs.json --output page.html 2>/dev/null
grep -q '<svg' page.html
eea triage runs.json --top 3 | expect 'it.runs === 40 && it.queue.length === 3'
eea show runs.json --run '#0' | expect 'it.kind === "conversation" && it.run.events.length > 0'
# Both installs have the same page, so one of them gets all the browser tests, and the other one.
tests=$([[ $1 == git+* ]] && echo "markup as text" || echo .)
test_installed apps/viewer/src/browser.test.ts -t "$tests"
test_installed apps/cli/src/bundle.test.ts
test_installed apps/cli/src/reports.test.ts -t "kind blame"

eea harness run --levels L1,L7 | expect 'it.level_scores.L1 > 0 && "L7" in it.level_scores'
eea harness long-horizon --turns 40 | expect 'it.kind === "long_horizon"'
eea harness teaching | expect 'it.kind === "teaching"'
eea harness improve --iterations 1 | expect 'it.kind === "self_improvement"'
eea harness metacognition | expect 'it.kind === "metacognition"'
eea harness capabilities | expect 'it.kind === "capabilities"'
echo '{"sessions": [{"turns": [{"id": "t", "speaker": "Ann", "text": "I sail."}]}],
  "questions": [{"question": "Who can sail?", "answer": "Ann", "evidence": ["t"]}]}' >talk.json
eea harness bench talk.json --retrieval-only | expect 'it.recall_at_k[5] === 1'

npx --no -- eea init | grep -x '  npx --no -- eea run' >/dev/null
eea run --save-baseline | expect 'it.pass_rate === 1 && it.saved_baseline === "eea.baseline.jsonl"'
eea run | expect 'it.comparison.verdict === "no_worse" && it.failed_gates.length === 0'
sed -i 's/days > 30/days >= 30/' agent.mjs
sed 's/^export default {/const config: object = {/; $ a export default config;' eea.config.mjs >typed.ts
{ ! eea run typed.ts 2>/dev/null; } | expect 'it.failing_tasks[0].task_id === "refund-last-day"'

port=$(node -e 'const server = require("net").createServer().listen(0, "127.0.0.1", () => { console.log(String(server.address().port)); server.close(); })')
redis-server --port "$port" --bind 127.0.0.1 --save "" >/dev/null &
for _ in {1..100}; do redis-cli -p "$port" ping >/dev/null 2>&1 && break; sleep 0.1; done
eea worker --queue "redis://127.0.0.1:$port" --allow-dir . 2>worker.log &
for _ in {1..300}; do grep -qs Ready worker.log && break; sleep 0.1; done
eea runs.json --queue "redis://127.0.0.1:$port" | cmp - local.json
echo "ok: a worker gives the local report"
