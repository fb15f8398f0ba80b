// The root package's `prepare` script. When npm installs EEA from a git URL, it builds the CLI.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const isNpm = process.env.npm_config_user_agent?.startsWith("npm/");
if (isNpm && !existsSync("apps/cli/dist/cli.js")) {
  const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
  // npm's own settings would reach pnpm: `force` alone makes it fetch every platform's binaries.
  const { npm_config_force, npm_config_global, npm_config_prefix, ...env } = process.env;
  const options = { env, stdio: "inherit", shell: process.platform === "win32" };
  const { status } = spawnSync("npx", ["-y", packageManager, "run", "build:cli"], options);
  process.exit(status ?? 1);
}
