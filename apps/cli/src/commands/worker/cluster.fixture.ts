import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import type { Readable } from "node:stream";
import { eea } from "@eea/tooling/cli";
import { scratchFolder } from "@eea/tooling/workspace";
import { execa } from "execa";
import { onTestFinished } from "vitest";

export const PASSWORD = "s3cret/pass";

export interface Running {
  kill(signal?: NodeJS.Signals): unknown;
  /** All that it has printed. */
  output(): string;
  /** Resolves once it has printed this. */
  printed(pattern: RegExp): Promise<void>;
  ended: Promise<{ exitCode?: number }>;
}

/** A port on loopback that nothing listens on. */
export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

export function queueUrl(port: number, password = PASSWORD): string {
  return `redis://:${encodeURIComponent(password)}@127.0.0.1:${port}`;
}

/** A Redis server for the current test alone. */
export async function startRedis(): Promise<Running & { url: string; port: number }> {
  const port = await freePort();
  const args = [
    "--port",
    String(port),
    "--bind",
    "127.0.0.1",
    "--save",
    "",
    "--requirepass",
    PASSWORD,
  ];
  const child = execa("redis-server", args, { cwd: scratchFolder(), reject: false });
  const server = watch(child, child.stdout);
  await server.printed(/Ready to accept connections/);
  return { ...server, url: queueUrl(port), port };
}

export async function startWorker(url: string, ...args: string[]): Promise<Running> {
  const child = eea(["worker", "--queue", url, ...args]);
  const worker = watch(child, child.stderr);
  await worker.printed(/Ready at/);
  return worker;
}

function watch(
  child: Promise<{ exitCode?: number }> & Pick<Running, "kill"> & { pid?: number },
  stream: Readable,
): Running {
  let output = "";
  stream.on("data", (chunk) => {
    output += chunk;
  });
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await child;
  });
  const failure = child.then(() => Promise.reject(new Error(`It ended early:\n${output}`)));
  failure.catch(() => {});
  return {
    // execa's own `kill` would follow SIGTERM with SIGKILL after five seconds.
    kill: (signal) => process.kill(child.pid as number, signal),
    output: () => output,
    async printed(pattern) {
      while (!pattern.test(output)) await Promise.race([once(stream, "data"), failure]);
    },
    ended: child,
  };
}
