import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "@eea/runtime";

/** By default a batch waits five seconds, and is lost if the agent ends or is killed meanwhile. */
export const BATCH_DELAY_MS = 50;

/**
 * JavaScript's SDK sends nothing when a process ends, and the loss of a whole process's spans leaves
 * no sign. So a Node process that has loaded the SDK stays up until its last batch is due.
 */
const WAIT_FOR_LAST_BATCH = `process.once("beforeExit", () => {
  const hasSdk = Object.keys(require.cache).some((path) => /@opentelemetry.+sdk-trace/.test(path));
  if (hasSdk) setTimeout(() => {}, ${2 * BATCH_DELAY_MS});
});
`;

export class Preload {
  readonly #folder = temporaryFolder();
  readonly path: string = join(this.#folder.path, "wait-for-spans.cjs");

  constructor() {
    writeFileSync(this.path, WAIT_FOR_LAST_BATCH);
  }

  remove(): void {
    this.#folder.remove();
  }
}

/** The caller's environment, less whatever would send spans elsewhere or drop some. */
export function tracingEnvironment(endpoint: string, preload: Preload): NodeJS.ProcessEnv {
  const { env } = process;
  const asked = env.OTEL_EXPORTER_OTLP_TRACES_PROTOCOL ?? env.OTEL_EXPORTER_OTLP_PROTOCOL;
  const protocol = asked === "http/json" ? asked : "http/protobuf";
  const noProxy = [env.no_proxy ?? env.NO_PROXY, "127.0.0.1"].filter(Boolean).join(",");
  return {
    ...env,
    NODE_OPTIONS: `${env.NODE_OPTIONS ?? ""} --require ${JSON.stringify(preload.path)}`.trim(),
    OTEL_BSP_SCHEDULE_DELAY: String(BATCH_DELAY_MS),
    // A full queue drops spans in silence, and by default it is full at 2,048.
    OTEL_BSP_MAX_QUEUE_SIZE: "1000000",
    OTEL_EXPORTER_OTLP_ENDPOINT: endpoint,
    OTEL_EXPORTER_OTLP_PROTOCOL: protocol,
    // These are set, not removed, since an agent's `.env` file would fill them in again.
    OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: `${endpoint}/v1/traces`,
    OTEL_EXPORTER_OTLP_TRACES_PROTOCOL: protocol,
    OTEL_EXPORTER_OTLP_LOGS_ENDPOINT: `${endpoint}/v1/logs`,
    OTEL_EXPORTER_OTLP_LOGS_PROTOCOL: protocol,
    OTEL_TRACES_SAMPLER: "always_on",
    // A CI system's own trace would give the agent's spans a parent that never arrives here.
    TRACEPARENT: undefined,
    ...(env.no_proxy !== "*" && env.NO_PROXY !== "*" && { NO_PROXY: noProxy, no_proxy: noProxy }),
  };
}
