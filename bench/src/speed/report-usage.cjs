// Preloaded into a measured process, which then writes its own CPU time and peak memory as it ends.
// `eea run` works in a child process that inherits the preload, so each process adds a line to one file.
const { appendFileSync, existsSync, readFileSync } = require("node:fs");

if (require("node:worker_threads").isMainThread) {
  // A pool ends its forked workers with a signal, which would leave them uncounted.
  if (process.send) process.on("SIGTERM", () => process.exit());
  process.on("exit", () => {
    const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
    // On Linux maxRSS includes what the parent held when it forked. VmHWM starts anew.
    const status = existsSync("/proc/self/status") ? readFileSync("/proc/self/status", "utf8") : "";
    const peakKib = Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? maxRSS);
    const usage = { cpu: (userCPUTime + systemCPUTime) / 1e6, mb: (peakKib * 1024) / 1e6 };
    appendFileSync(process.env.EEA_BENCH_USAGE, `${JSON.stringify(usage)}\n`);
  });
}
