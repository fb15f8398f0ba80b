import fc from "fast-check";

// Property tests are the same on every run. Set EEA_TEST_SEED to try other cases.
fc.configureGlobal({ seed: Number(process.env.EEA_TEST_SEED ?? 1), numRuns: 200 });
