packages:
  - apps/*
  - packages/*
  - examples
  - bench

catalog:
  execa: 9.6.1
  fast-check: 4.11.1
  tsup: 8.5.1
  typescript: 5.9.3
  vitest: 4.1.12
  zod: ^4.6.7

# A fresh clone installs on its first `npm start` or `npm test`.
verifyDepsBeforeRun: install
confirmModulesPurge: false
updateNotifier: false

# npm installs the root's devDependencies when it installs from a git URL, so the tools are declared
# in packages/tooling and hoisted to the root from there.
publicHoistPattern:
  - "@arethetypeswrong/cli"
  - "@biomejs/biome"
  - "@changesets/cli"
  - "@types/node"
  - knip
  - publint
  - tsx
  - typescript
  - vitest

# No dependency needs its install script: the native ones ship prebuilt.
ignoreScripts: true

overrides:
  knip>strip-json-comments: 5.0.3
