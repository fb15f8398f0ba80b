#!/usr/bin/env bash
# Uses the tarballs in out/, and the latest commit by its git URL, as a user installs them.
set -euo pipefail
cd "$(dirname "$0")/.."
log=$(mktemp)
trap 'wait; cat "$log"; rm "$log"' EXIT

# An install from git builds from source, which takes about as long as all the rest.
(echo "The CLI, from a git URL"; bash .ci/installed-cli.sh "git+file://$PWD") >"$log" 2>&1 &
from_git=$!

echo "The libraries, from their tarballs"
bash .ci/installed-libraries.sh "$PWD/out"
bash .ci/installed-adapters.sh "$PWD/out"
echo "The CLI, from its tarball"
bash .ci/installed-cli.sh "$PWD"/out/eea-cli-*.tgz
wait "$from_git"
